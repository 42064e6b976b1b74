import { expect, test } from '@jest/globals';
import { until } from '../support/until.js';
import { DUEL, SIEGE, SKIRMISH } from './support/armies.js';
import { useTable } from './support/browser.js';
import { photograph } from './support/inspect.js';
import {
  button,
  channel,
  confirm,
  field,
  heading,
  isTold,
  link,
  notices,
  orderForm,
  pool,
  press,
  region,
  seal,
  sealButton,
  sees,
  type,
  typeDice,
  verdict,
} from './support/moves.js';

const table = useTable();

const STREAM = /\/updates\?/;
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

  await refuse(page, STREAM, status, code);
  await wake(page);
  await sees(page, LOST);
  await table.client(links.gm).patchArmy('reavers', { strength: 600 });
  await page.unroute(STREAM);
  await sees(region(page, 'Reavers'), '600 of 800');
  await page.getByText(LOST).waitFor({ state: 'hidden' });

  await seal(page);
  await sees(page, 'you rolled 3, 4');
});

test('a long wait that the rate limit asks for does not close the table', async () => {
  const links = await table.muster('exalted', SKIRMISH);
  const page = await table.visit(links.millers, 'phone');
  await typeDice(page, pool(3, 4));

  await refuse(page, STREAM, 429, 'rate_limited', { 'Retry-After': '60' });
  await wake(page);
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
  page.on('request', (request) => STREAM.test(request.url()) && tries.push(request));
  await wake(page);
  await until(() => tries.length > 1);
  expect(await heading(page, 'This link no longer works').count()).toBe(1);
});

test('a half-made attack outlasts reinforcements, and asks again when its target leaves', async () => {
  const links = await table.muster('openquest', SIEGE);
  const page = await table.visit(links.garrison, 'phone');
  await page.getByRole('radio', { name: 'Levy' }).check();
  await button(page, 'Add a heroic deed').click();
  await type(page, 'Heroic deed 1', 'A sally by night');
  await typeDice(page, { Percentile: 31 });

  await table.client(links.gm).patchArmy('garrison', { strength: 3500 });
  await table.client(links.levy).concede('levy');
  await sees(page, 'Levy is out of the battle. Choose another target.');
  expect(await sealButton(page).isDisabled()).toBe(true);
  await page.getByRole('radio', { name: 'Knights' }).click();
  await sees(page, 'Fall upon Knights');
  expect(await field(page, 'Percentile').inputValue()).toBe('31');
  await seal(page);
  await sees(page, 'Attack Knights and claim “A sally by night” (you rolled 31)');
});

test('typed dice outlast a patch, and one that takes away a chosen channel is told', async () => {
  const links = await table.muster('exalted', SKIRMISH);
  const gm = table.client(links.gm);
  const page = await table.visit(links.millers, 'phone');
  await channel(page, 'Conviction +1 (1 left)');
  await typeDice(page, pool(3, 4, 5));

  await gm.patchArmy('millers', { strength: 900 });
  await sees(region(page, 'Millers'), '900 of 1,000');
  expect(await field(page, 'Die 3').inputValue()).toBe('5');

  await gm.patchArmy('millers', { commander: { channels: { conviction: 0 } } });
  await sees(page, 'You can no longer channel Conviction');
  await channel(page, 'None');
  await seal(page);
  await sees(page, 'Roll without channelling (you rolled 3, 4)');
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
  await press(page, 'Change the order');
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
  await sees(region(page, 'Orders'), 'you rolled 5, 6');
});

test('a half-given order outlasts the Chronicle, a reload and the enemy’s move', async () => {
  const links = await table.muster('exalted', SKIRMISH);
  const [page, enemy] = [
    await table.visit(links.millers, 'phone'),
    await table.visit(links.reavers),
  ];
  await type(page, 'Bonus dice', '+1');
  await typeDice(page, pool(3, 1));

  await typeDice(enemy, pool(7, 7));
  await seal(enemy);
  await heading(enemy, 'Waiting for Millers').waitFor();
  await sees(region(page, 'Reavers'), 'Ready');
  await page.keyboard.press('0');

  await link(page, 'Chronicle').click();
  await link(page, 'Table').click();
  await page.reload();
  await type(page, 'Die 3', 8);
  await seal(page);
  await region(page, 'Millers').getByRole('img', { name: '(3, 10, 8): 3 successes' }).waitFor();
});

test('a sealed order is changed from its own values on any device, or taken back', async () => {
  const links = await table.muster('exalted', SKIRMISH);
  const at = { round: 1, phase: 'tactics', army: 'millers' };
  await table.client(links.millers).submit(at, { channel: 'conviction', faces: [3, 4, 5] });
  const page = await table.visit(links.millers, 'phone');

  await press(page, 'Change the order');
  await type(page, 'Die 1', 9);
  await press(page, 'Keep the sealed order');
  await sees(page, 'Channel Conviction (you rolled 3, 4, 5)');
  await press(page, 'Change the order');
  await type(page, 'Die 2', 8);
  await seal(page);
  await sees(page, 'Channel Conviction (you rolled 3, 8, 5)');

  await press(page, 'Take it back');
  await heading(page, 'Your move').waitFor();
  expect(await field(page, 'Die 2').inputValue()).toBe('8');
});

