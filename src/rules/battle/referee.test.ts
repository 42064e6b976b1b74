import { describe, expect, test } from '@jest/globals';
import { duel, field, refusalOf, scoring, sealRolls } from '../../../test/support/rules.js';

const SERVER = { dice: 'server' };

describe('a patch', () => {
  test('changes only what it names, and logs it', () => {
    const battle = duel({ a: { commander: { virtues: { valor: 2 } } } }).round();
    const before = battle.army('a');
    battle.patch('a', { strength: 6000, commander: { virtues: { valor: 4 } } }, 'Reinforcements');

    const virtues = { ...before.commander.virtues, valor: 4 };
    expect(battle.army('a')).toEqual({
      ...before,
      strength: 6000,
      commander: { ...before.commander, virtues },
    });
    expect(battle.last('army_changed').summary).toBe(
      'The game master changed a: its men from 4,950 to 6,000 and Valor from 2 to 4. ' +
        'Note: "Reinforcements"',
    );
  });

  test('restores a default with null', () => {
    const a = { name: 'Rome', canRetreat: false, training: 2, specialForces: ['mages'] };
    const patch = { name: null, canRetreat: null, training: null, specialForces: null };
    expect(field({ a, b: {} }).patch('a', patch).army('a')).toEqual(field().army('a'));
  });

  test('refills channels to the dots with null', () => {
    const battle = duel({ a: { commander: { virtues: { valor: 3 }, channels: { valor: 0 } } } });
    battle.patch('a', { commander: { channels: null } });
    expect(battle.army('a').commander.channels.valor).toBe(3);
  });

  test("moves the opponent's difficulty with the commander's Lore", () => {
    expect(
      duel()
        .patch('a', { commander: { lore: 5 } })
        .army('b').difficulty,
    ).toBe(8);
  });

  test("unseals that army's order, and leaves another's that is still legal", () => {
    const battle = duel().seal('a', scoring(1)).patch('b', { strength: 10 });
    expect(battle.awaited).toEqual(['b']);
    expect(battle.patch('a', { strength: 10 }).awaited).toEqual(['a', 'b']);
    expect(battle.events('army_changed').map(({ unsealed }) => unsealed)).toEqual([[], ['a']]);
  });

  test.each([{}, { name: 'Rome' }, { commander: { name: 'Scipio' } }, { strength: 5000 }])(
    'of %j bears on no order, and unseals none',
    (patch) => {
      expect(duel().seal('a', scoring(1)).patch('a', patch, 'A note').awaited).toEqual(['b']);
    },
  );

  test("is told in the game's words", () => {
    const patch = { canRetreat: false, specialForces: ['mages'], commander: { tactics: 75 } };
    expect(field().patch('a', patch).last().summary).toBe(
      'The game master changed a: Military Tactics from 60 to 75, its special forces from none ' +
        'to "mages" and it no longer has a way of retreat.',
    );
  });

  test("unseals another army's order that it makes illegal", () => {
    const battle = duel({ houseRules: { sizeBonus: 'die_per_doubling' } }).seal('a', scoring(1));
    expect(battle.patch('b', { strength: 2500 }).awaited).toEqual(['a', 'b']);
  });

  test('reveals a phase in which it leaves nobody to wait for', () => {
    const battle = duel()
      .round({}, 'casualty')
      .seal('b', { faces: [1] });
    expect(battle.patch('a', SERVER).moment).toBe('1/objective');
  });

  test.each([
    ['of an unknown army', () => field().patch('z', {}), 'not_found'],
    ['after the end', () => field().concede('a').patch('b', {}), 'battle_finished'],
    [
      'that leaves no morale skill',
      () => field().patch('a', { commander: { influence: null } }),
      'invalid_input',
    ],
  ])('%s is refused', (_name, command, code) => {
    expect(refusalOf(command).code).toBe(code);
  });
});

