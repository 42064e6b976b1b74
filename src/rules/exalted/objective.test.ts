import { describe, expect, test } from '@jest/globals';
import { duel, refusalOf, repeat, scoring } from '../../../test/support/rules.js';

/** Both armies have an objective, three dice and three successes towards a difficulty of 6. */
const halfway = (houseRules) =>
  duel({ a: { objective: 'Hold' }, b: { objective: 'Pass' }, houseRules })
    .patch('a', { objectiveDice: 3, progress: 3 })
    .patch('b', { objectiveDice: 3, progress: 3 });

const rolling = (successes) => ({ objective: scoring(successes, 3) });

test("the track starts empty, against the opponent's bare Intelligence + Lore", () => {
  const b = { bonusDice: 5, commander: { intelligence: 5, lore: 4, virtues: { valor: 5 } } };
  const battle = duel({ a: { objective: 'Hold' }, b });
  expect(battle.army('a')).toMatchObject({ objectiveDice: 0, progress: 0, difficulty: 9 });
  expect(battle.army('b')).toMatchObject({ objective: null, difficulty: 6, achieved: [] });
});

describe('the Objective roll', () => {
  test('is of the whole pool, which is kept, and adds to progress', () => {
    const battle = halfway().round({ a: rolling(1) });
    expect(battle.army('a')).toMatchObject({ objectiveDice: 3, progress: 4 });
    expect(battle.round({ a: rolling(1) }).army('a').progress).toBe(5);
  });

  test("includes this round's new dice", () => {
    const plan = { tactics: scoring(2), conviction: { successes: 2 } };
    expect(halfway().round({ a: plan }, 'objective').bounds('a')).toEqual({ diceToRoll: 5 });
  });

  test('is not made without an objective, even one vetoed with dice in hand', () => {
    const battle = halfway().patch('a', { objective: null }).round();
    expect(battle.events('objective_rolled').map(({ army }) => army)).toEqual(['b']);
  });

  test.each([
    ['by default, a botch only adds nothing', undefined, [1, 2, 3], 3],
    ['lose_progress sets progress to zero on a botch', 'lose_progress', [1, 2, 3], 0],
    ['lose_progress spares a plain miss', 'lose_progress', [2, 2, 3], 3],
  ])('%s', (_name, objectiveBotch, faces, progress) => {
    const battle = halfway(objectiveBotch && { objectiveBotch });
    battle.round({ a: { objective: { faces } } });
    expect(battle.army('a')).toMatchObject({ progress, objectiveDice: 3 });
    expect(battle.last('objective_rolled', 'a').progress).toBe(progress);
  });
});

describe('designating', () => {
  test("is free in round 1's tactics order", () => {
    const tactics = { ...scoring(2), designate: 'Hold' };
    const battle = duel().round({
      a: { tactics, conviction: { successes: 2 }, objective: scoring(1, 2) },
    });
    expect(battle.army('a')).toMatchObject({ objective: 'Hold', objectiveDice: 2, progress: 1 });
    expect(battle.last('objective_designated')).toMatchObject({ army: 'a', objective: 'Hold' });
  });

  test('is refused in a later tactics order', () => {
    const order = { ...scoring(2), designate: 'Hold' };
    expect(refusalOf(() => duel().round().seal('a', order))).toMatchObject({
      code: 'illegal_order',
      faults: [{ field: 'designate' }],
    });
  });

  test.each([
    ['in new words', 'Burn the bridge'],
    ['even in the same words', 'Hold'],
  ])(
    "later replaces the roll and clears the track, this round's dice too, %s",
    (_name, designate) => {
      const battle = halfway().round({
        a: { tactics: scoring(2), conviction: { successes: 2 }, objective: { designate } },
      });
      expect(battle.army('a')).toMatchObject({
        objective: designate,
        objectiveDice: 0,
        progress: 0,
      });
      expect(battle.events('objective_rolled', 'a')).toEqual([]);
      expect(battle.last('objective_designated').summary).toBe(
        `a designated an objective: "${designate}". That cost this round's Objective roll, ` +
          'a pool of 5 dice and 3 successes of progress.',
      );
    },
  );

  test('takes no faces', () => {
    const objective = { designate: 'Flee', faces: repeat(3, 7) };
    expect(refusalOf(() => halfway().round({ a: { objective } })).code).toBe('bad_faces');
  });
});

describe('achieving', () => {
  test.each([
    ['falling short is not enough', undefined, [7, 7, 2], false],
    ['meeting the difficulty is', undefined, [7, 7, 7], true],
    ['under exceed, meeting it is not', 'exceed', [7, 7, 7], false],
    ['under exceed, passing it is', 'exceed', [7, 7, 10], true],
  ])('%s', (_name, overcome, faces, achieved) => {
    const battle = halfway(overcome && { overcome }).round({ a: { objective: { faces } } });
    expect(battle.state.outcome).toEqual(achieved ? { winner: 'a', reason: 'objective' } : null);
    expect(battle.events('objective_achieved')).toHaveLength(achieved ? 1 : 0);
  });

  test('lists the objective and clears its track', () => {
    const battle = halfway().round({ b: rolling(3) });
    expect(battle.army('b')).toMatchObject({
      achieved: ['Pass'],
      objective: null,
      objectiveDice: 0,
      progress: 0,
    });
  });

  test('by both armies in one round is a draw, whoever has more', () => {
    const battle = halfway().round({ a: rolling(3), b: { objective: { faces: [10, 10, 10] } } });
    expect(battle.state.outcome).toEqual({ winner: null, reason: 'objective' });
  });

  test('without objectiveEndsBattle lets play go on to another objective', () => {
    const battle = halfway({ objectiveEndsBattle: false })
      .round({ a: rolling(3) })
      .round({ a: { objective: { designate: 'Pursue' } } })
      .patch('a', { objectiveDice: 3, progress: 3 })
      .round({ a: rolling(3) });
    expect(battle.army('a').achieved).toEqual(['Hold', 'Pursue']);
    expect(battle.state).toMatchObject({ round: 4, outcome: null });
  });
});
