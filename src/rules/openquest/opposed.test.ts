import { describe, expect, test } from '@jest/globals';
import { checkOf } from './check.js';
import { openQuestHouseRules } from './house-rules.js';
import { oppose, tellOpposed } from './opposed.js';

const rolled = (roll, skill = 60, modifier = 0) =>
  checkOf(roll, skill, modifier, openQuestHouseRules());

/** Opposes the checks both ways round, since neither seat may have an edge. */
function expectWinner(first, second, firstWins, chosen) {
  const houseRules = openQuestHouseRules(chosen);
  expect([oppose(first, second, houseRules), oppose(second, first, houseRules)]).toEqual(
    firstWins ? [0, 1] : [null, null],
  );
}

test.each([
  ['a critical beats a success', 3, 59],
  ['a critical beats a failure', 3, 61],
  ['a critical beats a fumble', 3, 100],
  ['a success beats a failure', 7, 61],
  ['a success beats a fumble', 7, 100],
  ['a failure beats a fumble', 99, 100],
  ['the higher of two criticals wins', 6, 1],
  ['the higher of two successes wins', 60, 7],
  ['the lower of two failures wins', 61, 99],
])('%s', (_name, winner, loser) => {
  expectWinner(rolled(winner), rolled(loser), true);
});

test.each([3, 40, 80, 100])('two rolls of %i in one grade have no winner', (roll) => {
  expectWinner(rolled(roll, 60), rolled(roll, 70), false);
});

test('equal rolls of different grades have one', () => {
  expectWinner(rolled(65, 70), rolled(65, 60), true);
});

test('two fumbles have no winner, even on different rolls', () => {
  const doubles = { criticals: 'doubles' };
  expectWinner(checkOf(77, 60, 0, doubles), checkOf(88, 60, 0, doubles), false);
});

describe('a Master', () => {
  test.each([
    ['wins two successes on the lower roll', rolled(20, 101), rolled(55)],
    ['wins two successes on equal rolls', rolled(55, 101), rolled(55)],
    ['wins against a higher target with no mastery', rolled(20, 101), rolled(90, 100, 50)],
    ['is not made by a skill of 100', rolled(55), rolled(20, 100, 25)],
    ['is not made by modifiers', rolled(55), rolled(20, 90, 50)],
    ['is unmade by a target of 100', rolled(55), rolled(20, 125, -25)],
    ['meets another Master on the rolls', rolled(55, 101), rolled(30, 200)],
    ['loses to a critical', rolled(3), rolled(55, 120)],
    ['has no edge between criticals', rolled(5), rolled(2, 120)],
  ])('%s', (_name, winner, loser) => {
    expectWinner(winner, loser, true);
  });
});

describe('bothFail: indecisive', () => {
  test.each([
    ['two failures have no winner', 61, 99, false],
    ['nor have a failure and a fumble', 61, 100, false],
    ['a success still beats a failure', 40, 99, true],
  ])('%s', (_name, first, second, firstWins) => {
    expectWinner(rolled(first), rolled(second), firstWins, { bothFail: 'indecisive' });
  });
});

test.each([
  [rolled(40), rolled(80), 0, 'a failure. The first wins.'],
  [rolled(40), rolled(50), 1, 'The second wins on the higher roll.'],
  [rolled(70), rolled(80), 0, 'The first wins on the lower roll.'],
  [rolled(20, 120), rolled(50), 0, 'The first wins as a Master.'],
  [rolled(40), rolled(40), null, 'Neither wins.'],
])('the summary says why: case %#', (first, second, winner, ending) => {
  expect(tellOpposed(first, second, winner).slice(-ending.length)).toBe(ending);
});
