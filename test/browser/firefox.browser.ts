import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { SIZES } from './support/browser.js';
import { launchFirefox } from './support/puppets.js';
import { SEED, seedDice } from './support/seed.js';

let browser;

beforeAll(async () => {
  browser = await launchFirefox();
});

afterAll(() => browser?.close());

const VERDICT = '.verdict-banner h2';
const SEAL = '.order [type=submit]';

/** A 7 is a success on a d10 that does not explode, and as a percentile a success or better. */
async function giveOrder(page, form) {
  for (const box of await form.$$('.faces input')) await box.type('7');
  if ((await form.evaluate(({ ariaLabel }) => ariaLabel)) === 'conviction order') {
    await (await form.$('[type=range]')).press('End');
  }
  const seal = await form.$(SEAL);
  const [below, beside] = await seal.evaluate((button) => [
    button.getBoundingClientRect().bottom + scrollY - innerHeight,
    document.documentElement.scrollWidth - innerWidth,
  ]);
  expect(Math.max(below, beside)).toBeLessThanOrEqual(0);
  await seal.press('Enter');
  await page.waitForFunction((sent) => !sent.isConnected, {}, form);
}

test.each([
  ['exalted', 'Alone against the master'],
  ['openquest', 'Alone at the ford'],
])(
  'in Firefox, an %s battle is set up and played to its end on real dice',
  async (game, example) => {
    const page = await (await browser.createBrowserContext()).newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.setDefaultTimeout(90_000);
    await page.setViewport(SIZES.phone.viewport);
    await page.evaluateOnNewDocument(seedDice, SEED);
    await page.goto(`${process.env.SERVICE_URL}/#/new/${game}`);

    const labelled = (name) =>
      page.waitForSelector(`::-p-xpath(//*[@id=//label[.="${name}"]/@for])`);
    const press = async (name) =>
      (await page.waitForSelector(`::-p-xpath(//button[.="${name}"])`)).press('Enter');
    await press(example);
    const men = await labelled('Men');
    await men.click({ count: 3 });
    await men.type('1,250');
    await (await labelled('Dice')).type('Real');
    await press('Begin the battle');

    await page.waitForSelector('.faces input');
    expect(await page.$eval('.pennant', (pennant) => pennant.innerText)).toContain('1,250');
    for (;;) {
      const next = await page.waitForSelector(`${VERDICT}, form.order`);
      if (await page.$(VERDICT)) break;
      await giveOrder(page, next);
    }
    expect(await page.$eval(VERDICT, (verdict) => verdict.textContent)).toMatch(/^Victory|^A draw/);
    expect(faults).toEqual([]);
  },
);
