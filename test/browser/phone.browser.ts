import { expect, test } from '@jest/globals';
import { SIEGE, SKIRMISH } from './support/armies.js';
import { useTable } from './support/browser.js';
import { photograph } from './support/inspect.js';
import {
  button,
  channel,
  isTold,
  link,
  orderForm,
  pool,
  seal,
  sealButton,
  sees,
  type,
  typeDice,
  verdict,
} from './support/moves.js';

const table = useTable();

/** One line of text, which the screen keeps free. */
const SPARE_PX = 28;

const lastMoves = (page) => page.getByRole('list', { name: 'Last moves' });

/** Gives an order, which must be wholly in view on a page that has never scrolled. */
async function play(page, phase, enemysMove, typed = {}) {
  const form = orderForm(page, phase);
  await form.waitFor();
  await sees(lastMoves(page), enemysMove);
  await typeDice(page, typed);
  await form.locator('.odds p', { hasText: /\d/ }).first().waitFor();
  await photograph(page, `phone-${phase}`);

  const { y, height } = await sealButton(page).boundingBox();
  const scrolled = await page.evaluate(() => scrollY);
  const overflow = Math.max(0, Math.round(y + height + SPARE_PX - page.viewportSize().height));
  expect({ phase, scrolled, overflow }).toEqual({ phase, scrolled: 0, overflow: 0 });
  await seal(page, phase);
}

test('every Exalted phase fits a phone, with long names and a large pool of real dice', async () => {
  const commander = {
    intelligence: 5,
    lore: 4,
    willpower: 6,
    virtues: { valor: 3, compassion: 2 },
  };
  const [millers, reavers] = SKIRMISH.armies;
  const links = await table.muster('exalted', {
    name: 'The second battle of the Pass of Sighs, in the year of the Rat',
    houseRules: { preset: 'pitched' },
    turnLimit: { seconds: 7000 },
    armies: [
      { ...millers, name: 'The Vermilion Legion', objective: null, commander },
      { ...reavers, name: 'The Icewalker Horde', objective: 'Burn the mill. '.repeat(30).trim() },
    ],
  });
  const page = await table.visit(links.millers, 'phone');
  const enemy = (phase, order) =>
    table.client(links.reavers).submit({ round: 1, phase, army: 'reavers' }, order);

  const objective = page.getByRole('region', { name: 'The Icewalker Horde' }).getByText('Burn');
  expect(await objective.evaluate((text) => text.scrollHeight - text.clientHeight)).toBeLessThan(5);

  await enemy('tactics', { faces: [10, 10] });
  await type(
    page,
    'Name an objective, for free',
    'Hold the pass until the snows close it for good',
  );
  await channel(page, 'Compassion +2 (2 left)');
  await play(page, 'tactics', 'Objective 0/9', pool(10, 10, 10, 9, 8, 7, 1, 2, 3, 4, 5));
  await enemy('valor', { successes: 3 });
  await play(page, 'valor', 'Rolled 4 successes', { 'Successes for Valor': 1 });
  await enemy('conviction', { successes: 1 });
  await play(page, 'conviction', 'Put 3 into Valor', { 'Successes for Conviction': 3 });
  await play(page, 'compassion', 'Put 1 into Conviction', { 'Black dice': 3, 'Off the result': 0 });
  await play(page, 'temperance', 'Put 1 into Conviction');
  await enemy('casualty', { faces: [2, 3] });
  const reds = { 'Red 1': 10, 'Red 2': 1, 'Red 3': 1 };
  const blacks = { 'Black 1': 10, 'Black 2': 10, 'Black 3': 1 };
  await play(page, 'casualty', 'Put 1 into Conviction', {
    White: 10,
    ...reds,
    ...blacks,
    'Extra 1': 2,
  });
  await enemy('objective', {});
  await play(page, 'objective', 'Lost 27', pool(10, 10, 7));
  await verdict(page).waitFor();
});

test('every OpenQuest phase fits a phone, with allies, a choice of targets and a deed', async () => {
  const houseRules = { preset: 'pitched', casualtyPercent: 30 };
  const links = await table.muster('openquest', { ...SIEGE, houseRules });
  const [page, knights] = [
    await table.visit(links.garrison, 'phone'),
    await table.visit(links.knights, 'phone'),
  ];
  await table
    .client(links.levy)
    .submit({ round: 1, phase: 'attack', army: 'levy' }, { faces: [1] });
  await play(knights, 'attack', 'Garrison', { Percentile: 20 });

  await button(page, 'Add a heroic deed').click();
  await play(page, 'attack', 'Knights', { 'Heroic deed 1': 'A sally by night', Percentile: 99 });
  await play(page, 'morale', 'Success v Garrison', { Percentile: 30 });
});

test('a short notice moves nothing on a phone, and a long one covers no tab', async () => {
  const links = await table.muster('exalted', SKIRMISH);
  const gm = table.client(links.gm);
  const page = await table.visit(links.millers, 'phone');
  await orderForm(page).waitFor();
  await page.evaluate(() => document.fonts.ready);
  const tabsTop = async () => (await page.getByRole('navigation').boundingBox()).y;
  const before = await tabsTop();

  await gm.patchArmy('millers', { reinforcements: 200 });
  await isTold(page, 'gained 200 men');
  expect(await tabsTop()).toBe(before);

  await gm.patchArmy('millers', { losses: 100, note: 'The ford is in spate. '.repeat(12).trim() });
  await isTold(page, 'in spate');
  await photograph(page, 'phone-long-notice');
  const { y, height } = await page.getByRole('alert').boundingBox();
  expect(y + height).toBeGreaterThan(before);
  expect(y + height).toBeLessThanOrEqual(await tabsTop());
  await link(page, 'Chronicle').tap();
  await page.waitForURL(/chronicle$/);
});

test.each([
  ['exalted', SKIRMISH, 'millers'],
  ['openquest', SIEGE, 'garrison'],
])('with text twice the size, an %s table does not scroll sideways', async (game, setup, army) => {
  const links = await table.muster(game, setup);
  const page = await table.visit('about:blank', 'phone');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  const measure = () =>
    page.evaluate(() => ({
      text: getComputedStyle(document.body).fontSize,
      width: document.documentElement.scrollWidth,
    }));

  await page.goto(links[army]);
  await orderForm(page).waitFor();
  await photograph(page, `large-text-${game}`);
  expect(await measure()).toEqual({ text: '36px', width: 390 });

  await page.goto(links.gm);
  await link(page, 'Referee').waitFor();
  expect(await measure()).toEqual({ text: '36px', width: 390 });
});
