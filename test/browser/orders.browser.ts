import { expect, test } from '@jest/globals';
import { SIEGE, SKIRMISH } from './support/armies.js';
import { useTable } from './support/browser.js';
import {
  button,
  channel,
  confirm,
  field,
  heading,
  link,
  orderForm,
  pool,
  press,
  region,
  seal,
  sealButton,
  sees,
  tapTwice,
  type,
  typeDice,
  verdict,
} from './support/moves.js';

const table = useTable();

const command = (page, army) => press(page, `Command ${army}`);

async function roll(page, army, faces) {
  await command(page, army);
  await typeDice(page, faces);
  await seal(page);
}

async function allocate(page, army, sliders) {
  await command(page, army);
  await typeDice(page, sliders);
  await seal(page);
}

const boundsOf = (slider) => slider.evaluate(({ min, max }) => [Number(min), Number(max)]);

test('one device plays both seats of an Exalted round on table dice', async () => {
  const page = await table.visit((await table.muster('exalted', SKIRMISH)).gm, 'phone');

  await command(page, 'Millers');
  await channel(page, 'Conviction +1 (1 left)');
  await typeDice(page, pool(0, 10, 7));
  await seal(page);
  expect(await page.getByRole('img', { name: /successes/ }).count()).toBe(0);
  await roll(page, 'Reavers', pool(10, 3));
  await region(page, 'Millers').getByRole('img', { name: '(10, 10, 7): 5 successes' }).waitFor();

  await command(page, 'Millers');
  expect(await boundsOf(field(page, 'Successes for Valor'))).toEqual([0, 4]);
  await sees(page, 'The result averages 6.1');
  await button(page, 'Successes for Valor: one more').click();
  await sees(page, 'The result averages 8.3');
  await seal(page);
  await allocate(page, 'Reavers', { 'Successes for Valor': 0 });

  await command(page, 'Millers');
  expect(await boundsOf(field(page, 'Successes for Conviction'))).toEqual([1, 4]);
  await type(page, 'Successes for Conviction', '4');
  await seal(page);
  await allocate(page, 'Reavers', {});

  await command(page, 'Reavers');
  await type(page, 'Black dice', '2');
  await type(page, 'Off the result', '1');
  expect(await field(page, 'Black dice').inputValue()).toBe('1');
  await seal(page);

  await roll(page, 'Millers', { White: 2 });
  await command(page, 'Reavers');
  await typeDice(page, { White: 10, 'Red 1': 3, 'Black 1': 10 });
  await sees(page, 'A ten explodes');
  await type(page, 'White', 1);
  await field(page, 'Extra 1').waitFor({ state: 'detached' });
  await typeDice(page, { White: 0, 'Extra 1': 6 });
  await seal(page);
  const told = 'White 10 exploding into 6, kept; red 3, discarded; black 10, discarded. Result 15.';
  await region(page, 'Reavers').getByRole('img', { name: told }).waitFor();
  await sees(region(page, 'Reavers'), '650 of 800');
  await page.getByRole('img', { name: 'Millers: 1,000, 980. Reavers: 800, 650.' }).waitFor();

  await command(page, 'Reavers');
  await field(page, 'Take up a new objective').check();
  await type(page, 'New objective', 'Get away');
  await seal(page);
  await roll(page, 'Millers', pool(7, 8, 1, 2));
  expect(await verdict(page).textContent()).toBe('Victory for Millers');
  await sees(region(page, 'Reavers'), 'Get away');
});

test('an attack itemises its modifiers, and the beaten army checks morale', async () => {
  const links = await table.muster('openquest', SIEGE);
  const gm = await table.visit(links.gm);
  const garrison = await table.visit(links.garrison, 'phone');

  await command(gm, 'Knights');
  await button(gm, 'Add a heroic deed').click();
  await type(gm, 'Heroic deed 1', 'Scaled the gate');
  await button(gm, 'Add a circumstance').click();
  await type(gm, 'Circumstance 1', 'Night');
  await type(gm, 'Worth, %', '-10');
  await sees(orderForm(gm), /To succeed\s*85%/);
  await typeDice(gm, { Percentile: 44 });
  await seal(gm);
  await roll(gm, 'Levy', { Percentile: '00' });

  await field(garrison, 'Levy').and(garrison.getByRole('radio')).check();
  await typeDice(garrison, { Percentile: 90 });
  await seal(garrison);

  await link(garrison, 'Chronicle').click();
  for (const line of [/Scaled the gate\s*\+25%/, /Night\s*−10%/, /fortifications\s*−50%/]) {
    await sees(region(garrison, 'Chronicle'), line);
  }
  await link(garrison, 'Table').click();
  await sees(region(garrison, 'Levy'), 'Fumble');

  await heading(garrison, 'Your move: check morale').waitFor();
  await sees(garrison, 'Fight on: 70%. Rout, then surrender: 30%.');
  await button(garrison, 'Odds').click();
  await sees(garrison, /Failure: rout, then surrender\s*29%/);
  await typeDice(garrison, { Percentile: 65 });
  await seal(garrison);
  await roll(gm, 'Levy', { Percentile: 80 });
  await sees(region(garrison, 'Levy'), 'Routed');

  await heading(garrison, 'Your move: attack').waitFor();
  await confirm(garrison, 'Concede');
  expect(await verdict(gm).textContent()).toBe('Victory for League');
});

test('taking the master’s advice sets the controls to its order', async () => {
  const links = await table.muster('exalted', SKIRMISH);
  const page = await table.visit(links.gm);
  await roll(page, 'Millers', pool(10, 10));
  await roll(page, 'Reavers', pool(1, 2));
  await command(page, 'Millers');
  await seal(page, 'valor');

  await command(page, 'Millers');
  await button(page, 'Advice').click();
  const advised = page.getByRole('button', { name: /^\d to Conviction/ }).first();
  const successes = (await advised.textContent())[0];
  await advised.click();
  expect(successes).not.toBe('0');
  expect(await field(page, 'Successes for Conviction').inputValue()).toBe(successes);
});

