import { describe, expect, test } from '@jest/globals';
import { range } from '../../../test/support/rules.js';
import { rollFaces } from '../dice/table.js';
import { rollCheck, tellCheck } from './check.js';

const check = (roll, skill, modifier = 0, criticals = 'tenth') =>
  rollFaces([roll], 'faces', (dice) => rollCheck(dice, skill, modifier, { criticals }));

const DOUBLES = [11, 22, 33, 44, 55, 66, 77, 88, 99];

function rollsByGrade(target, criticals) {
  const rolls = { critical: [], success: [], failure: [], fumble: [] };
  for (const roll of range(1, 100)) rolls[check(roll, 0, target, criticals).grade].push(roll);
  return rolls;
}

test.each([
  [60, 25, 85],
  [90, 75, 165],
  [20, -50, -30],
])(
  'a skill of %i and a modifier of %i make an uncapped target of %i',
  (skill, modifier, target) => {
    expect(check(50, skill, modifier)).toMatchObject({ roll: 50, target });
  },
);

describe('criticals: tenth', () => {
  test.each([
    ['far under zero', -1000, 0, 0],
    ['just under zero', -1, 0, 0],
    ['zero', 0, 0, 0],
    ['too low for a critical', 4, 0, 4],
    ['just high enough for one', 5, 1, 5],
    ['rounding down', 64, 6, 64],
    ['rounding half up', 65, 7, 65],
    ['99', 99, 10, 99],
    ['100', 100, 10, 99],
    ['over 100', 145, 15, 99],
    ['so high that all but 100 is critical', 1500, 99, 99],
  ])('grades every roll against a target %s', (_name, target, lastCritical, lastSuccess) => {
    expect(rollsByGrade(target, 'tenth')).toEqual({
      critical: range(1, lastCritical),
      success: range(lastCritical + 1, lastSuccess),
      failure: range(lastSuccess + 1, 99),
      fumble: [100],
    });
  });
});

describe('criticals: doubles', () => {
  const plain = (from, to) => range(from, to).filter((roll) => !DOUBLES.includes(roll));

  test.each([
    ['under zero', -30, 0, 0],
    ['under the first double', 10, 0, 10],
    ['just under a double', 54, 4, 54],
    ['on a double', 55, 5, 55],
    ['100', 100, 9, 99],
    ['far over 100', 1500, 9, 99],
  ])('grades every roll against a target %s', (_name, target, criticals, lastSuccess) => {
    expect(rollsByGrade(target, 'doubles')).toEqual({
      critical: DOUBLES.slice(0, criticals),
      success: plain(1, lastSuccess),
      failure: plain(lastSuccess + 1, 99),
      fumble: [...DOUBLES.slice(criticals), 100],
    });
  });
});

test('the summary shows the working only where there is a modifier', () => {
  expect(tellCheck(check(4, 60))).toBe('Rolled 4 against 60%: a critical success.');
  expect(tellCheck(check(40, 60, -25))).toBe('Rolled 40 against 35% (60 -25): a failure.');
});
