import { expect, test } from '@jest/globals';
import { SIEGE, SKIRMISH } from './support/armies.js';
import { useTable } from './support/browser.js';
import {
  button,
  confirm,
  field,
  heading,
  link,
  orderForm,
  pool,
  region,
  seal,
  sealButton,
  sees,
  typeDice,
  verdict,
} from './support/moves.js';

const table = useTable();

const command = (page, army) => button(page, `Command ${army}`).click();

async function roll(page, army, faces) {
  await command(page, army);
  await typeDice(page, faces);
  await seal(page);
}

async function allocate(page, army, sliders) {
  await command(page, army);
  for (const [name, value] of Object.entries(sliders)) await field(page, name).fill(String(value));
  await seal(page);
}

const boundsOf = (slider) => slider.evaluate(({ min, max }) => [Number(min), Number(max)]);

test('one device plays both seats of an Exalted round on table dice', async () => {
  const page = await table.visit((await table.muster('exalted', SKIRMISH)).gm, 'phone');

  await command(page, 'Millers');
  await field(page, 'Conviction +1 (1 left)').check();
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
  await field(page, 'Successes for Conviction').fill('4');
  await seal(page);
  await allocate(page, 'Reavers', {});

  await command(page, 'Reavers');
  await field(page, 'Black dice').fill('2');
  await field(page, 'Off the result').fill('1');
  expect(await field(page, 'Black dice').inputValue()).toBe('1');
  await seal(page);

  await roll(page, 'Millers', { White: 2 });
  await command(page, 'Reavers');
  await typeDice(page, { White: 10, 'Red 1': 3, 'Black 1': 10 });
  await sealButton(page).click();
  await sees(page, 'A ten explodes');
  await page.keyboard.type('6');
  await seal(page);
  const told = 'White 10 exploding into 6, kept; red 3, discarded; black 10, discarded. Result 15.';
  await region(page, 'Reavers').getByRole('img', { name: told }).waitFor();
  await sees(region(page, 'Reavers'), '650 of 800');
  await page.getByRole('img', { name: 'Millers: 1,000, 980. Reavers: 800, 650.' }).waitFor();

  await command(page, 'Reavers');
  await field(page, 'Take up a new objective').check();
  await field(page, 'New objective').fill('Get away');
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
  await field(gm, 'Heroic deed 1').fill('Scaled the gate');
  await button(gm, 'Add a circumstance').click();
  await field(gm, 'Circumstance 1').fill('Night');
  await field(gm, 'Worth, %').clear();
  await field(gm, 'Worth, %').pressSequentially('-10');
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

test('the second half of a double click does not seal the next phase’s order', async () => {
  const [millers, reavers] = SKIRMISH.armies;
  const armies = [millers, { ...reavers, doctrine: 'valor' }];
  const page = await table.visit((await table.muster('exalted', { armies })).millers);
  await typeDice(page, pool(10, 10));
  await seal(page, 'tactics');
  await seal(page, 'valor');

  await sealButton(page, 'conviction').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await field(page, 'Successes for Conviction').fill('3');
  await seal(page, 'conviction');
  await sees(page, 'Millers put 3 successes into Conviction');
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
  await button(casualty, 'Read the dice').click();
  await typeDice(casualty, { 'Extra 1': 4 });
  await button(casualty, 'Read the dice').click();
  await sees(casualty, '700 men lost');

  // The next roll starts from empty boxes, with no explosion left over.
  expect(await field(casualty, 'White').inputValue()).toBe('');
  expect(await field(casualty, 'Extra 1').count()).toBe(0);
});