test('neither Enter in a field nor a second tap seals an order', async () => {
  const [millers, reavers] = SKIRMISH.armies;
  const armies = [millers, { ...reavers, doctrine: 'valor' }];
  const page = await table.visit((await table.muster('exalted', { armies })).millers, 'phone');
  await typeDice(page, pool(10, 10));
  await page.keyboard.press('Enter');
  await type(page, 'Bonus successes', '+1');
  await page.keyboard.press('Enter');
  await seal(page, 'tactics');
  await sees(region(page, 'Millers'), /5 successes\s*with a bonus of 1/);

  await sees(orderForm(page, 'valor'), 'The result averages');
  await tapTwice(sealButton(page, 'valor'), () => orderForm(page, 'conviction').waitFor());
  await type(page, 'Successes for Conviction', 3);
  await seal(page, 'conviction');
  await sees(page, 'Millers put 3 successes into Conviction');
});

test('real dice are counted as the rules count them, size dice and all', async () => {
  const [millers, reavers] = SKIRMISH.armies;
  const links = await table.muster('exalted', {
    armies: [{ ...millers, strength: 3200, bonusDice: -5 }, reavers],
    houseRules: { sizeBonus: 'die_per_doubling' },
  });
  const page = await table.visit(links.millers);
  await type(page, 'Bonus dice', 4);
  await typeDice(page, pool(7, 8, 9));
  await seal(page);
  await sees(page, 'you rolled 7, 8, 9');
});

test('the odds count bonus successes, and stop an Objective pool where the rules do', async () => {
  const links = await table.muster('exalted', SKIRMISH);
  await table.client(links.gm).patchArmy('millers', { objectiveDice: 999 });
  const page = await table.visit(links.gm);

  await command(page, 'Millers');
  await type(page, 'Bonus successes', 3);
  await sees(page, 'should bring about 4.0 successes. Chance of a botch: 0%.');
  await typeDice(page, pool(2, 2));
  await seal(page);
  await roll(page, 'Reavers', pool(2, 2));
  await allocate(page, 'Millers', { 'Successes for Valor': 0 });
  await command(page, 'Millers');
  await type(page, 'Successes for Conviction', 3);
  await sees(page, 'With 1,000 dice, Millers would achieve');
});

test('a banner shows the commander, the breaking point and reinforcements', async () => {
  const [millers, reavers] = SKIRMISH.armies;
  const links = await table.muster('exalted', {
    armies: [
      { ...millers, commander: { ...millers.commander, willpower: 4 } },
      { ...reavers, breakingPoint: 5 },
    ],
    houseRules: { preset: 'pitched' },
  });
  const page = await table.visit(links.millers);
  const banner = region(page, 'Millers');
  await sees(banner, 'Breaks at 750');
  await table.client(links.gm).patchArmy('millers', { reinforcements: 200 });
  await sees(banner, 'Breaks at 900');
  await table.client(links.gm).patchArmy('millers', { strength: 1400 });
  await sees(banner, '1,400 men');

  await channel(page, 'Conviction +1 (1 left)');
  await typeDice(page, pool(7, 8, 9));
  await seal(page);
  const at = { round: 1, phase: 'tactics', army: 'reavers' };
  await table.client(links.reavers).submit(at, { faces: [1, 2] });
  await sees(banner, /Intelligence 1\s*Lore 1\s*Willpower 3\s*Channels left: Conviction\s0\/1/);

  // The Reavers break at 40 men lost, which is a result of 4 when the armies average 1,100.
  await sees(orderForm(page), 'Chance of breaking this round: 70%');
});

test('attack odds say what allies would add, and the chance of breaking', async () => {
  const links = await table.muster('openquest', { ...SIEGE, houseRules: { preset: 'pitched' } });
  const form = orderForm(await table.visit(links.knights));
  await sees(form, 'A success fells 200, and a critical 400');
  await sees(form, 'You attack at 70%, or 95% if joined by Levy');
  await sees(form, 'Chance to reach breaking point: they 0%, you 6%');
});

test('quick rolls need no battle, and show their odds', async () => {
  const page = await table.visit();
  await link(page, 'Quick rolls').click();

  const check = page.getByRole('form', { name: 'OpenQuest check' });
  await field(check, 'Modifier').pressSequentially('-25');
  await sees(check, /Critical\s*4%/);
  await button(check, 'Roll').click();
  await sees(check, /Rolled \d+ against 35%/);

  const casualty = page.getByRole('form', { name: 'Exalted Casualty roll' });
  await field(casualty, 'I roll real dice').check();
  await typeDice(casualty, { White: 10, 'Red 1': 10, 'Red 2': 2, 'Black 1': 1 });
  await typeDice(casualty, { 'Extra 1': 4 });
  await button(casualty, 'Read the dice').click();
  await sees(casualty, '700 men lost');

  // The next roll starts from empty boxes, with no explosion left over.
  expect(await field(casualty, 'White').inputValue()).toBe('');
  expect(await field(casualty, 'Extra 1').count()).toBe(0);
});

test('on a shared device, Back leaves nothing of a half-given order', async () => {
  const page = await table.visit((await table.muster('exalted', SKIRMISH)).gm);
  await command(page, 'Millers');
  await typeDice(page, pool(9, 9));
  await press(page, 'Back');
  await command(page, 'Millers');
  expect(await field(page, 'Die 1').inputValue()).toBe('');
});
