import { describe, expect, test } from '@jest/globals';
import { field, openQuestArmy, refusalOf, sealRolls, stored } from '../../../test/support/rules.js';
import { DiceCup } from '../dice/cup.js';
import { SeededDice } from '../dice/seeded.js';
import { rollClash } from './clash.js';

const pair = [openQuestArmy('a'), openQuestArmy('b')];
const clash = (setup, seed = 'seed') =>
  rollClash({ armies: pair, ...setup }, new DiceCup(() => seed));
const rolls = (army, attack, morale, target) => ({
  army,
  attack: { faces: [attack], ...(target && { target }) },
  ...(morale && { morale: { faces: [morale] } }),
});

test("a clash is a battle's round", () => {
  const result = clash({ orders: [rolls('b', 40, 80), rolls('a', 50)] });
  const { state } = sealRolls(sealRolls(field(), { a: 50, b: 40 }), { b: 80 });
  expect(result).toMatchObject({
    armies: state.armies,
    attacks: [
      { army: 'a', target: 'b', modifiers: [], check: { roll: 50, grade: 'success' } },
      { army: 'b', target: 'a', modifiers: [], check: { roll: 40, grade: 'success' } },
    ],
    morale: [{ army: 'b', check: { roll: 80, grade: 'failure' } }],
    outcome: { winner: 'a', reason: 'last_standing' },
  });
  expect(result.summary).toMatch(
    /^Victory for a in this clash: .* b fled the field with 450 men\.$/,
  );
});

test('one stream gives the tactics checks in army order, then the morale checks', () => {
  const hopeless = { commander: { tactics: 0 } };
  const { attacks, morale } = clash({
    armies: [openQuestArmy('z', hopeless), openQuestArmy('a', hopeless)],
    orders: [{ army: 'a' }, { army: 'z' }],
  });
  expect(attacks.map(({ army }) => army)).toEqual(['z', 'a']);
  expect([...attacks, ...morale].map(({ check }) => check.roll)).toEqual(
    new SeededDice('seed', 'roll').roll(3, 100),
  );
});

test.each([
  ['after a tie', 40, 40],
  ['once the battle is decided', 3, 40],
])('morale faces are ignored %s', (_name, a, b) => {
  expect(clash({ orders: [rolls('a', a, 80), rolls('b', b, 80)] }).morale).toEqual([]);
});

test("its armies are the next clash's input, those no longer fighting included", () => {
  const first = clash({
    armies: [...pair, openQuestArmy('c', { side: 'b', strength: 100 })],
    orders: [rolls('a', 40, null, 'c'), rolls('b', 40), rolls('c', 100)],
  });
  expect(first.armies[2]).toMatchObject({ status: 'destroyed', strength: 0 });
  expect(first.summary).toMatch(/^The battle goes on\./);

  const orders = [rolls('a', 100), rolls('b', 100)];
  expect(clash({ armies: stored(first.armies), orders }).armies).toEqual(first.armies);
});

describe('a refusal names the field, whatever the dice', () => {
  const three = [...pair, openQuestArmy('c', { side: 'b' })];

  test.each([
    ['an unknown army', { orders: [{ army: 'z' }] }, 'invalid_input', 'orders.0.army'],
    ['two entries', { orders: [{ army: 'a' }, { army: 'a' }] }, 'invalid_input', 'orders.1.army'],
    ['no target among several', { armies: three }, 'illegal_order', 'orders.0.attack.target'],
    [
      'a bad face',
      { orders: [{ army: 'a' }, rolls('b', 0)] },
      'bad_faces',
      'orders.1.attack.faces',
    ],
    [
      "a winner's impossible morale order",
      { orders: [{ ...rolls('a', 3), morale: { skill: 'performance' } }, rolls('b', 80)] },
      'illegal_order',
      'orders.0.morale.skill',
    ],
    [
      'a fighting army of no men',
      { armies: [pair[0], openQuestArmy('b', { strength: 0 })] },
      'invalid_input',
      'armies.1.strength',
    ],
  ])('%s', (_name, setup, code, field) => {
    expect(refusalOf(() => clash(setup))).toMatchObject({ code, faults: [{ field }] });
  });
});
