import { expect, test } from '@jest/globals';
import { refusalOf } from '../../../test/support/rules.js';
import { rollFaces } from './table.js';

const threeD10 = (dice) => dice.roll(3, 10);
const d100 = (dice) => dice.roll(1, 100);

test('faces are handed out in the order sent', () => {
  const roll = rollFaces([4, 10, 1, 100], 'faces', (dice) => [threeD10(dice), d100(dice)]);
  expect(roll).toEqual([[4, 10, 1], [100]]);
});

test.each([
  ['none', [], threeD10, { count: 3, sides: 10 }, 'roll 3 d10'],
  ['one of three', [5], threeD10, { count: 2, sides: 10 }, 'roll 2 more d10'],
  ['no percentile', [], d100, { count: 1, sides: 100 }, 'roll 1 d100'],
])('too few faces say what to roll next: %s', (_name, faces, roller, needs, words) => {
  const refusal = refusalOf(() => rollFaces(faces, 'faces', roller));
  expect(refusal).toMatchObject({ code: 'bad_faces', needs });
  expect(refusal.message).toContain(words);
});

test.each([
  ['too many', [1, 2, 3, 4, 5], threeD10, 'has 2 faces too many: this roll takes 3'],
  ['11 on a d10', [1, 11, 3], threeD10, 'holds 11, which is not on a d10'],
  ['a stray face in a short roll', [11], threeD10, 'holds 11'],
  ['a fraction', [1, 2.5, 3], threeD10, 'holds 2.5'],
  ['102 on a percentile', [102], d100, 'holds 102, which is not on a d100'],
  ['0 on a d10', [0, 1, 2], threeD10, "a d10's 0 is 10"],
  ['00 on a percentile', [0], d100, '00 is 100'],
])('wrong faces are refused by field: %s', (_name, faces, roller, words) => {
  const refusal = refusalOf(() => rollFaces(faces, 'rolls.2.faces', roller));
  expect(refusal).toMatchObject({ code: 'bad_faces', faults: [{ field: 'rolls.2.faces' }] });
  expect(refusal.needs).toBeUndefined();
  expect(refusal.message).toContain(words);
});
