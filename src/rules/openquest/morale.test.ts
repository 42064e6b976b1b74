import { describe, expect, test } from '@jest/globals';
import { field, refusalOf, ROLL, sealRolls } from '../../../test/support/rules.js';

/** Army `b` has lost an engagement of two failures, and so no men. */
const beaten = (b = {}, houseRules = undefined) =>
  sealRolls(field({ a: {}, b }, houseRules), { a: 90, b: 99 });

describe.each([
  [
    'an army that can retreat',
    {},
    undefined,
    [
      ['critical', 'fighting', 'retreated', 0],
      ['success', 'retreated', 'retreated', 0],
      ['failure', 'routed', 'routed', 100],
      ['fumble', 'routed', 'routed', 100],
    ],
  ],
  [
    'an army with nowhere to go',
    { canRetreat: false },
    undefined,
    [
      ['critical', 'fighting', 'surrendered', 0],
      ['success', 'fighting', 'surrendered', 0],
      ['failure', 'surrendered', 'surrendered', 100],
      ['fumble', 'surrendered', 'surrendered', 100],
    ],
  ],
  [
    'a cornered army under fights_on',
    { canRetreat: false },
    { cornered: 'fights_on' },
    [
      ['success', 'fighting', 'surrendered', 0],
      ['failure', 'fighting', 'surrendered', 100],
      ['fumble', 'fighting', 'surrendered', 100],
    ],
  ],
  [
    'a free army under fights_on',
    {},
    { cornered: 'fights_on' },
    [['failure', 'routed', 'routed', 100]],
  ],
])('%s', (_name, b, houseRules, rows) => {
  test.each(rows)(
    'on a %s is %s, or %s without fightOn, and loses %i',
    (grade, bold, meek, lost) => {
      const after = (order) =>
        sealRolls(beaten(b, houseRules), { b: [ROLL[grade], order] }).army('b');
      const losses = { strength: 1000 - lost, lostInRout: lost, dead: 0, injured: 0 };
      expect(after({})).toMatchObject({ status: bold, ...losses });
      expect(after({ fightOn: false })).toMatchObject({ status: meek, ...losses });
    },
  );
});

describe('a rout', () => {
  test.each([
    [1, 0],
    [4, 0],
    [5, 1],
    [994, 99],
    [995, 100],
  ])('of %i men costs %i', (strength, lostInRout) => {
    expect(sealRolls(beaten({ strength }), { b: ROLL.failure }).army('b')).toMatchObject({
      lostInRout,
      strength: strength - lostInRout,
    });
  });

  test('takes its tenth from the survivors of the clash', () => {
    const battle = sealRolls(sealRolls(field(), { a: 40, b: 80 }), { b: ROLL.failure });
    expect(battle.army('b')).toMatchObject({ dead: 250, injured: 250, lostInRout: 50 });
    expect(battle.story.slice(-3)).toEqual([
      'b lost 50 men in the rout, leaving 450.',
      'b fled the field with 450 men.',
      'Victory for a in round 1: no enemy is left fighting.',
    ]);
  });
});

describe('the check', () => {
  test.each([
    ['Influence if it is higher', { influence: 70, performance: 50 }, {}, 'influence', 70],
    ['Performance if it is higher', { influence: 50, performance: 70 }, {}, 'performance', 70],
    ['the only skill, even at 0', { influence: null, performance: 0 }, {}, 'performance', 0],
    ['the skill named', { performance: 30 }, { skill: 'performance' }, 'performance', 30],
    ["the order's modifier", {}, { modifier: -15 }, 'influence', 45],
  ])('uses %s', (_name, commander, order, skill, target) => {
    const battle = sealRolls(beaten({ commander }), { b: [40, order] });
    expect(battle.last('morale_rolled')).toMatchObject({ skill, roll: { target } });
  });

  test("has none of the attack's modifiers", () => {
    const battle = sealRolls(beaten({ training: 1 }), { b: 40 });
    expect(battle.last('morale_rolled').roll.target).toBe(60);
  });

  test('follows the house rule on criticals', () => {
    expect(sealRolls(beaten({}, { criticals: 'doubles' }), { b: 44 }).moment).toBe('2/attack');
  });

  test('is refused with a skill that the commander lacks', () => {
    expect(
      refusalOf(() => sealRolls(beaten(), { b: [40, { skill: 'performance' }] })),
    ).toMatchObject({
      code: 'illegal_order',
      message: 'skill must be influence: the commander has no Performance.',
    });
  });

  test('is not for the winner', () => {
    expect(refusalOf(() => sealRolls(beaten(), { a: 40 })).code).toBe('not_awaited');
  });

  test('is not owed again in the next round', () => {
    const battle = sealRolls(sealRolls(beaten(), { b: ROLL.critical }), { a: 80, b: 80 });
    expect(battle.moment).toBe('3/attack');
  });
});

describe('the end', () => {
  const allBeaten = () =>
    sealRolls(field({ a: { side: 'north' }, b: { side: 'north' }, x: { strength: 1500 } }), {
      a: 70,
      b: 90,
      x: [80, { target: 'a' }],
    });

  test('waits while a side has an army fighting', () => {
    const battle = sealRolls(allBeaten(), { b: ROLL.success, x: ROLL.critical });
    expect(battle.turn).toEqual({ moment: '2/attack', awaited: ['a', 'x'] });
  });

  test('goes to the last side with a fighting army', () => {
    const battle = sealRolls(allBeaten(), { b: ROLL.failure, x: ROLL.success });
    expect(battle.state.outcome).toEqual({ winner: 'north', reason: 'last_standing' });
  });

  test('is a draw if every army leaves at once', () => {
    const battle = allBeaten().concede('a');
    sealRolls(battle, { b: ROLL.success, x: ROLL.success });
    expect(battle.state.outcome).toEqual({ winner: null, reason: 'last_standing' });
  });
});
