import { expect, test } from '@jest/globals';
import { duel, scoring } from '../../../test/support/rules.js';

const valor = { tactics: scoring(2), valor: { successes: 2 } };
const compassion = { tactics: scoring(3), compassion: { black: 1, subtract: 2 } };
const colorsOf = (battle, key) =>
  battle.last('casualties_rolled', key).roll.dice.map((die) => die.color);

test("Valor reddens the opponent's roll, and Compassion softens one's own", () => {
  const battle = duel().round({ a: valor, b: compassion }, 'casualty');
  expect([battle.bounds('a'), battle.bounds('b')]).toEqual([{ diceToRoll: 1 }, { diceToRoll: 4 }]);

  battle.seal('a', { faces: [4] }).seal('b', { faces: [2, 9, 5, 7] });
  expect(colorsOf(battle, 'a')).toEqual(['white']);
  expect(colorsOf(battle, 'b')).toEqual(['white', 'red', 'red', 'black']);
  expect(battle.events('casualties_taken')).toMatchObject([
    { army: 'a', menLost: 200, strength: 4800 },
    { army: 'b', menLost: 250, strength: 4750 },
  ]);
});

test('coloured dice and subtractions do not carry over', () => {
  const battle = duel().round({ a: valor, b: compassion }).round();
  expect(colorsOf(battle, 'b')).toEqual(['white']);
  expect(battle.last('casualties_rolled', 'b').roll.result).toBe(1);
});

test('a result of zero is told as no loss', () => {
  const battle = duel().round({ b: compassion });
  expect(battle.last('casualties_rolled', 'b').summary).toMatch(/result 0\. Nobody was lost\.$/);
  expect(battle.events('casualties_taken', 'b')).toEqual([]);
});

test.each([
  ['current', 4500 - 225],
  ['starting', 4500 - 250],
])('percentOf %s sets the base of later rounds', (percentOf, strength) => {
  const battle = duel({ houseRules: { percentOf } })
    .round({
      a: { tactics: scoring(1), compassion: { subtract: 1 }, casualty: { faces: [10, 1] } },
    })
    .round({ a: { casualty: { faces: [5] } } });
  expect(battle.army('a')).toMatchObject({ strength, startingStrength: 5000 });
});

test('explode before_discards reaches the battle', () => {
  const battle = duel({ houseRules: { explode: 'before_discards' } });
  battle.round({ b: { ...compassion, casualty: { faces: [10, 6, 3] } } });
  expect(battle.last('casualties_rolled', 'b').roll).toMatchObject({
    dice: [{ explosions: [3], discarded: true }, { discarded: false }],
    result: 4,
  });
});

test('an army at zero is destroyed, and the battle ends before its Objective roll', () => {
  const battle = duel({ a: { strength: 70, objective: 'Hold' } })
    .patch('a', { progress: 6 })
    .round({ a: { casualty: { faces: [7] } } });
  expect(battle.army('a')).toMatchObject({ status: 'destroyed', strength: 0, achieved: [] });
  expect(battle.state.outcome).toEqual({ winner: 'b', reason: 'last_standing' });
  expect(battle.moment).toBe('1/casualty');
});

test('both roll at once, so both may be destroyed: a draw', () => {
  const battle = duel({ a: { strength: 10 }, b: { strength: 10 } }).round();
  expect(battle.state.outcome).toEqual({ winner: null, reason: 'last_standing' });
  expect(battle.story.slice(-2)).toEqual([
    'Nothing is left of b: the army is destroyed.',
    'A draw in round 1: no army is left fighting.',
  ]);
});
