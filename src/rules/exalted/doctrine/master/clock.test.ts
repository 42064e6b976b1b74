import { describe, expect, it } from '@jest/globals';
import { duel, range, repeat } from '../../../../../test/support/rules.js';
import { SeededDice } from '../../../dice/seeded.js';
import { ranksOf } from '../../casualty-phase.js';
import { casualtyOdds } from '../../odds/casualty.js';
import { rollPool } from '../../pool.js';
import { HORIZON, raceValue } from './clock.js';
import { objectiveClocks } from './objective-clock.js';
import { SurvivalClocks } from './survival-clock.js';

const NEVER = HORIZON;
const strikingIn = (round) => Float64Array.from(range(0, HORIZON - 1), (at) => Number(at < round));

/** The race's value, given the round in which each clock strikes. */
function raceOf(
  [own, enemy, ...objectives],
  { rounds = HORIZON, frailty = 0, enemyFrailty = 0 } = {},
) {
  const [first, second] = [own, enemy].map((round) => ({
    standing: strikingIn(round),
    overshoot: Float64Array.from(range(0, HORIZON - 1), (at) => Number(at === round)),
  }));
  return raceValue(first, second, ...objectives.map(strikingIn), { rounds, frailty, enemyFrailty });
}

describe('the race of four clocks', () => {
  it.each([
    ['nothing happens', [NEVER, NEVER, NEVER, NEVER], 0],
    ['the enemy falls first', [3, 2, NEVER, NEVER], 1],
    ['both fall together', [2, 2, 5, NEVER], 0],
    ["the enemy's objective comes first", [NEVER, 4, 3, 2], -1],
    ['both objectives come together', [NEVER, 4, 1, 1], 0],
    ['the army falls in the round of its objective', [2, NEVER, 2, NEVER], -1],
  ])('where %s is worth %j: %d', (_name, rounds, value) => {
    expect(raceOf(rounds)).toBe(value);
  });

  it("counts nothing past the battle's last round", () => {
    expect(raceOf([NEVER, 2, NEVER, NEVER], { rounds: 2 })).toBe(0);
  });

  it('favours whichever of two armies that break together is likely the less far past', () => {
    expect(raceOf([2, 2, NEVER, NEVER], { frailty: 1, enemyFrailty: 3 })).toBe(0.5);
  });
});

describe("an army's survival", () => {
  const clocksOf = (battle) => new SurvivalClocks(battle.state, battle.army('a'));

  it.each([
    [30, {}],
    [120, {}],
    [5000, {}],
    [300, { preset: 'pitched' }],
    [5000, { preset: 'pitched', breakingPoint: 9, explode: 'before_discards' }],
  ])('of %d men under %j begins with the exact Casualty odds', (strength, houseRules) => {
    const battle = duel({ a: { strength }, b: { strength: 900 }, houseRules });
    const { split, standing, meanResult } = clocksOf(battle).against(4, 2);
    const ranks = ranksOf(battle.state, battle.army('a'));
    const { breaks, mean } = casualtyOdds({ red: 4, ...split }, ranks, battle.state.houseRules);
    expect(standing[0]).toBeCloseTo(1 - breaks, 7);
    expect(meanResult).toBeCloseTo(mean, 7);
  });

  it('is best served by black dice, until any loss would break it', () => {
    const splitAt = (strength) => clocksOf(duel({ a: { strength } })).against(3, 5).split;
    expect(splitAt(5000).black).toBeGreaterThan(splitAt(10).black);
  });

  it('goes on by the white die alone', () => {
    // Forty men live while the results total 3 or less: 3 rolls of one die, 3 of two, 1 of three.
    const { standing } = clocksOf(duel({ a: { strength: 40 } })).against(0, 0);
    const chances = [0.3, 0.03, 0.001, 0].map((chance) => expect.closeTo(chance, 9));
    expect([...standing.subarray(0, 4)]).toEqual(chances);
  });
});

describe("an objective's clock", () => {
  const a = { objective: 'Hold', objectiveDice: 1, progress: 2, bonusDice: 1 };
  const clockOf = (battle, gained) => objectiveClocks(battle.state, battle.army('a'))(gained);

  it.each([
    [{}, 6],
    [{ overcome: 'exceed', objectiveBotch: 'lose_progress' }, 7],
  ])('under %j agrees with rolling it out', (houseRules, needed) => {
    const trials = 4000;
    const dice = new SeededDice('race', 'roll');
    const unfinished = repeat(HORIZON, 0);
    for (let trial = 0; trial < trials; trial++) {
      let [pool, progress] = [2, 2];
      for (let round = 0; round < HORIZON; round++) {
        const { successes, botch } = rollPool(dice, pool, 0);
        progress = botch && houseRules.objectiveBotch ? 0 : progress + successes;
        if (progress >= needed) break;
        unfinished[round] += 1 / trials;
        pool += Math.max(0, rollPool(dice, 7, 0).successes - rollPool(dice, 6, 0).successes);
      }
    }
    const clock = clockOf(duel({ a, houseRules }), 1);
    const errors = unfinished.map((chance, round) => Math.abs(chance - clock[round]));
    expect(Math.max(...errors)).toBeLessThan(0.025);
  });

  it.each([
    ['there is no objective', duel()],
    ['objectives end no battle', duel({ a, houseRules: { objectiveEndsBattle: false } })],
  ])('never strikes where %s', (_name, battle) => {
    expect([...clockOf(battle, 30)]).toEqual(repeat(HORIZON, 1));
  });
});
