import { describe, expect, test } from '@jest/globals';
import { duel } from '../../../test/support/rules.js';
import { exalted } from './ruleset.js';

const pitched = (a = {}, b = {}, houseRules = {}) =>
  duel({ a, b, houseRules: { preset: 'pitched', ...houseRules } });

/** The faces on which the white die totals this. */
const totalling = (total) => ({
  casualty: { faces: [...Array(Math.floor(total / 10)).fill(10), total % 10] },
});

test('a field given beside the preset wins, and an own breaking point wins over both', () => {
  const { houseRules, armies } = pitched({ breakingPoint: 60 }, {}, { breakingPoint: 33 }).state;
  expect(houseRules).toMatchObject({ breakingPoint: 33, percentOf: 'average', leastLoss: 'one' });
  expect(armies).toMatchObject([
    { breakingPoint: 60, breaksAt: 2000 },
    { breakingPoint: null, breaksAt: 3350 },
  ]);
});

test.each([
  [1001, 25, 750],
  [3, 25, 2],
  [1, 1, 0],
  [5000, 100, 0],
])('%d men with a point of %d break at %d', (strength, breakingPoint, breaksAt) => {
  expect(pitched({ strength, breakingPoint }).army('a').breaksAt).toBe(breaksAt);
});

test('a patch moves the breaking point, and null gives it back to the house rule', () => {
  const battle = pitched().patch('a', { breakingPoint: 10 });
  expect(battle.army('a').breaksAt).toBe(4500);
  expect(battle.patch('a', { startingStrength: 6000 }).army('a').breaksAt).toBe(5400);
  expect(battle.patch('a', { breakingPoint: null }).army('a').breaksAt).toBe(4500);
});

test('both armies lose a share of the average from before the round', () => {
  const battle = pitched({ strength: 2000 }, { strength: 6000 });
  battle.round({ a: totalling(5), b: totalling(5) });
  expect(battle.state.armies).toMatchObject([{ strength: 1800 }, { strength: 5800 }]);
});

describe('after the Casualty rolls', () => {
  test.each([
    ['an army short of its point fights on', {}, 24, 1, ['fighting', 'fighting'], undefined],
    ['one exactly at it routs', {}, 25, 1, ['routed', 'fighting'], 'b'],
    ['of two past it, the further routs', {}, 26, 27, ['fighting', 'routed'], 'a'],
    ['two that are level both rout', {}, 26, 26, ['routed', 'routed'], null],
    ['further is by its own point', { breakingPoint: 10 }, 12, 29, ['routed', 'fighting'], 'b'],
    ['and so is level', { breakingPoint: 10 }, 14, 35, ['routed', 'routed'], null],
    [
      'a destroyed enemy leaves the field',
      { breakingPoint: 1 },
      99,
      101,
      ['fighting', 'destroyed'],
      'a',
    ],
  ])('%s', (_name, a, first, second, statuses, winner) => {
    const { state } = pitched(a).round({ a: totalling(first), b: totalling(second) });
    expect(state.armies.map(({ status }) => status)).toEqual(statuses);
    expect(state.outcome?.winner).toBe(winner);
  });

  test('one man in a hundred million decides which is further past', () => {
    const [a, b] = [100_000_000, 99_999_999].map((strength) => ({ strength }));
    const battle = pitched(a, b).round({ a: totalling(31), b: totalling(31) });
    expect(battle.state.outcome.winner).toBe('a');
  });

  test('a rout comes before any Objective roll, and is told', () => {
    const battle = pitched({ objective: 'Hold' })
      .patch('a', { progress: 6 })
      .round({ a: totalling(25) });
    expect(battle.state.outcome).toEqual({ winner: 'b', reason: 'last_standing' });
    expect(battle.events('objective_rolled')).toEqual([]);
    expect(battle.story).toEqual(
      expect.arrayContaining([
        'a lost 1,250 men, leaving 3,750. The army has reached its breaking point.',
        'a fled the field with 3,750 men.',
      ]),
    );
  });
});

test.each([
  ['as written, between hosts', 5000, {}, true],
  ['as written, between equals', 100_000, {}, false],
  ['as written, where tens of men tell', 300, {}, false],
  ['with no tens of men', 300, { leastLoss: 'one' }, true],
  ['with a size bonus', 5000, { sizeBonus: 'die_per_doubling' }, false],
  ['in a pitched battle', 5000, { preset: 'pitched' }, false],
])(
  'a forecast warns only of numbers that do not count: %s',
  (_name, strength, houseRules, warns) => {
    const { state } = duel({ a: { strength }, b: { strength: 100_000 }, houseRules });
    expect(exalted.caveat(state)).toEqual(warns ? expect.stringMatching(/^Numbers do not/) : null);
  },
);
