import { describe, expect, test } from '@jest/globals';
import { field, refusalOf, ROLL, sealRolls } from '../../../test/support/rules.js';

const strengths = (battle) => battle.state.armies.map(({ strength }) => strength);
const at = (target, roll) => [roll, { target }];

/** Allies `a` and `b` against `x`. */
const twoOnOne = (houseRules = undefined) =>
  field({ a: { side: 'north' }, b: { side: 'north' }, x: { strength: 1500 } }, houseRules);

describe('the target', () => {
  test('may be left out when there is one enemy', () => {
    const battle = sealRolls(twoOnOne(), { a: 100, b: 100, x: at('b', 100) });
    expect(battle.events('attack_rolled').map(({ target }) => target)).toEqual(['x', 'x', 'b']);
  });

  test.each([
    ['left out among several', 'x', {}, 'a or b'],
    ['an ally', 'a', { target: 'b' }, 'x'],
    ['the army itself', 'a', { target: 'a' }, 'x'],
    ['a stranger', 'a', { target: 'z' }, 'x'],
  ])('is refused when it is %s', (_name, key, order, legal) => {
    expect(refusalOf(() => twoOnOne().seal(key, { ...order, faces: [40] }))).toMatchObject({
      code: 'illegal_order',
      message: `target must be an enemy that is still fighting: ${legal}.`,
    });
  });

  test('must still be fighting', () => {
    const battle = twoOnOne().concede('b');
    expect(battle.bounds('x').targets).toEqual(['a']);
    expect(refusalOf(() => sealRolls(battle, { x: at('b', 40) })).code).toBe('illegal_order');
  });
});

describe('casualties', () => {
  test.each([
    ['a success inflicts half its own strength, rounded up', ROLL.success, 251, 250],
    ['a critical inflicts its whole strength', ROLL.critical, 501, 500],
    ['a failure inflicts none', ROLL.failure, 0, 0],
    ['a fumble inflicts none', ROLL.fumble, 0, 0],
  ])('%s', (_name, roll, dead, injured) => {
    const battle = field({ a: { strength: 1001 }, b: { strength: 1500 } });
    sealRolls(battle, { a: roll, b: ROLL.fumble });
    expect(battle.army('b')).toMatchObject({ dead, injured, strength: 1500 - dead - injured });
  });

  test('come from the strengths before the clash, and from the loser too', () => {
    const battle = sealRolls(field({ a: {}, b: { strength: 800 } }), { a: 50, b: 40 });
    expect(strengths(battle)).toEqual([600, 300]);
  });

  test('fall on the target only', () => {
    const battle = sealRolls(twoOnOne(), { a: 80, b: 80, x: at('a', 40) });
    expect(strengths(battle)).toEqual([250, 1000, 1500]);
  });

  test('are summed before they are split into dead and injured', () => {
    const allies = { side: 'north', strength: 2 };
    const battle = field({ a: allies, b: allies, x: {} });
    sealRolls(battle, { a: 40, b: 40, x: at('a', 80) });
    expect(battle.army('x')).toMatchObject({ dead: 1, injured: 1 });
  });

  test('are capped, and destroy even the winner of the engagement', () => {
    const battle = sealRolls(field({ a: { strength: 301 }, b: {} }), { a: 50, b: 40 });
    expect(battle.last('attack_rolled', 'a').engagement).toBe('won');
    expect(battle.army('a')).toMatchObject({ status: 'destroyed', dead: 151, injured: 150 });
    expect(battle.state.outcome).toEqual({ winner: 'b', reason: 'last_standing' });
    expect(battle.story.join(' ')).not.toContain('morale');
  });

  test.each([
    [1001, [40, 40], ['500 casualties', '500 casualties']],
    [900, [40, 40], ['a share of 900 casualties', 'a share of 900 casualties']],
    [400, [40, 100], ['400 casualties', 'no casualties']],
  ])('are never told as more than the %i men there were', (strength, [a, b], tolls) => {
    const battle = field({ a: { side: 'north' }, b: { side: 'north' }, x: { strength } });
    sealRolls(battle, { a, b, x: at('a', 100) });
    const told = battle.events('attack_rolled').map(({ summary }) => summary);
    expect(told.slice(0, 2)).toEqual(
      tolls.map((toll) => expect.stringContaining(`inflicting ${toll}.`)),
    );
  });

  test('that destroy everyone are a draw', () => {
    const battle = sealRolls(field(), { a: 2, b: 3 });
    expect(battle.state.outcome).toEqual({ winner: null, reason: 'last_standing' });
  });

  test.each([
    ['the winner of two successes', 50, 40, [1000, 500]],
    ['neither of a tie', 40, 40, [1000, 1000]],
    ['not a winner who failed', 70, 80, [1000, 1000]],
  ])('under winner_only come from %s', (_name, a, b, expected) => {
    const battle = sealRolls(field(undefined, { casualties: 'winner_only' }), { a, b });
    expect(strengths(battle)).toEqual(expected);
  });

  test('under winner_only need a win against the target, whatever happens elsewhere', () => {
    const battle = twoOnOne({ casualties: 'winner_only' });
    sealRolls(battle, { a: 20, b: 50, x: at('a', 40) });
    expect(strengths(battle)).toEqual([250, 1000, 1000]);
  });
});

describe('who checks morale', () => {
  test.each([
    ['the loser of two successes', 50, 40, undefined, '1/morale', ['b']],
    ['the higher of two failures', 90, 70, undefined, '1/morale', ['a']],
    ['nobody after a tie', 40, 40, undefined, '2/attack', ['a', 'b']],
    [
      'nobody if both fail indecisively',
      90,
      70,
      { bothFail: 'indecisive' },
      '2/attack',
      ['a', 'b'],
    ],
  ])('%s', (_name, a, b, houseRules, moment, awaited) => {
    expect(sealRolls(field(undefined, houseRules), { a, b }).turn).toEqual({ moment, awaited });
  });

  test.each([
    ['an attacker that lost, though it was not attacked', { a: 70, b: 90 }, ['b', 'x']],
    ['a target that lost to an army it did not attack', { a: 90, b: 70 }, ['a', 'x']],
    ['an army that lost twice, once', { a: 70, b: 75 }, ['x']],
  ])('%s', (_name, rolls, awaited) => {
    const battle = sealRolls(twoOnOne(), { ...rolls, x: at('a', 80) });
    expect(battle.turn).toEqual({ moment: '1/morale', awaited });
    expect(battle.events('attack_rolled')).toHaveLength(3);
  });

  test('not a loser that was destroyed', () => {
    const battle = sealRolls(twoOnOne(), { a: 80, b: 3, x: at('a', 3) });
    expect(battle.turn).toEqual({ moment: '2/attack', awaited: ['b', 'x'] });
  });
});

test('criticals: doubles reaches the battle', () => {
  const battle = sealRolls(field(undefined, { criticals: 'doubles' }), { a: 55, b: 3 });
  expect(strengths(battle)).toEqual([500, 0]);
});
