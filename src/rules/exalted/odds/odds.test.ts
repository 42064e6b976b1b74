import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { hasReachedBreakingPoint } from '../../battle/breaking-point.js';
import { SeededDice } from '../../dice/seeded.js';
import { sum } from '../../lists.js';
import { rollCasualty } from '../casualty.js';
import {
  exaltedHouseRules,
  EXPLODE,
  OBJECTIVE_BOTCH,
  OVERCOME,
  PERCENT_OF,
} from '../house-rules.js';
import { objectivePhase, PRESS_ON } from '../objective.js';
import { casualtyOdds } from './casualty.js';
import { objectiveOdds } from './objective.js';
import { poolOdds } from './pool.js';
import { rollPool } from '../pool.js';
import { exalted } from '../ruleset.js';

const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const OUT_OF_FACES = Symbol('out of faces');

/** Makes a roll with every run of up to `depth` faces. Longer runs are left out. */
function everyRoll(roller, depth, faces = []) {
  let used = 0;
  const dice = {
    roll(count) {
      if ((used += count) > faces.length) throw OUT_OF_FACES;
      return faces.slice(used - count, used);
    },
  };
  try {
    return [{ roll: roller(dice), chance: 10 ** -faces.length }];
  } catch (thrown) {
    if (thrown !== OUT_OF_FACES) throw thrown;
    return used > depth ? [] : FACES.flatMap((face) => everyRoll(roller, depth, [...faces, face]));
  }
}

function seededRolls(roller, times) {
  const dice = new SeededDice('odds', 'roll');
  return Array.from({ length: times }, () => ({ roll: roller(dice), chance: 1 / times }));
}

const weighed = (rolls, worth) => sum(rolls.map(({ roll, chance }) => chance * worth(roll)));

/** The widest gap between the two cumulative distributions. */
function gap(distribution, rolls, field) {
  const lead = [];
  for (const { value, probability } of distribution) lead[value] = probability;
  for (const { roll, chance } of rolls) lead[roll[field]] = (lead[roll[field]] ?? 0) - chance;
  let running = 0;
  return Math.max(...lead.flatMap((step) => Math.abs((running += step))));
}

/** Kolmogorov's bound, which honest dice pass 999 times in 1,000. */
const luck = (times) => 1.95 / Math.sqrt(times);

function expectSound(distribution) {
  const values = distribution.map(({ value }) => value);
  expect(values).toEqual([...new Set(values)].sort((a, b) => a - b));
  expect(distribution.filter(({ probability }) => !(probability > 0 && probability <= 1))).toEqual(
    [],
  );
  expect(Math.abs(1 - sum(distribution.map(({ probability }) => probability)))).toBeLessThan(2e-12);
}

describe('pool odds', () => {
  it.each([
    [0, 0],
    [1, 0],
    [2, 0],
    [4, 0],
    [3, 2],
  ])('equal every roll of %d dice and %d bonus successes', (count, bonus) => {
    const rolls = everyRoll((dice) => rollPool(dice, count, bonus), count);
    const odds = poolOdds(count, bonus);
    expect(gap(odds.distribution, rolls, 'successes')).toBeLessThan(1e-12);
    expect(odds.mean).toBeCloseTo(
      weighed(rolls, (roll) => roll.successes),
      11,
    );
    expect(odds.botch).toBeCloseTo(
      weighed(rolls, (roll) => roll.botch),
      12,
    );
  });

  it.each([30, 1000])('agree with seeded rolls of %d dice', (count) => {
    const { distribution, mean } = poolOdds(count);
    const rolls = seededRolls((dice) => rollPool(dice, count), 1500);
    expectSound(distribution);
    expect(mean).toBe(count / 2);
    expect(gap(distribution, rolls, 'successes')).toBeLessThan(luck(1500));
  });

  it('are told in a line', () => {
    expect(poolOdds(3).summary).toBe(
      'Successes on 3 dice: 1.5 on average. Chance of a botch: 9.1%.',
    );
  });
});