test('a change that the enemy’s seal overtakes is told, and so is a rewind', async () => {
  const links = await table.muster('exalted', SKIRMISH);
  const page = await table.visit(links.millers, 'phone');
  await typeDice(page, pool(7, 8));
  await seal(page);
  await press(page, 'Change the order');
  await type(page, 'Die 1', 10);

  const tactics = { round: 1, phase: 'tactics' };
  await table.client(links.reavers).submit({ ...tactics, army: 'reavers' }, { faces: [7, 7] });
  await isTold(page, 'Too late');
  await table.client(links.gm).rewind(tactics);
  await isTold(page, 'rewound to the tactics phase');
});

test('an unsealed order comes back as it was, with the reason, also on another device', async () => {
  const links = await table.muster('openquest', SIEGE);
  const page = await table.visit(links.knights, 'phone');
  await typeDice(page, { Percentile: 31 });
  await seal(page);

  await table.client(links.levy).concede('levy');
  for (const device of [page, await table.visit(links.knights)]) {
    await isTold(device, 'Give your order again. Levy conceded');
  }
  expect(await field(page, 'Percentile').inputValue()).toBe('31');

  await table.client(links.garrison).concede('garrison');
  await verdict(page).waitFor();
  await notices(page).getByText('Give your order again').waitFor({ state: 'detached' });
});

test('an order given with no network is played as the screen shows it, once the network is back', async () => {
  const page = await table.visit((await table.muster('exalted', SKIRMISH)).millers, 'small');
  await typeDice(page, pool(3, 4));
  await page.context().setOffline(true);
  await isTold(page, LOST);
  await sealButton(page).press('Enter');
  await isTold(page, 'No answer yet');
  await field(page, 'Die 2').press('9');
  await photograph(page, 'on-its-way');
  expect(await field(page, 'Die 2').inputValue()).toBe('4');

  await page.context().setOffline(false);
  await sees(page, 'you rolled 3, 4');
  await notices(page).getByRole('alert').waitFor({ state: 'detached' });
});

test('a refused order unlocks the controls, and gives the focus back', async () => {
  const page = await table.visit((await table.muster('exalted', SKIRMISH)).millers, 'small');
  await typeDice(page, pool(3, 4));
  await page.route('**/tactics/millers', async (route) => {
    await page.waitForFunction(() => document.activeElement === document.body);
    await route.fulfill({ status: 403, json: { code: 'forbidden', detail: 'No' } });
  });
  await sealButton(page).press('Enter');
  await isTold(page, 'Your seat may not do that.');
  await sealButton(page).and(page.locator(':focus:enabled')).waitFor();
});

test('odds that an outage kept away come by themselves, and no notice outlasts it', async () => {
  const links = await table.muster('exalted', DUEL);
  const page = await table.visit(links.millers, 'small');
  await link(page, 'Chronicle').click();
  await refuse(page, /\/v1\//, 404, undefined);
  await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  await isTold(page, LOST);
  await link(page, 'Table').click();
  await button(orderForm(page), 'Try again').waitFor();

  await page.unroute(/\/v1\//);
  await button(page, 'Try again').waitFor({ state: 'detached' });
  await sees(orderForm(page), /\d+ success/);
  expect(await page.getByText(LOST).count()).toBe(0);
});

test('the front page sees a finished battle reopened', async () => {
  const links = await table.muster('exalted', SKIRMISH);
  const gm = table.client(links.gm);
  const page = await table.visit(links.millers, 'small');
  await orderForm(page).waitFor();
  await page.goto(table.service.url + '/#/');
  await sees(page, 'round 1');
  await gm.end({ winner: null });
  await wake(page);
  await sees(page, 'finished');
  await gm.rewind({ round: 1, phase: 'tactics' });
  await wake(page);
  await sees(page, 'Your move');
});

test('the game master’s browser shows a sealed order only after taking the seat', async () => {
  const links = await table.muster('exalted', SKIRMISH);
  const at = { round: 1, phase: 'tactics', army: 'millers' };
  await table.client(links.millers).submit(at, { faces: [3, 4] });
  const page = await table.visit(links.gm);
  await link(page, 'Referee').waitFor();

  await page.goto(links.millers);
  await link(page, 'Stay game master').click();
  await field(page, 'Your seat').selectOption({ label: 'Millers' });
  await heading(page, 'Take the seat of Millers?').waitFor();
  expect(await page.getByText('you rolled').count()).toBe(0);
  await press(page, 'Take the seat');
  await sees(page, 'you rolled 3, 4');

  await field(page, 'Your seat').selectOption({ label: 'Game master' });
  await link(page, 'Referee').waitFor();
  await page.goBack();
  await heading(page, 'Take the seat of Millers?').waitFor();
});

test('seven tabs of one browser all keep up, and all learn that the battle was deleted', async () => {
  const links = await table.muster('exalted', SKIRMISH);
  const first = await table.visit(links.gm);
  await link(first, 'Referee').click();
  const others = [];
  while (others.length < 6) {
    const tab = await first.context().newPage();
    await tab.goto(links.gm);
    await region(tab, 'Reavers').waitFor();
    others.push(tab);
  }

  await table.client(links.gm).patchArmy('reavers', { strength: 700 });
  await Promise.all(others.map((tab) => sees(region(tab, 'Reavers'), '700 of 800')));
  await confirm(first, 'Delete the battle');
  await Promise.all(others.map((tab) => heading(tab, 'This battle is gone').waitFor()));
});
