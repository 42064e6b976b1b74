import { describe, expect, test } from '@jest/globals';
import { field, openQuestArmy, range, refusalOf, ROLL } from '../../../test/support/rules.js';
import { auditDice } from '../battle/verify.js';
import { DiceCup } from '../dice/cup.js';
import { SeededDice } from '../dice/seeded.js';
import { attemptOf } from './hero-points.js';
import { checkOf } from './check.js';
import { rollClash } from './clash.js';
import { clashOdds } from './odds/clash.js';
import { openQuest } from './ruleset.js';

const lucky = (commander, seed) =>
  field({ a: { dice: 'server', commander: { heroPoints: 1, ...commander } }, b: {} }, {}, seed);

describe('a hero point', () => {
  test('is spent on a failed attack, and the next die of its label stands', () => {
    const battle = lucky({ tactics: 0 }).seal('a', { reroll: true });
    const event = battle.seal('b', { faces: [ROLL.failure] }).last('attack_rolled', 'a');
    const [first, second] = new SeededDice('seed', '1/attack/a').roll(2, 100);

    expect(event).toMatchObject({ firstRoll: { roll: first }, roll: { roll: second } });
    expect(event.summary).toContain(`rolled ${first}, a failure, then for a hero point ${second}`);
    expect(battle.army('a').commander.heroPoints).toBe(0);
    expect(auditDice(openQuest, () => 'seed', [event])).toMatchObject({
      serverDice: 2,
      falseDie: null,
    });
  });

  test('is kept when the check succeeds', () => {
    const battle = lucky({ tactics: 99 }).seal('a', { reroll: true });
    battle.seal('b', { faces: [ROLL.failure] });
    expect(battle.last('attack_rolled', 'a').firstRoll).toBeNull();
    expect(battle.army('a').commander.heroPoints).toBe(1);
  });

  test('is spent on a failed morale check', () => {
    const battle = lucky({ tactics: 0, influence: 0 }).seal('a');
    battle.seal('b', { faces: [ROLL.success] }).seal('a', { reroll: true });
    const [first, second] = new SeededDice('seed', '1/morale/a').roll(2, 100);

    expect(battle.last('morale_rolled')).toMatchObject({
      firstRoll: { roll: first },
      roll: { roll: second },
    });
    expect(battle.army('a').commander.heroPoints).toBe(0);
  });

  test.each([
    ['with none left', () => lucky({ heroPoints: 0 }).seal('a', { reroll: true })],
    [
      'on real dice',
      () =>
        lucky()
          .patch('a', { dice: 'table' })
          .seal('a', { reroll: true, faces: [90] }),
    ],
  ])('is refused %s', (_name, command) => {
    expect(refusalOf(command)).toMatchObject({
      code: 'illegal_order',
      faults: [{ field: 'reroll' }],
    });
  });
});

test('a clash keeps both rolls of a hero point', () => {
  const armies = [
    openQuestArmy('a', { dice: 'server', commander: { heroPoints: 1, tactics: 0 } }),
    openQuestArmy('b'),
  ];
  const orders = [{ army: 'a', attack: { reroll: true } }];
  const [first, second] = new SeededDice('seed', 'roll').roll(2, 100);

  expect(rollClash({ armies, orders }, new DiceCup(() => 'seed')).attacks).toMatchObject([
    { firstCheck: { roll: first }, check: { roll: second } },
    { firstCheck: null },
  ]);
});

describe('the odds of a clash', () => {
  const oddsWith = (commander, orders) =>
    clashOdds({
      armies: [
        openQuestArmy('a', { dice: 'server', commander: { heroPoints: 1, ...commander } }),
        openQuestArmy('b', { commander: { tactics: 500 } }),
      ],
      orders: [{ army: 'a', ...orders }],
    });
  const routs = ({ armies }) => armies[0].statuses.find((it) => it.status === 'routed').probability;

  test('count a reroll of the attack as all 10,000 pairs of dice do', () => {
    const grades = range(1, 100).flatMap((first) =>
      range(1, 100).map(
        (spare) =>
          attemptOf([first, spare], (roll) => checkOf(roll, 60, 0, { criticals: 'tenth' })).check
            .grade,
      ),
    );
    const toll = { critical: 1000, success: 500, failure: 0, fumble: 0 };
    const mean = grades.reduce((total, grade) => total + toll[grade], 0) / grades.length;
    const houseRules = { breakingPoint: 100 };
    const armies = [
      openQuestArmy('a', { dice: 'server', commander: { heroPoints: 1 } }),
      openQuestArmy('b'),
    ];
    const odds = clashOdds({
      armies,
      houseRules,
      orders: [{ army: 'a', attack: { reroll: true } }],
    });
    expect(odds.armies[1].meanStrength).toBeCloseTo(1000 - mean, 6);
  });

  test('count a reroll of morale only where the attack has left a point', () => {
    const [reroll, doomed] = [{ reroll: true }, { tactics: 0 }];
    const plain = routs(oddsWith(doomed, {}));
    expect(routs(oddsWith(doomed, { morale: reroll }))).toBeCloseTo(plain * 0.4, 9);
    expect(routs(oddsWith(doomed, { attack: reroll, morale: reroll }))).toBeCloseTo(plain, 9);
  });
});
