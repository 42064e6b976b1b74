import { copyFileSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, describe, expect, test } from '@jest/globals';
import { SIZES, useTable } from './support/browser.js';
import { inspect } from './support/inspect.js';
import {
  button,
  choose,
  confirm,
  draft,
  heading,
  isTold,
  link,
  orderForm,
  press,
  region,
  seal,
  sees,
  setUp,
  type,
} from './support/moves.js';
import { launchChromium, launchFirefox } from './support/puppets.js';
import { SEED } from './support/seed.js';

const table = useTable();

// Alone in its folder, so that it can lean on no other file.
const folder = mkdtempSync(join(tmpdir(), 'warcouncil-offline-'));
const FILE = join(folder, 'warcouncil.html');
const ADDRESS = pathToFileURL(FILE).href;
copyFileSync('dist/public/offline.html', FILE);
afterAll(() => rmSync(folder, { recursive: true }));

async function downloadedBy(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.press('Enter')]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

const saved = (page) => downloadedBy(page, button(page, 'Save to a file'));

async function open(page, file) {
  await link(page, 'Warcouncil').press('Enter');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    press(page, 'Open a saved campaign'),
  ]);
  await chooser.setFiles({ mimeType: 'application/json', ...file });
}

async function raid() {
  const page = await table.visit(ADDRESS, 'small');
  await setUp(page, 'Exalted', 'Raid on the Salt Docks');
  await heading(page, 'Who gives the next order?').waitFor();
  return page;
}

async function sealFor(page, army) {
  await press(page, `Command ${army}`);
  await seal(page);
}

const storedKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('warcouncil/')));

test('the front page offers it as a file of under 1.5 MB, which is sent compressed', async () => {
  const page = await table.visit();
  const { name, buffer } = await downloadedBy(page, link(page, 'Download the offline table'));
  expect(name).toBe('warcouncil.html');
  expect(buffer.equals(readFileSync(FILE))).toBe(true);
  expect(buffer.length).toBeLessThan(1_500_000);
  for (const encoding of ['br', 'gzip']) {
    const headers = { 'accept-encoding': encoding };
    const reply = await fetch(`${table.service.url}/offline.html`, { headers });
    expect(reply.headers.get('content-encoding')).toBe(encoding);
    expect(await reply.text()).toBe(buffer.toString());
  }
});

test('opened on the service, it asks for nothing, and keeps its battles apart', async () => {
  const page = await table.visit();
  await setUp(page, 'OpenQuest', 'Alone at the ford');
  await orderForm(page).waitFor();
  await page.goto(`${table.service.url}/offline.html`);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.reload();
  await setUp(page, 'Exalted', 'Alone against the master');
  await orderForm(page).waitFor();
  expect(asked).toEqual([`${table.service.url}/offline.html`]);
  await page.goto(table.service.url);
  await link(page, 'Alone at the ford').waitFor();
  expect(await page.locator('.kept-battle').count()).toBe(1);
});

test('it offers nothing that needs a host', async () => {
  const page = await table.visit(ADDRESS, 'small');
  const hosted = async (screen) => {
    await inspect(page, `offline-${screen}`);
    return (await page.innerText('body')).match(/invit|\blinks?\b|discord|turn limit|API/gi);
  };
  expect(await hosted('home')).toBeNull();
  expect(await page.locator('.wordmark img').evaluate((seal) => seal.naturalWidth)).toBeGreaterThan(
    0,
  );
  await draft(page, 'Exalted', 'Raid on the Salt Docks');
  await sees(region(page, 'Forecast'), 'trial battles');
  expect(await hosted('setup')).toBeNull();
  await press(page, 'Begin the battle');
  await region(page, 'This device').waitFor();
  expect(await hosted('table')).toBeNull();
  await link(page, 'Referee').press('Enter');
  await region(page, 'Records').waitFor();
  expect(await hosted('referee')).toBeNull();
});

