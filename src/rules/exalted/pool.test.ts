import { expect, test } from '@jest/globals';
import { range, repeat } from '../../../test/support/rules.js';
import { rollFaces } from '../dice/table.js';
import { rollPool, tellPool } from './pool.js';

const pool = (faces, bonus) =>
  rollFaces(faces, 'faces', (dice) => rollPool(dice, faces.length, bonus));

test('7, 8 and 9 are one success each, and 10 is two', () => {
  const { dice } = pool(range(1, 10));
  expect(dice.map((die) => die.face)).toEqual(range(1, 10));
  expect(dice.map((die) => die.successes)).toEqual([0, 0, 0, 0, 0, 0, 1, 1, 1, 2]);
});

test.each([
  ['tens do not explode', [10, 10], 0, 4, false],
  ['bonus successes add', [7, 3], 2, 3, false],
  ['ones take nothing away', [1, 1, 7], 0, 1, false],
  ['no successes and a 1 is a botch', [1, 6, 4], 0, 0, true],
  ['no successes and no 1 is none', [2, 6, 4], 0, 0, false],
  ['a bonus success averts a botch', [1, 6], 1, 1, false],
  ['zero dice give nothing, and no botch', [], 0, 0, false],
  ['zero dice keep their bonus', [], 2, 2, false],
])('%s', (_name, faces, bonus, successes, botch) => {
  expect(pool(faces, bonus)).toMatchObject({ successes, botch });
});

test.each([
  [[7], 0, '1 die (7): 1 success.'],
  [[10, 3], 1, '2 dice (10, 3) and 1 bonus success: 3 successes.'],
  [[1, 3], 0, '2 dice (1, 3): a botch.'],
  [[], 0, '0 dice: 0 successes.'],
])('%j with %i bonus reads "%s"', (faces, bonus, summary) => {
  expect(tellPool(pool(faces, bonus))).toBe(summary);
});

test('the summary of the largest pool still ends in its result', () => {
  expect(tellPool(pool(repeat(1000, 10), 50))).toMatch(/^.{0,200}: 2,050 successes\.$/);
});