describe('men gained or lost', () => {
  test('reinforcements join the army as it then is, and move its breaking point', () => {
    const battle = duel({ houseRules: { preset: 'pitched' } }).round();
    expect(battle.patch('a', { reinforcements: 1000 }).army('a')).toMatchObject({
      strength: 5950,
      startingStrength: 6000,
      breaksAt: 4500,
    });
    expect(battle.last()).toMatchObject({
      summary: 'a gained 1,000 men, making 5,950.',
      reinforcements: 1000,
      losses: null,
      strength: 5950,
    });
  });

  test('losses in OpenQuest are half dead and half injured, as any casualties', () => {
    expect(field().patch('a', { losses: 101 }).army('a')).toMatchObject({
      strength: 899,
      startingStrength: 1000,
      dead: 51,
      injured: 50,
    });
  });

  test.each([duel, field])('losses can destroy an army and end the battle', (start) => {
    const battle = start();
    const { strength } = battle.army('a');
    expect(battle.patch('a', { losses: 9999 }).events().slice(1)).toMatchObject([
      { type: 'army_changed', losses: strength, strength: 0 },
      { type: 'army_left', status: 'destroyed' },
      { type: 'battle_finished', winner: 'b' },
    ]);
  });

  test('every aimed order is given back when losses destroy an army', () => {
    const battle = field({ a: {}, b: {}, c: {}, d: {} });
    sealRolls(battle, { b: [40, { target: 'a' }], c: [40, { target: 'b' }] });
    expect(battle.patch('a', { losses: 1000 }).awaited).toEqual(['b', 'c', 'd']);
  });

  const three = () => field({ a: {}, b: {}, c: {} });

  test('an army that left with men rallies, and is awaited again', () => {
    const battle = sealRolls(three().concede('a'), { b: 40 }).patch('a', { status: 'fighting' });
    expect(battle.awaited).toEqual(['a', 'c']);
  });

  test.each([{ strength: 5000 }, { reinforcements: 5 }, { losses: 5 }, { status: 'fighting' }])(
    'a destroyed army refuses %j',
    (patch) => {
      const battle = three().patch('a', { losses: 1000 });
      expect(refusalOf(() => battle.patch('a', patch))).toMatchObject({
        code: 'illegal_order',
        message: expect.stringContaining('nothing is left of a'),
      });
    },
  );

  test.each([
    [{ strength: 5, losses: 5 }, 'losses'],
    [{ reinforcements: 5, losses: 5 }, 'losses'],
    [{ reinforcements: 100_000_000 }, 'reinforcements'],
  ])('%j is refused', (patch, field) => {
    expect(refusalOf(() => duel().patch('a', patch)).faults).toMatchObject([{ field }]);
  });
});

describe('a ruling', () => {
  test.each([
    ['a', 'Victory for a in round 1, by the game master\'s ruling. Note: "Night falls"'],
    [null, 'A draw in round 1, by the game master\'s ruling. Note: "Night falls"'],
  ])('for %s ends the battle', (winner, summary) => {
    const battle = duel().rule(winner, 'Night falls');
    expect(battle.state.outcome).toEqual({ winner, reason: 'ruling' });
    expect(battle.last('battle_finished').summary).toBe(summary);
  });

  test('names a side, not an army', () => {
    const battle = field({ a: { side: 'north' }, b: {} });
    expect(refusalOf(() => battle.rule('a')).message).toContain('north or b');
    expect(battle.rule('north').state.outcome.winner).toBe('north');
  });

  test('may be repeated, but not changed', () => {
    const battle = duel().rule('a').rule('a');
    expect(battle.events('battle_finished')).toHaveLength(1);
    expect(refusalOf(() => battle.rule('b')).code).toBe('battle_finished');
  });
});

describe('a rewind', () => {
  test('undoes everything since the phase opened, the end included, and keeps the log', () => {
    const battle = duel().round();
    const opening = battle.state;
    const logged = battle.events().length;
    battle.patch('a', { strength: 900 }).round().concede('b').rewind(2, 'tactics');

    expect(battle.state).toEqual(opening);
    expect(battle.events('battle_finished')).toHaveLength(1);
    expect(battle.events().at(-1)).toMatchObject({ type: 'rewound', undoesFrom: logged + 1 });
  });

  test('to the open phase unseals its orders', () => {
    expect(sealRolls(field(), { a: 40 }).rewind(1, 'attack').awaited).toEqual(['a', 'b']);
  });

  test('does not change the dice', () => {
    const battle = duel({ a: SERVER, b: SERVER }).round();
    const first = battle.state;
    expect(battle.rewind(1, 'tactics').round().state).toEqual(first);
  });

  test('to a phase that awaits nobody plays on to one that does', () => {
    const battle = duel({ a: SERVER, b: SERVER }).round().rewind(1, 'casualty');
    expect(battle.moment).toBe('1/objective');
  });
});

test("no patch takes an army's men and losses past what GraphQL can count", () => {
  const patch = (strength) => () => field().patch('a', { strength, dead: 1_999_999_000 });
  expect(patch(1000)).not.toThrow();
  expect(refusalOf(patch(1001))).toMatchObject({
    code: 'invalid_input',
    faults: [{ field: 'strength' }],
  });
});
