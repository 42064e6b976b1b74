import { expect, test } from '@jest/globals';
import { DUEL, SIEGE, SKIRMISH } from './support/armies.js';
import { useTable } from './support/browser.js';
import { inspect, photograph } from './support/inspect.js';
import {
  button,
  choose,
  field,
  isTold,
  orderForm,
  press,
  region,
  seal,
  sealButton,
  sees,
  type,
  verdict,
} from './support/moves.js';

const table = useTable();

const WHOLE_ROUND = 'Give the whole round’s orders';

const planForm = (page) => page.getByRole('form', { name: 'Plan' });
const planned = (page) => page.getByRole('list', { name: 'Planned orders' });
const order = (links, army, phase, given = {}) =>
  table.client(links[army]).submit({ round: 1, phase, army }, given);

async function sealPlan(page) {
  await press(planForm(page), 'Seal the plan');
  await planForm(page).waitFor({ state: 'detached' });
}

/** A duel at round 1's Valor, in which the Millers have 7 successes and owe 2 to Compassion. */
async function afterTactics(setup = {}) {
  const [millers, reavers] = SKIRMISH.armies;
  const { commander } = DUEL.armies[0];
  const heroes = [{ key: 'ysa', name: 'Ysa' }];
  const links = await table.muster('exalted', {
    ...DUEL,
    armies: [{ ...millers, commander, heroes }, reavers],
    ...setup,
  });
  const faces = [10, 10, 10, 7, 1, 2, 3, 4, 5, 6, 6];
  await order(links, 'millers', 'tactics', { channel: 'compassion', faces });
  await order(links, 'reavers', 'tactics', { faces: [10, 10] });
  return links;
}

async function onServerDice(links) {
  for (const army of ['millers', 'reavers']) {
    await table.client(links.gm).patchArmy(army, { dice: 'server' });
  }
  return links;
}

async function expectToFit(page, name) {
  await photograph(page, name);
  const { y, height } = await planForm(page).boundingBox();
  const scrolled = await page.evaluate(() => scrollY);
  const overflow = Math.max(0, Math.round(y + height - page.viewportSize().height));
  expect({ name, scrolled, overflow }).toEqual({ name, scrolled: 0, overflow: 0 });
}

test('with plans, four rounds take each player five visits', async () => {
  const links = await table.muster('exalted', DUEL);
  const pages = [await table.visit(links.millers), await table.visit(links.reavers)];
  for (const page of pages) await seal(page, 'tactics');

  for (const round of [1, 2, 3, 4]) {
    for (const page of pages) {
      await sees(region(page, 'Turn'), `Round ${round}`);
      await press(page, WHOLE_ROUND);
      await type(page, 'Valor', 1);
      await sealPlan(page);
    }
  }
  const battle = await table.client(links.gm).get();
  expect(battle).toMatchObject({ round: 5, phase: 'valor' });
  for (const page of pages) {
    expect(await page.getByRole('complementary', { name: 'Notices' }).innerText()).toBe('');
  }
});

