import { expect, test } from '@jest/globals';
import { until } from '../support/until.js';
import { SIEGE, SKIRMISH } from './support/armies.js';
import { useTable } from './support/browser.js';
import {
  button,
  field,
  heading,
  orderForm,
  pool,
  region,
  seal,
  sees,
  typeDice,
} from './support/moves.js';

const table = useTable();

const BATTLE = /\/v1\/battles\/[^/]+$/;
const STREAM = /\/stream\?/;
const LOST = 'The connection is lost';

/** Answers a page's requests with a problem in the service's place, until `page.unroute`. */
const refuse = (page, address, status, code, headers = {}) =>
  page.route(address, (route) => route.fulfill({ status, headers, json: { code, detail: code } }));

/** What a browser tells a page when its phone is back on the network. */
const wake = (page) => page.evaluate(() => dispatchEvent(new Event('online')));

test.each([
  [503, 'unavailable'],
  [500, 'internal_error'],
])('a %i is shown, costs no typing, and mends itself', async (status, code) => {
  const links = await table.muster('exalted', SKIRMISH);
  const page = await table.visit(links.millers, 'phone');
  await typeDice(page, pool(3, 4));

  await refuse(page, BATTLE, status, code);
  await table.client(links.gm).patchArmy('reavers', { strength: 700 });
  await sees(page, LOST);
  await page.unroute(BATTLE);
  await sees(region(page, 'Reavers'), '700 of 800');
  await page.getByText(LOST).waitFor({ state: 'hidden' });

  await refuse(page, STREAM, status, code);
  await wake(page);
  await sees(page, LOST);
  await table.client(links.gm).patchArmy('reavers', { strength: 600 });
  await page.unroute(STREAM);
  await sees(region(page, 'Dispatches'), 'from 700 to 600');
  await page.getByText(LOST).waitFor({ state: 'hidden' });

  await seal(page);
  await sees(page, 'you rolled 3, 4');
});

test('a long wait that the rate limit asks for does not close the table', async () => {
  const links = await table.muster('exalted', SKIRMISH);
  const page = await table.visit(links.millers, 'phone');
  await typeDice(page, pool(3, 4));

  await refuse(page, BATTLE, 429, 'rate_limited', { 'Retry-After': '60' });
  await table.client(links.gm).patchArmy('reavers', { strength: 700 });
  await sees(page, LOST);
  expect(await field(page, 'Die 2').inputValue()).toBe('4');
});

test('a seat that is lost does not come back when the phone wakes', async () => {
  const links = await table.muster('exalted', SKIRMISH);
  const page = await table.visit(links.millers, 'phone');
  await orderForm(page).waitFor();
  await table.client(links.gm).replaceToken({ role: 'army', army: 'millers' });
  await heading(page, 'This link no longer works').waitFor();

  await page.route(/\/v1\//, (route) => route.abort());
  const tries = [];
  page.on('request', (request) => BATTLE.test(request.url()) && tries.push(request));
  await wake(page);
  await until(() => tries.length > 1);
  expect(await heading(page, 'This link no longer works').count()).toBe(1);
});

test('a half-made attack outlasts reinforcements, and its target’s leaving', async () => {
  const links = await table.muster('openquest', SIEGE);
  const page = await table.visit(links.garrison, 'phone');
  await page.getByRole('radio', { name: 'Levy' }).check();
  await button(page, 'Add a heroic deed').click();
  await field(page, 'Heroic deed 1').fill('A sally by night');
  await typeDice(page, { Percentile: 31 });

  await table.client(links.gm).patchArmy('garrison', { strength: 3500 });
  await table.client(links.levy).concede('levy');
  await sees(page, 'Fall upon Knights');
  expect(await field(page, 'Percentile').inputValue()).toBe('31');
  await seal(page);
  await sees(page, 'Attack Knights and claim “A sally by night” (you rolled 31)');
});

test('typed dice outlast a patch, unless it takes away what the order counts on', async () => {
  const links = await table.muster('exalted', SKIRMISH);
  const gm = table.client(links.gm);
  const page = await table.visit(links.millers, 'phone');
  await field(page, 'Conviction +1 (1 left)').check();
  await typeDice(page, pool(3, 4, 5));

  await gm.patchArmy('millers', { strength: 900 });
  await sees(region(page, 'Millers'), '900 of 1,000');
  expect(await field(page, 'Die 3').inputValue()).toBe('5');

  await gm.patchArmy('millers', { commander: { channels: { conviction: 0 } } });
  await field(page, 'Die 3').waitFor({ state: 'detached' });
  await typeDice(page, pool(6, 7));
  await seal(page);
  await sees(page, 'Roll without channelling (you rolled 6, 7)');
});

test('a browser that holds two seats can change the order of each', async () => {
  const links = await table.muster('openquest', SIEGE);
  const page = await table.visit('about:blank');
  for (const army of ['knights', 'levy']) {
    await page.goto(links[army]);
    await heading(page, 'Your orders').waitFor();
    await typeDice(page, { Percentile: 20 });
    await seal(page);
  }

  await field(page, 'Your seat').selectOption({ label: 'Knights' });
  await page.waitForURL(/army-knights/);
  await page.reload();
  await button(page, 'Change the order').click();
  await typeDice(page, { Percentile: 21 });
  await seal(page);
  await sees(page, 'you rolled 21');
});

test('a second window on a seat shows the order that the first has changed', async () => {
  const links = await table.muster('exalted', SKIRMISH);
  const page = await table.visit(links.millers);
  await typeDice(page, pool(3, 4));
  await seal(page);
  await sees(region(page, 'Orders'), 'you rolled 3, 4');

  const at = { round: 1, phase: 'tactics', army: 'millers' };
  await table.client(links.millers).submit(at, { faces: [5, 6] });
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await sees(region(page, 'Orders'), 'you rolled 5, 6');
});