test('a sealed order is hidden from whoever is handed the device', async () => {
  const page = await raid();
  await choose(page, 'Your seat', 'Harbour Watch');
  await press(page, 'Take the seat');
  await seal(page);
  const order = page.locator('.orders .sealed');
  await order.waitFor();
  await link(page, 'Hide my orders and pass the device').press('Enter');
  await button(page, 'Command Reef Corsairs').waitFor();
  expect(await order.count()).toBe(0);
  await page.goBack();
  await heading(page, 'Take the seat of Harbour Watch?').waitFor();
  expect(await order.count()).toBe(0);
});

test('a party does its deeds on one device', async () => {
  const page = await table.visit(ADDRESS, 'small');
  await setUp(page, 'Exalted', 'Four heroes in the pass');
  await press(region(page, 'Heroes').getByRole('listitem').first(), 'Write a deed');
  await type(page, /^What does/, 'Holds the gate');
  await press(page, 'Attempt the deed');
  await sees(region(page, 'Heroes'), 'Holds the gate');
  await confirm(page, 'Next round');
  await sees(region(page, 'Turn'), /^Round 2$|ended in round 1/);
});

test('a file replaces another copy only when told to, and a bad one is refused by name', async () => {
  const page = await raid();
  const file = await saved(page);
  await open(page, file);
  await sealFor(page, 'Harbour Watch');

  await open(page, { name: 'cut.json', buffer: file.buffer.subarray(0, 900) });
  await isTold(page, '“cut.json” was not opened. This saved campaign is damaged');
  await open(page, { name: 'notes.txt', buffer: Buffer.from('Buy dice') });
  await isTold(page, '“notes.txt” was not opened. This is not a saved Warcouncil campaign.');

  await open(page, file);
  await press(page.getByRole('dialog'), 'Cancel');
  await link(page, 'Raid on the Salt Docks').press('Enter');
  await sees(page, 'Waiting for Reef Corsairs');
  await open(page, file);
  await press(page.getByRole('dialog'), 'Replace it');
  await sees(page, 'Waiting for both armies');
});

test('full storage refuses an order, and still lets a campaign be saved and deleted', async () => {
  const page = await raid();
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('ballast', (localStorage.ballast ?? '') + 'x'.repeat(size));
      } catch {
        // Half as much may fit.
      }
    }
  });
  await press(page, 'Command Harbour Watch');
  await orderForm(page).locator('[type=submit]').press('Enter');
  await isTold(page, /is full, so nothing was changed. Make room, or delete a battle.$/);
  const file = await saved(page);
  await link(page, 'Warcouncil').press('Enter');
  await confirm(page, 'Delete');
  expect(await storedKeys(page)).toEqual([]);

  await page.evaluate(() => localStorage.removeItem('ballast'));
  await open(page, file);
  await sees(page, 'Waiting for both armies');
});

test('with storage blocked it says so, plays all the same, and saves to a file', async () => {
  // A frame with no origin of its own is denied storage and locks, as a page is that may keep no data.
  const page = await table.visit(`${table.service.url}/health/live`, 'small', { seed: null });
  await page.setContent(`<iframe sandbox="allow-scripts allow-forms allow-downloads"
    style="width: 100%; height: 600px"></iframe>`);
  const frame = page.frames()[1];
  await frame.goto(`${table.service.url}/offline.html`);
  await sees(frame, 'This browser keeps nothing now');
  await setUp(frame, 'Exalted', 'Raid on the Salt Docks');
  await sealFor(frame, 'Harbour Watch');
  const file = await downloadedBy(page, button(frame, 'Save to a file'));

  const other = await table.visit(ADDRESS, 'small');
  await open(other, file);
  await sees(other, 'Waiting for Reef Corsairs');
});