describe.each(EXPLODE)('Casualty odds, exploding %s', (explode) => {
  const ranks = { strength: 900, startingStrength: 6000, enemyStrength: 2501 };

  describe.each([
    ...PERCENT_OF.map((percentOf) => ({ percentOf, breakingPoint: 88 })),
    { leastLoss: 'one', breakingPoint: 86 },
  ])('under %j', (chosen) => {
    const houseRules = exaltedHouseRules({ explode, ...chosen });
    const hasBroken = ({ survivors }) =>
      hasReachedBreakingPoint({ ...ranks, strength: survivors, breakingPoint: null }, houseRules);

    it.each([
      ['the white die alone', { red: 0, black: 0, subtract: 0 }],
      ['a red die', { red: 1, black: 0, subtract: 0 }],
      ['a black die and a subtraction', { red: 0, black: 1, subtract: 3 }],
      ['a die of each colour', { red: 1, black: 1, subtract: 1 }],
    ])('equal every roll of %s', (_name, pool) => {
      const rolls = everyRoll((dice) => rollCasualty(dice, pool, ranks, houseRules), 11);
      const odds = casualtyOdds(pool, ranks, houseRules);
      // Only runs of nine explosions or more are left out.
      expect(gap(odds.distribution, rolls, 'result')).toBeLessThan(1e-7);
      expect(odds.mean).toBeCloseTo(
        weighed(rolls, (roll) => roll.result),
        5,
      );
      expect(odds.meanMenLost).toBeCloseTo(
        weighed(rolls, (roll) => roll.menLost),
        4,
      );
      expect(odds.destroyed).toBeCloseTo(
        weighed(rolls, (roll) => roll.survivors === 0),
        7,
      );
      expect(odds.breaks).toBeCloseTo(weighed(rolls, hasBroken), 7);
    });
  });

  const houseRules = exaltedHouseRules({ explode });

  it.each([
    { red: 10, black: 10, subtract: 0 },
    { red: 25, black: 1, subtract: 4 },
    { red: 999, black: 0, subtract: 0 },
    { red: 899, black: 100, subtract: 0 },
  ])('agree with seeded rolls of $red red and $black black', (pool) => {
    const rolls = seededRolls((dice) => rollCasualty(dice, pool, null, houseRules), 1500);
    const { distribution } = casualtyOdds(pool, null, houseRules);
    expect(gap(distribution, rolls, 'result')).toBeLessThan(luck(1500));
  });

  it('stay sound for any pool within the limits', () => {
    const pools = fc.record({ dice: fc.nat(999), share: fc.nat(100), subtract: fc.nat(1000) });
    fc.assert(
      fc.property(pools, fc.boolean(), ({ dice, share, subtract }, subtracts) => {
        const red = Math.round((dice * share) / 100);
        const pool = { red, black: dice - red, subtract: subtracts ? subtract : 0 };
        const odds = casualtyOdds(pool, ranks, houseRules);
        expectSound(odds.distribution);
        expect(odds.meanMenLost).toBeLessThanOrEqual(ranks.strength);
        expect(odds.destroyed).toBeGreaterThanOrEqual(0);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('list no multiple of ten, and say nothing of men without a strength', () => {
    const odds = casualtyOdds({ red: 3, black: 0, subtract: 0 }, null, houseRules);
    expect(odds.distribution.filter(({ value }) => value % 10 === 0)).toEqual([]);
    expect(odds).toMatchObject({ meanMenLost: null, destroyed: null, breaks: null });
  });
});

describe.each(OVERCOME.flatMap((overcome) => OBJECTIVE_BOTCH.map((botch) => [overcome, botch])))(
  'objective odds under %s and %s',
  (overcome, objectiveBotch) => {
    const houseRules = exaltedHouseRules({ overcome, objectiveBotch });
    const commander = { intelligence: 1, lore: 0 };
    const state = exalted.start({
      houseRules,
      armies: ['a', 'b'].map((key) => ({ key, strength: 1, commander, objective: 'Hold' })),
    });

    /** Plays the Objective phase until the army is done, and answers with that round. */
    function roundDone(dice, { dice: objectiveDice, ...track }, rounds) {
      let army = { ...state.armies[0], ...track, objectiveDice };
      for (let round = 1; round <= rounds; round++) {
        const roll = objectivePhase.roll(state, army, PRESS_ON, dice);
        [army] = objectivePhase.resolve(state, [{ army, order: PRESS_ON, roll }]).armies;
        if (army.achieved.length > 0) return round;
      }
      return Infinity;
    }

    it.each([
      ['one die', { dice: 1, progress: 1, difficulty: 3 }, 4],
      ['two dice', { dice: 2, progress: 2, difficulty: 4 }, 2],
      ['no dice', { dice: 0, progress: 0, difficulty: 2 }, 3],
      ['progress equal to the difficulty', { dice: 1, progress: 2, difficulty: 2 }, 3],
      ['progress past the difficulty', { dice: 1, progress: 9, difficulty: 2 }, 3],
      ['no difficulty', { dice: 1, progress: 0, difficulty: 0 }, 2],
    ])('equal every run of rolls with %s', (_name, track, rounds) => {
      const runs = everyRoll((dice) => roundDone(dice, track, rounds), track.dice * rounds);
      const expected = Array.from({ length: rounds }, (_, index) =>
        expect.closeTo(
          weighed(runs, (round) => round <= index + 1),
          11,
        ),
      );
      expect(objectiveOdds(track, rounds, houseRules).byRound).toEqual(expected);
    });

    it('agree with seeded rolls over a long race', () => {
      const track = { dice: 6, progress: 5, difficulty: 60 };
      const runs = seededRolls((dice) => roundDone(dice, track, 40), 1000);
      const gaps = objectiveOdds(track, 40, houseRules).byRound.map((chance, index) =>
        Math.abs(chance - weighed(runs, (round) => round <= index + 1)),
      );
      expect(Math.max(...gaps)).toBeLessThan(luck(1000));
    });

    it.each([0, 3, 12, 40, 1000])('only rise, from 0 to 1, at the limits with %d dice', (dice) => {
      const { byRound } = objectiveOdds({ dice, progress: 0, difficulty: 1000 }, 200, houseRules);
      expect(byRound).toHaveLength(200);
      expect(byRound.filter((chance, index) => !(chance >= (byRound[index - 1] ?? 0)))).toEqual([]);
      expect(byRound.at(-1)).toBeLessThanOrEqual(1);
    });
  },
);
