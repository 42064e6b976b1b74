import { describe, expect, test } from '@jest/globals';
import { duel, refusalOf, scoring } from '../../../test/support/rules.js';

const UNREVEALED = { valor: null, conviction: null, black: null, subtract: null, temperance: null };
const four = { tactics: scoring(4) };

test('a round goes through the four Virtues, then casualties, then objectives', () => {
  const { openings } = duel().round({ a: four, b: four });
  expect(openings.map((state) => `${state.round}/${state.phase}`)).toEqual([
    '1/tactics',
    '1/valor',
    '1/conviction',
    '1/compassion',
    '1/temperance',
    '1/casualty',
    '1/objective',
    '2/tactics',
  ]);
});

test('both allocations are revealed together, and leave less for the next', () => {
  const battle = duel().round({ a: four, b: four }, 'valor').seal('a', { successes: 3 });
  expect(battle.army('a')).toMatchObject({ unallocated: 4, allocation: UNREVEALED });

  battle.seal('b', { successes: 1 });
  expect(battle.events('allocation_revealed')).toMatchObject([
    { army: 'a', virtue: 'valor', successes: 3, unallocated: 1 },
    { army: 'b', virtue: 'valor', successes: 1, unallocated: 3 },
  ]);
  expect([battle.bounds('a'), battle.bounds('b')]).toEqual([
    { min: 0, max: 1 },
    { min: 0, max: 3 },
  ]);
});

test('an allocation left out is 0, but Temperance takes all that is left', () => {
  expect(duel().round({ a: four }, 'casualty').army('a')).toMatchObject({
    unallocated: 0,
    allocation: { valor: 0, conviction: 0, black: 0, subtract: 0, temperance: 4 },
  });
});

test("unspent successes are lost at the round's end", () => {
  const battle = duel().round({ a: { ...four, temperance: { successes: 1 } } }, 'objective');
  expect(battle.last('allocation_revealed', 'a').summary).toBe(
    'a put 1 success into Temperance. That leaves 3 unspent.',
  );
  expect(battle.round().army('a')).toMatchObject({
    successes: null,
    unallocated: null,
    channel: null,
    allocation: UNREVEALED,
  });
  expect(battle.round({ a: { tactics: scoring(1) } }, 'valor').bounds('a').max).toBe(1);
});

test.each([
  ['valor', { successes: 5 }, 'successes'],
  ['conviction', { successes: 5 }, 'successes'],
  ['compassion', { black: 3, subtract: 2 }, 'black'],
  ['compassion', { subtract: 5 }, 'subtract'],
  ['temperance', { successes: 5 }, 'successes'],
])('in %s, %j of four successes is refused', (phase, order, field) => {
  const refusal = refusalOf(() => duel().round({ a: four }, phase).seal('a', order));
  expect(refusal).toMatchObject({ code: 'illegal_order', faults: [{ field }] });
  expect(refusal.message).toContain('must be from 0 to 4, not 5');
});

describe('Conviction', () => {
  const contest = (conviction, temperance) => ({
    a: { ...four, conviction: { successes: conviction } },
    b: { ...four, temperance: { successes: temperance } },
  });
  const holding = () => duel({ a: { objective: 'Hold' } });

  test('does nothing before Temperance is revealed', () => {
    expect(holding().round(contest(3, 0), 'temperance').army('a').objectiveDice).toBe(0);
  });

  test.each([
    ['unopposed', 3, 0, 3],
    ["less the opponent's Temperance", 3, 1, 2],
    ['never under zero', 1, 4, 0],
  ])('grows the Objective pool, %s', (_name, conviction, temperance, dice) => {
    expect(holding().round(contest(conviction, temperance)).army('a').objectiveDice).toBe(dice);
  });

  test('of earlier rounds is safe from Temperance, and adds up', () => {
    const battle = holding().round(contest(2, 0)).round(contest(0, 4));
    expect(battle.army('a').objectiveDice).toBe(2);
    expect(battle.round(contest(1, 0)).army('a').objectiveDice).toBe(3);
  });

  test('gains no dice for an army with no objective', () => {
    expect(duel().round(contest(3, 0)).army('a').objectiveDice).toBe(0);
  });

  test('stops growing the pool at 1,000 dice', () => {
    const battle = holding().patch('a', { objectiveDice: 999 }).round(contest(3, 0), 'casualty');
    expect(battle.army('a').objectiveDice).toBe(1000);
  });
});