test('a campaign that a later release stored is named as such, and left whole', async () => {
  const page = await raid();
  const head = (await storedKeys(page)).find((key) => key.startsWith('warcouncil/campaign/'));
  const later = await page.evaluate((key) => {
    return (localStorage[key] = JSON.stringify({
      ...JSON.parse(localStorage[key]),
      formatVersion: 99,
    }));
  }, head);
  await page.reload();
  await heading(page, 'This battle cannot be opened').waitFor();
  await sees(page, 'A later release of Warcouncil wrote this campaign');
  await link(page, 'Warcouncil').press('Enter');
  await confirm(page, 'Delete');
  await isTold(page, 'A later release of Warcouncil wrote this campaign');
  expect(await page.evaluate((key) => localStorage[key], head)).toBe(later);
});

describe.each([
  ['Chromium', launchChromium],
  ['Firefox', launchFirefox],
])('from a file in %s', (_name, launch) => {
  const VERDICT = '.verdict-banner';
  const faults = [];
  let browser;
  let page;

  async function freshProfile(downloads) {
    await browser?.close();
    browser = await launch(downloads);
    page = await browser.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.setDefaultTimeout(90_000);
    await page.setViewport(SIZES.small.viewport);
    await page.goto(ADDRESS);
  }

  afterEach(async () => {
    await browser?.close();
    browser = undefined;
    expect(faults.splice(0)).toEqual([]);
  });

  const textOf = async (selector) =>
    (await page.waitForSelector(selector)).evaluate(({ textContent }) => textContent);

  async function work(name) {
    const control = `//*[self::a or self::button][.="${name}"][not(ancestor::fieldset[@disabled])]`;
    await (await page.waitForSelector(`::-p-xpath(${control})`)).press('Enter');
  }

  /** Names a new enemy, waits for the forecast, and seeds the dice, for which there is no field. */
  async function begin(ruleset) {
    await page.waitForSelector('.forecast');
    for (const blank of await page.$$('input:invalid')) await blank.type('Newcomers');
    await page.waitForSelector('.forecast [aria-busy=false] ::-p-text(trial battles)');
    await page.evaluate(
      (key, seed) => {
        localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), seed });
        dispatchEvent(new StorageEvent('storage', { key }));
      },
      `warcouncil.offline.draft.${ruleset}`,
      SEED,
    );
    await work('Begin the battle');
  }

  /** Gives the next order, with all on Conviction so that the end comes soon. False at the end. */
  async function giveOrder() {
    const command = '.orders .columns > button:enabled';
    const next = await page.waitForSelector(`${VERDICT}, .lock:enabled form.order, ${command}`);
    if (await page.$(VERDICT)) return false;
    await (await next.$('[aria-label="conviction order"] [type=range]'))?.press('End');
    await ((await next.$('[type=submit]')) ?? next).press('Enter');
    await page.waitForFunction((sent) => !sent.isConnected, {}, next);
    return true;
  }

  test.each([
    ['Exalted', 'Alone against the master'],
    ['OpenQuest', 'Alone at the ford'],
  ])('an %s battle and its sequel outlast a reload and a fresh profile', async (game, example) => {
    const downloads = mkdtempSync(join(folder, 'downloads-'));
    await freshProfile(downloads);
    await work(`Set up an ${game} battle`);
    await work(example);
    await begin(game.toLowerCase());
    await giveOrder();
    const turn = await textOf('.turn');
    await page.reload();
    expect(await textOf('.turn')).toBe(turn);
    while (await giveOrder());
    const verdict = await textOf(VERDICT);

    await work('Fight on');
    await begin(game.toLowerCase());
    await giveOrder();
    const field = await textOf('.battlefield');
    await work('Save to a file');
    const file = join(downloads, `${example}, part 2.warcouncil.json`);
    while (!statSync(file, { throwIfNoEntry: false })?.size) await sleep(100);

    await freshProfile(downloads);
    const picker = await page.waitForSelector('[type=file]');
    expect(await storedKeys(page)).toEqual([]);
    await picker.uploadFile(file);
    expect(await textOf('.battlefield')).toBe(field);
    while (await giveOrder());
    expect(await textOf(VERDICT)).toMatch(/^Victory|^A draw/);
    await work('The whole campaign');
    await work(example);
    expect(await textOf(VERDICT)).toBe(verdict);
  });
});