test('a whole round fits a phone, keeps within the debt, and outlasts a reload and a reveal', async () => {
  const links = await onServerDice(await afterTactics({ turnLimit: { seconds: 86_400 } }));
  const page = await table.visit(links.millers, 'phone');
  await order(links, 'reavers', 'valor', { successes: 1 });
  await sees(page.getByRole('timer'), '23 h left');
  await type(page, 'Successes for Valor', 2);
  await photograph(page, 'phone-offer');
  await press(page, WHOLE_ROUND);
  await sees(planForm(page), 'You give up the enemy’s reveals');
  await sees(planForm(page), 'Spend 7 successes, with 2 owed to Compassion');
  await expectToFit(page, 'phone-plan');

  const shares = () => planForm(page).locator('.tally').allInnerTexts();
  expect(await shares()).toEqual(['2', '0', '0', '2', '3']);
  await type(page, 'Conviction', 9);
  expect(await shares()).toEqual(['2', '3', '0', '2', '0']);
  await type(page, 'Conviction', 1);
  await type(page, 'Compassion: black dice', 3);
  await choose(page, 'Round 2 tactics', 'Valor +3 (3 left)');
  await field(page, 'Give up the objective for a new one').check();
  await type(page, 'New objective', 'Open the ');

  await order(links, 'millers', 'valor', { successes: 2 });
  await sees(planForm(page), 'revealed');
  await page.keyboard.type('sluice');
  await page.keyboard.press('Enter');
  await page.reload();
  expect(await field(page, 'New objective').inputValue()).toBe('Open the sluice');
  expect(await shares()).toEqual(['2', '1', '3', '0', '1']);
  await inspect(page, 'plan');

  await sealPlan(page);
  const { sealedOrder, plan } = await table.client(links.millers).seat();
  expect(sealedOrder).toEqual({ successes: 1 });
  expect(plan.rounds).toEqual([
    {
      round: 1,
      compassion: { black: 3, subtract: 0 },
      temperance: {},
      objective: { designate: 'Open the sluice' },
    },
    { round: 2, tactics: { channel: 'valor' } },
  ]);
  await inspect(page, 'planned');
});

test('a plan is shown to its army and heroes, changed, dropped with a reason, and cleared', async () => {
  const links = await onServerDice(await afterTactics({ bonuses: 'ruled' }));
  const [page, hero, enemy] = [
    await table.visit(links.millers, 'phone'),
    await table.visit(links.ysa),
    await table.visit(links.reavers),
  ];
  await press(page, WHOLE_ROUND);
  await type(page, 'Conviction', 4);
  expect(await field(page, 'Bonus dice').count()).toBe(0);
  await sealPlan(page);
  const told =
    '4 to Conviction; 0 black dice and 2 off the result; the rest to Temperance; press on.';
  await sees(planned(page), told);
  await sees(planned(hero), told);
  await sees(planned(hero), 'Roll without channelling.');
  await sees(enemy, 'Your move');
  expect(await planned(enemy).count()).toBe(0);

  await press(page, 'Change the plan');
  expect(await field(page, 'Conviction').inputValue()).toBe('4');
  await choose(page, 'Round 2 tactics', 'Ask me then');
  await sealPlan(page);
  expect(await planned(page).getByRole('listitem').count()).toBe(1);

  await order(links, 'millers', 'valor', { successes: 3 });
  await seal(enemy, 'valor');
  await sees(region(page, 'Orders'), /plan was dropped .* “Successes” must be from 0 to 2, not 4/);
  await sees(hero, 'The plan was dropped');
  await photograph(page, 'phone-dropped');

  await press(page, 'Give the rest of the round’s orders');
  await sealPlan(page);
  await press(page, 'Clear the plan');
  await planned(page).waitFor({ state: 'detached' });
  expect(await table.client(links.millers).seat()).toMatchObject({
    plan: null,
    sealedOrder: { successes: 0 },
  });
});

test('an order that a standing plan does not fit is changed only with the plan', async () => {
  const links = await onServerDice(await afterTactics());
  const page = await table.visit(links.millers, 'small');
  await press(page, WHOLE_ROUND);
  await type(page, 'Conviction', 4);
  await sealPlan(page);
  await press(page, 'Change the order');
  await sees(planned(page), '4 to Conviction');
  await type(page, 'Successes for Valor', 1);
  expect(await sealButton(page).isDisabled()).toBe(false);
  await type(page, 'Successes for Valor', 3);
  await sees(page, 'Your plan does not fit this order.');
  expect(await sealButton(page).isDisabled()).toBe(true);
  await photograph(page, 'small-plan-clash', { fullPage: true });

  await press(page, 'Change the plan');
  await sealPlan(page);
  await sees(page, '3 to Valor.');
  await order(links, 'reavers', 'valor', { successes: 0 });
  await sees(page, '2 to Conviction.');
});

