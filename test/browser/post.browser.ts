import { expect, test } from '@jest/globals';
import { newDiscord } from '../support/discord.js';
import { ALLOW_LOOPBACK } from '../support/receiver.js';
import { until } from '../support/until.js';
import { DUEL } from './support/armies.js';
import { inspect, photograph } from './support/inspect.js';
import {
  answered,
  choose,
  confirm,
  draft,
  field,
  heading,
  isTold,
  link,
  linkFor,
  orderForm,
  press,
  region,
  sees,
  type,
} from './support/moves.js';
import { useOwnService } from './support/own-service.js';

const table = useOwnService({ ...ALLOW_LOOPBACK, KEEP_DAYS: '30' });

const DAY = 86_400;

const order = (links, army, phase, given = {}) =>
  table.client(links[army]).submit({ round: 1, phase, army }, given);

test('a timeout is told to the player whom it struck, also on their next visit', async () => {
  const links = await table.muster('exalted', { ...DUEL, turnLimit: { seconds: 2 } });
  const [late, watcher] = [await table.visit(links.millers), await table.visit(links.spectator)];
  await sees(late, 'The clock starts when one player waits on another.');
  await sees(watcher, 'This host deletes idle battles.');
  await order(links, 'reavers', 'tactics');

  await isTold(late, 'a doctrine gave the order for the tactics phase of round 1.');
  for (const phase of ['valor', 'conviction']) {
    await order(links, 'reavers', phase, { successes: 0 });
    await isTold(late, `a doctrine gave the order for the ${phase} phase`);
  }
  await isTold(
    await table.visit(links.millers),
    'Millers ran out of time, and a doctrine gave 3 orders, from the tactics phase of round 1 to the conviction phase of round 1.',
  );
  await link(watcher, 'Chronicle').click();
  await sees(region(watcher, 'Chronicle'), 'Millers ran out of time');
});

