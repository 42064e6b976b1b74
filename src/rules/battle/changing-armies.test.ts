import { describe, expect, test } from '@jest/globals';
import {
  Battle,
  duel,
  field,
  openQuestArmy,
  range,
  refusalOf,
  ROLL,
  scoring,
  sealRolls,
} from '../../../test/support/rules.js';
import { sequelOf } from './sequel.js';

describe('an army that joins', () => {
  test('fights from the open attack phase, in which sealed orders stand', () => {
    const battle = sealRolls(field(), { a: 40 }).join(openQuestArmy('c', { side: 'b' }));
    expect(battle.awaited).toEqual(['b', 'c']);
    expect(battle.last().summary).toBe('c joined the battle with 1,000 men, for b.');
  });

  test('is told as joining its ally by name', () => {
    const battle = field({ a: {}, b: { name: 'Gauls' } }).join(openQuestArmy('c', { side: 'b' }));
    expect(battle.last().summary).toBe('c joined the battle with 1,000 men, for Gauls.');
  });

  test('in a morale phase fights from the next attack', () => {
    const battle = sealRolls(field(), { a: ROLL.success, b: ROLL.failure });
    expect(battle.join(openQuestArmy('c')).awaited).toEqual(['b']);
    expect(sealRolls(battle, { b: ROLL.failure }).turn).toEqual({
      moment: '2/attack',
      awaited: ['a', 'c'],
    });
  });

  test('is gone after a rewind to before it', () => {
    const battle = field().join(openQuestArmy('c', { heroes: [{ key: 'owl' }] }));
    const { state } = battle.propose('owl').rewind(1, 'attack');
    expect(state).toEqual({ ...field().state, careers: [] });
  });

  const crowd = Object.fromEntries(range(1, 32).map((number) => [`x${number}`, {}]));

  test.each([
    ['a used key', field(), openQuestArmy('a'), 'key'],
    ['a side spelt another way', field(), openQuestArmy('c', { side: 'A' }), 'side'],
    ['a full field', field(crowd), openQuestArmy('c'), undefined],
  ])('is refused for %s', (_name, battle, army, faulty) => {
    const { code, faults } = refusalOf(() => battle.join(army));
    expect([code, faults[0]?.field]).toEqual(['invalid_input', faulty]);
  });
});

describe('the sequel', () => {
  const next = (battle, recovered = 0) => sequelOf(battle.ruleset, battle.state, recovered);

  test('holds those neither destroyed nor taken, with some of their injured back', () => {
    const armies = {
      a: { fortifications: true, training: 2 },
      b: {},
      c: {},
      d: { status: 'surrendered' },
    };
    const battle = field(armies)
      .patch('a', { losses: 103 })
      .patch('c', { losses: 1000 })
      .concede('b');

    expect(next(battle).armies).toMatchObject([{ key: 'a', strength: 897 }, { key: 'b' }]);
    expect(new Battle(battle.ruleset, next(battle, 50)).army('a')).toMatchObject({
      strength: 922,
      startingStrength: 922,
      injured: 0,
      training: 2,
      fortifications: false,
    });
  });

  test('keeps heroes, rules and what a commander has left to spend', () => {
    const commander = { willpower: 3, virtues: { valor: 1 } };
    const a = { commander, objective: 'Hold', heroes: [{ key: 'jade' }] };
    const battle = duel({ a, houseRules: { preset: 'pitched' }, bonuses: 'ruled' });
    battle.seal('a', { channel: 'valor', ...scoring(0, 7) }).round();
    const sequel = new Battle(battle.ruleset, next(battle));

    expect(sequel.state).toMatchObject({ houseRules: battle.state.houseRules, bonuses: 'ruled' });
    expect(sequel.army('a')).toMatchObject({
      strength: 4950,
      objective: null,
      heroes: [{ key: 'jade', name: 'jade' }],
      commander: { willpower: 2, channels: { valor: 0 } },
    });
  });
});