test('on a small phone, a plan has odds and advice, and its seal covers no control', async () => {
  const links = await onServerDice(await afterTactics());
  const page = await table.visit(links.millers, 'small');
  await press(page, WHOLE_ROUND);
  await field(page, 'Give up the objective for a new one').check();
  await page.evaluate(() => scrollTo(0, 0));
  await photograph(page, 'small-plan');
  const { y, height } = await field(page, 'Round 2 tactics').boundingBox();
  expect((await button(page, 'Seal the plan').boundingBox()).y).toBeGreaterThan(y + height);

  await field(page, 'Give up the objective for a new one').uncheck();
  await type(page, 'Valor', 1);
  await press(page, 'Odds');
  await sees(planForm(page), 'The result averages 8.3, costing Reavers');
  await type(page, 'Conviction', 3);
  await sees(planForm(page), 'With 3 dice, Millers would achieve');

  await press(page, 'Advice');
  const advised = page.getByRole('button', { name: /^\d to Valor/ }).first();
  const [successes] = await advised.textContent();
  await type(page, 'Valor', successes === '0' ? 1 : 0);
  await advised.click();
  expect(await field(page, 'Valor').inputValue()).toBe(successes);
  await photograph(page, 'small-plan-odds', { fullPage: true });
});

test('real dice are left out of a plan, and one that is overtaken says so', async () => {
  const links = await afterTactics();
  const page = await table.visit(links.millers, 'phone');
  await press(page, WHOLE_ROUND);
  await sees(planForm(page), 'Real dice cannot be planned');
  expect(await field(page, 'Round 2 tactics').count()).toBe(0);
  await sealPlan(page);
  await press(page, 'Change the plan');

  await order(links, 'reavers', 'valor', { successes: 4 });
  await isTold(page, 'Too late: the battle moved on while you were planning.');
  await orderForm(page, 'casualty').waitFor();
});

test('a plan is dropped by Back, and is told of a reveal under it and of a rewind', async () => {
  const links = await onServerDice(await afterTactics());
  const page = await table.visit(links.millers, 'phone');
  await order(links, 'millers', 'valor', { successes: 1 });
  await sees(page, '1 to Valor.');
  await press(page, WHOLE_ROUND);
  await type(page, 'Valor', 3);
  await press(page, 'Back');
  await press(page, WHOLE_ROUND);
  expect(await field(page, 'Valor').inputValue()).toBe('1');

  await type(page, 'Valor', 2);
  await order(links, 'reavers', 'valor', { successes: 1 });
  await isTold(page, 'your sealed order was revealed while you were changing it');
  await sealPlan(page);
  await planned(page).waitFor();

  await table.client(links.gm).rewind({ round: 1, phase: 'valor' });
  await isTold(page, 'Any plans are dropped.');
  await planned(page).waitFor({ state: 'detached' });
});

test('an OpenQuest army gives its morale order ahead', async () => {
  const [garrison, knights] = SIEGE.armies;
  const links = await table.muster('openquest', {
    seed: 'by post',
    armies: [
      { ...garrison, dice: 'server', commander: { ...garrison.commander, tactics: 0 } },
      knights,
    ],
  });
  const page = await table.visit(links.garrison, 'phone');
  await seal(page, 'attack');
  await press(page, 'Give the morale order ahead');
  await field(page, 'Influence 55%').check();
  await field(page, 'Fight on if the check allows it').uncheck();
  await sees(planForm(page), 'Surrender: 55%');
  await expectToFit(page, 'phone-morale-ahead');
  await inspect(page, 'morale-ahead');
  await sealPlan(page);
  await sees(planned(page), 'Rally with Influence and give up the field.');

  await order(links, 'knights', 'attack', { faces: [1] });
  await verdict(page).waitFor();
  await sees(page, 'Garrison checked morale with Influence');
});