test('the front page and its title say which battles await this browser, with no stream', async () => {
  const page = await table.visit('about:blank', 'phone');
  await page.clock.install();
  const [mine, refereed] = [
    await table.muster('exalted', { ...DUEL, name: 'Mine', turnLimit: { seconds: 7 * DAY } }),
    await table.muster('exalted', { ...DUEL, name: 'Refereed' }),
  ];
  await order(mine, 'millers', 'tactics');
  for (const [address, name] of [
    [mine.millers, 'Mine'],
    [refereed.millers, 'Refereed'],
    [refereed.gm, 'Refereed'],
  ]) {
    await page.goto('about:blank');
    await page.goto(address);
    await page.waitForURL(/#\/battle\//);
    await heading(page, name).first().waitFor();
  }
  await link(page, 'Warcouncil').click();
  const row = (name) => page.getByRole('listitem').filter({ has: link(page, name) });
  for (const name of ['Mine', 'Refereed']) await sees(row(name), 'kept until');
  expect(await page.title()).toBe('The war table · Warcouncil');

  const asked = [];
  page.on('response', (response) => asked.push(`${response.status()} ${response.url()}`));
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await order(mine, 'reavers', 'tactics');
  await order(mine, 'reavers', 'valor');
  await page.clock.fastForward(20_000);
  await sees(row('Mine'), 'Your move');
  await sees(row('Mine'), '6 days left');
  await page.waitForFunction(() => document.title.startsWith('Your move · '));
  expect(await row('Refereed').innerText()).not.toContain('Your move');
  for (const answer of asked)
    expect(answer).toMatch(/^(200|304) .*\/v1\/battles\/[\w-]+(\/campaign)?$/);
  await inspect(page, 'home-awaited');

  await link(page, 'Refereed').click();
  await choose(page, 'Your seat', 'Millers');
  await press(page, 'Take the seat');
  await link(page, 'Warcouncil').click();
  await page.waitForFunction(() => document.title.startsWith('Your move in 2 battles · '));
});

test('a turn limit comes from a link, and is changed and removed by the referee', async () => {
  const setup = { ...DUEL, turnLimit: { seconds: 5400, doctrine: 'master' } };
  const address = `${table.service.url}/#/new/exalted?setup=${encodeURIComponent(JSON.stringify(setup))}`;
  const page = await table.visit(address, 'phone');
  await sees(page, 'A late order is given by');
  await choose(page, 'A late order is given by', 'Doctrine: all Compassion');
  await press(page, 'Begin the battle');
  const player = await table.visit(await linkFor(page, 'Millers'), 'phone');
  const api = table.client(await linkFor(page, 'Reavers'));
  expect((await api.get()).turnLimit).toEqual({ seconds: 5400, doctrine: 'compassion' });
  await api.submit({ round: 1, phase: 'tactics', army: 'reavers' });
  await sees(player.getByRole('timer'), '89 min left');

  await link(page, 'Referee').click();
  await sees(page, 'The turn limit is 1 hour and 30 minutes.');
  await choose(page, 'Turn limit', '5 minutes');
  await press(page, 'Set the turn limit');
  await sees(player.getByRole('timer'), /^4:\d\d left$/);
  await answered(page);
  await choose(page, 'Turn limit', 'None');
  await press(page, 'Remove the turn limit');
  await player.getByRole('timer').waitFor({ state: 'detached' });
  expect((await api.get()).turnLimit).toBeNull();
});

test('a turn limit passes to the next battle', async () => {
  const turnLimit = { seconds: 2 * DAY, doctrine: 'master' };
  const links = await table.muster('exalted', { ...DUEL, turnLimit });
  await table.client(links.gm).end({ winner: null });
  const page = await table.visit(links.gm, 'phone');
  await press(page, 'Fight on');
  await field(page, 'Turn limit').scrollIntoViewIfNeeded();
  await photograph(page, 'phone-setup-limit');
  await press(page, 'Begin the battle');
  expect(await table.client(await linkFor(page, 'Game master')).get()).toMatchObject({ turnLimit });
});

test('a Discord channel is connected, tried, seen to fail and removed, and its address kept nowhere', async () => {
  const discord = await newDiscord();
  const links = await table.muster('exalted', DUEL);
  const page = await table.visit(links.gm, 'phone');
  await link(page, 'Referee').click();
  const panel = region(page, 'Discord');
  const kept = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location]));

  await type(panel, 'Webhook address', 'ftp://127.0.0.1/webhooks/');
  await press(panel, 'Connect and try it');
  await isTold(page, '“Webhook address” must begin with https://');
  await type(panel, 'Webhook address', `${discord.url} `);
  await panel.getByText('Mention players on their turn').click();
  await type(panel, 'User ID for Millers', '@miller');
  await press(panel, 'Connect and try it');
  await isTold(page, 'The user ID for Millers must be digits.');
  await type(panel, 'User ID for Millers', '<@100000000000000001>');
  await order(links, 'millers', 'tactics');
  await type(panel, 'User ID for Reavers', '100000000000000002');
  expect(await kept()).not.toContain('the-secret-token');

  await press(panel, 'Connect and try it');
  await sees(panel, 'Connected, and the greeting arrived.');
  const pings = () => discord.messages.flatMap((message) => message.pings);
  await until(() => discord.messages.length === 2);
  expect(pings()).toEqual(['100000000000000002']);
  await order(links, 'reavers', 'tactics');
  await until(() => discord.messages.length > 2);
  expect(pings()).toEqual(['100000000000000002', '100000000000000001']);

  discord.deleted = true;
  await press(panel, 'Try it');
  await sees(panel, 'The receiver answered 404 Not Found.');
  expect(await panel.innerText()).not.toContain('being tried again');
  await link(page, 'Table').click();
  await sees(page, 'The last message to 127.0.0.1');
  await link(page, 'See why').click();
  await panel.waitFor();
  await inspect(page, 'discord');
  expect((await kept()) + (await page.content())).not.toContain('the-secret-token');

  await confirm(panel, 'Remove');
  expect(await field(panel, 'Webhook address').inputValue()).toBe('');
  expect(await table.client(links.gm).webhooks()).toEqual({ webhooks: [] });
});

test('a setup whose answer was lost makes one battle, and a changed or a later one another', async () => {
  const page = await table.visit();
  const made = [];
  let lost = true;
  await page.route('**/v1/exalted/battles', async (route) => {
    const response = await route.fetch();
    made.push((await response.json()).battle.id);
    await (lost
      ? route.fulfill({ status: 400, body: 'Bad gateway' })
      : route.fulfill({ response }));
  });

  async function begin() {
    await press(page, 'Begin the battle');
    await (lost ? isTold(page, 'Try again') : linkFor(page, 'Spectator'));
    return made.at(-1);
  }

  await draft(page, 'Exalted', 'The Pass of Sighs');
  const first = await begin();
  await type(page, 'Name of the battle', 'The Pass');
  const changed = await begin();
  await page.reload();
  lost = false;
  expect(await begin()).toBe(changed);
  expect(page.url()).toContain(changed);
  await link(page, 'Warcouncil').click();
  await link(page, 'Set up an Exalted battle').click();
  expect(new Set([first, changed, await begin()]).size).toBe(3);
});

test('a player’s table fetches only the first page’s scripts, and a screen that fails to come says so', async () => {
  const page = await table.visit((await table.muster('exalted', DUEL)).millers);
  await orderForm(page).waitFor();
  const { named, fetched } = await page.evaluate(() => ({
    named: [...document.querySelectorAll('script, [rel=modulepreload]')].length,
    fetched: performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'))
      .length,
  }));
  expect(fetched).toBe(named);

  await page.route('**/assets/*.js', (route) => route.abort(), { times: 1 });
  await link(page, 'Quick rolls').click();
  await sees(page, 'This screen could not be fetched.');
  await press(page, 'Reload');
  await heading(page, 'Quick rolls').waitFor();
});
