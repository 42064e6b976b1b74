import { describe, expect, it } from '@jest/globals';
import { DiceCup } from '../../dice/cup.js';
import { sum } from '../../lists.js';
import { checkOf } from '../check.js';
import { rollClash } from '../clash.js';
import { BOTH_FAIL, CRITICALS, openQuestHouseRules } from '../house-rules.js';
import { checkOdds, opposedOdds } from './check.js';
import { clashOdds } from './clash.js';
import { oppose } from '../opposed.js';

const ROLLS = Array.from({ length: 100 }, (_, index) => index + 1);
const PAIRS = ROLLS.flatMap((first) => ROLLS.map((second) => [first, second]));

describe('check odds', () => {
  it.each([
    ['tenth', 65, 0, [0.07, 0.58, 0.34, 0.01]],
    ['tenth', 90, 50, [0.14, 0.85, 0, 0.01]],
    ['tenth', 20, -50, [0, 0, 0.99, 0.01]],
    ['tenth', 500, 1000, [0.99, 0, 0, 0.01]],
    ['doubles', 65, 0, [0.05, 0.6, 0.3, 0.05]],
    ['doubles', 20, -50, [0, 0, 0.9, 0.1]],
  ])('under %s, for skill %d and modifier %d', (criticals, skill, modifier, expected) => {
    const odds = checkOdds({ skill, modifier }, { criticals });
    expect([odds.critical, odds.success, odds.failure, odds.fumble]).toEqual(expected);
  });
});

describe.each(CRITICALS.flatMap((criticals) => BOTH_FAIL.map((both) => [criticals, both])))(
  'opposed odds under %s and %s',
  (criticals, bothFail) => {
    const houseRules = openQuestHouseRules({ criticals, bothFail });

    it.each([
      ['equals', [50, 0], [50, 0]],
      ['an edge', [45, 25], [60, -25]],
      ['a Master and a mere high target', [110, 0], [95, 25]],
      ['two lost causes', [0, 0], [10, -50]],
    ])('equal every pair of rolls between %s', (_name, first, second) => {
      const winners = PAIRS.map(([a, b]) =>
        oppose(checkOf(a, ...first, houseRules), checkOf(b, ...second, houseRules), houseRules),
      );
      const share = (winner) => winners.filter((one) => one === winner).length / PAIRS.length;
      const attempts = [first, second].map(([skill, modifier]) => ({ skill, modifier }));
      expect(opposedOdds(attempts, houseRules)).toMatchObject({
        wins: [share(0), share(1)],
        draw: share(null),
      });
    });
  },
);

describe('clash odds', () => {
  const legion = { key: 'legion', strength: 1001, commander: { tactics: 60, influence: 55 } };
  const horde = { key: 'horde', strength: 1400, commander: { tactics: 45, performance: 70 } };

  function clashOn(setup, attacks, morale) {
    const orders = setup.armies.map(({ key }, index) => {
      const given = setup.orders?.find(({ army }) => army === key);
      return {
        army: key,
        attack: { ...given?.attack, faces: [attacks[index]] },
        morale: { ...given?.morale, faces: [morale] },
      };
    });
    return rollClash({ ...setup, orders }, new DiceCup(() => 'unused'));
  }

  /** Every pair of tactics rolls, then every morale roll after each distinct result of those. */
  function everyClash(setup) {
    const groups = new Map();
    for (const pair of PAIRS) {
      const { attacks } = clashOn(setup, pair, 1);
      const key = attacks.map(({ inflicted, engagement }) => `${inflicted} ${engagement}`).join();
      groups.set(key, { pair, ways: (groups.get(key)?.ways ?? 0) + 1 });
    }
    return [...groups.values()].flatMap(({ pair, ways }) =>
      ROLLS.map((morale) => ({ clash: clashOn(setup, pair, morale), ways })),
    );
  }

  it.each([
    ['the default rules', { armies: [legion, horde] }],
    [
      'the pitched preset, with one army near its breaking point and one with its own',
      {
        armies: [
          { ...legion, startingStrength: 1150 },
          { ...horde, breakingPoint: 10 },
        ],
        houseRules: { preset: 'pitched' },
      },
    ],
    [
      'every other house rule, with orders and a cornered army',
      {
        armies: [
          { ...legion, fortifications: true, canRetreat: false },
          { ...horde, strength: 2002, specialForces: ['Cavalry'] },
        ],
        orders: [
          { army: 'horde', attack: { heroics: ['A night march'] }, morale: { fightOn: false } },
          { army: 'legion', morale: { modifier: -20 } },
        ],
        houseRules: {
          criticals: 'doubles',
          casualties: 'winner_only',
          bothFail: 'indecisive',
          cornered: 'fights_on',
        },
      },
    ],
  ])('equal every roll under %s', (_name, setup) => {
    const clashes = everyClash(setup);
    const meanOf = (worth) => sum(clashes.map(({ clash, ways }) => ways * worth(clash))) / 1e6;
    const odds = clashOdds(setup);

    odds.armies.forEach(({ key, meanStrength, statuses }, index) => {
      expect(meanStrength).toBeCloseTo(
        meanOf(({ armies }) => armies[index].strength),
        9,
      );
      expect(sum(statuses.map(({ probability }) => probability))).toBeCloseTo(1, 12);
      for (const { status, probability } of statuses) {
        expect(probability).toBe(meanOf(({ armies }) => armies[index].status === status));
      }
      expect(odds.wins[index]).toBe(meanOf(({ outcome }) => outcome?.winner === key));
      expect(odds.checksMorale[index]).toBe(meanOf(({ morale }) => morale[0]?.army === key));
      const hasBroken = ({ strength, lostInRout, breaksAt }) => strength + lostInRout <= breaksAt;
      expect(odds.breaks[index]).toBe(meanOf(({ armies }) => hasBroken(armies[index])));
    });
    expect(odds.draw).toBe(meanOf(({ outcome }) => outcome?.winner === null));
    expect(odds.undecided).toBe(meanOf(({ outcome }) => outcome === null));
  });

  it('are those before any die falls, whatever faces the orders bring', () => {
    const armies = [legion, horde];
    const orders = [{ army: 'legion', attack: { faces: [1] }, morale: { faces: [100] } }];
    expect(clashOdds({ armies, orders })).toEqual(clashOdds({ armies }));
  });

  it.each([
    ['a third army', { armies: [legion, horde, { ...horde, key: 'more' }] }, /exactly 2.*forecast/],
    ['two allies', { armies: [legion, { ...horde, side: 'legion' }] }, /two sides/],
    [
      'an order that the roll would refuse',
      { armies: [legion, horde], orders: [{ army: 'horde', morale: { skill: 'influence' } }] },
      /has no Influence/,
    ],
  ])('refuse %s', (_name, setup, message) => {
    expect(() => clashOdds(setup)).toThrow(message);
  });
});
