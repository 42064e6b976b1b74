import { describe, expect, test } from '@jest/globals';
import { duel, field, refusalOf, scoring, sealRolls } from '../../../test/support/rules.js';
import { SeededDice } from '../dice/seeded.js';

const SERVER = { dice: 'server' };
const four = { tactics: scoring(4) };
const inValor = () => duel().round({ a: four, b: four }, 'valor');
const seals = (battle) =>
  battle.events('order_sealed').flatMap(({ phase, by }) => (phase === 'valor' ? [by] : []));

describe('sealing', () => {
  test('shows that an army has sealed, and never what', () => {
    const [meek, bold] = [0, 4].map((successes) => inValor().seal('a', { successes }));
    expect(bold.awaited).toEqual(['b']);
    expect([bold.state, bold.events(), bold.standing]).toEqual([
      meek.state,
      meek.events(),
      meek.standing,
    ]);
  });

  test('again replaces the order', () => {
    const battle = inValor().seal('a', { successes: 4 }).seal('a', { successes: 1 }).seal('b');
    expect(battle.army('a').allocation.valor).toBe(1);
  });

  test.each([
    ['an army replacing its own order makes no event', ['army', 'army'], ['army']],
    ["the game master's order always does", ['army', 'gm', 'gm'], ['army', 'gm', 'gm']],
    ["so does an army replacing the game master's", ['gm', 'army', 'army'], ['gm', 'army']],
  ])('%s', (_name, roles, logged) => {
    const battle = inValor();
    roles.forEach((by, successes) => battle.seal('a', { successes }, by));
    expect(seals(battle)).toEqual(logged);
  });

  test.each([
    ['for an unknown army', () => duel().seal('z'), 'not_found'],
    [
      'for an army under a doctrine',
      () => duel({ a: { doctrine: 'valor' } }).seal('a'),
      'not_awaited',
    ],
    ['after the end', () => duel().rule(null).seal('a', scoring(1)), 'battle_finished'],
    ['without faces on table dice', () => duel().seal('a'), 'bad_faces'],
    ['with faces on server dice', () => duel({ a: SERVER }).seal('a', scoring(1)), 'bad_faces'],
  ])('is refused %s', (_name, command, code) => {
    expect(refusalOf(command).code).toBe(code);
  });

  test('a refused order changes nothing, not even the one it would replace', () => {
    const battle = inValor().seal('a', { successes: 2 });
    const before = battle.snapshot;
    expect(refusalOf(() => battle.seal('a', { successes: 5 })).code).toBe('illegal_order');
    expect(battle.snapshot).toEqual(before);
  });

  test('an undefined field is one left out', () => {
    const battle = inValor().seal('a', { successes: undefined }).seal('b');
    expect(battle.army('a').allocation.valor).toBe(0);
  });
});

describe('the service seals', () => {
  const withNothingToSpend = () => duel().round({ b: four }, 'valor');

  test('an allocation with one legal order, and makes no event of it', () => {
    const battle = withNothingToSpend();
    expect(battle.awaited).toEqual(['b']);
    expect(seals(battle)).toEqual([]);
  });

  test('so that sending the same order does nothing, and any other is illegal', () => {
    const battle = withNothingToSpend();
    const before = battle.snapshot;
    expect(battle.seal('a', { successes: 0 }).snapshot).toEqual(before);
    expect(refusalOf(() => battle.seal('a', { successes: 1 })).code).toBe('illegal_order');
    expect(seals(battle.seal('a', {}, 'gm'))).toEqual(['gm']);
  });

  test('a Casualty roll on server dice, but not on table dice', () => {
    expect(duel({ a: SERVER }).round({}, 'casualty').awaited).toEqual(['b']);
  });

  test('nothing else: an army with no dice to roll may still designate', () => {
    expect(duel({ a: SERVER, b: SERVER }).round({}, 'objective').awaited).toEqual(['a', 'b']);
  });
});

test('each server roll has a stream of its own, named by round, phase and army', () => {
  const battle = duel({ a: SERVER, b: SERVER, seed: 'zama' }).round().round();
  const rolls = [...battle.events('tactics_rolled'), ...battle.events('casualties_rolled')];
  expect(rolls).toHaveLength(8);
  for (const event of rolls) {
    const { faces } = battle.ruleset.drawOf(event);
    const dice = new SeededDice('zama', `${event.round}/${event.phase}/${event.army}`);
    expect(faces).toEqual(dice.roll(faces.length, 10));
    expect(event.dice).toBe('server');
  }
});

describe('an order for a phase that is not open', () => {
  const played = () => duel().round({ a: { ...four, valor: { successes: 1 } } }, 'objective');

  test.each([
    ['as it was sent', 'valor', 'a', { successes: 1 }],
    ['with its defaults spelled out', 'compassion', 'a', { black: 0, subtract: 0 }],
    ['with the default of its own moment', 'temperance', 'a', { successes: 3 }],
    ['with that default left out', 'temperance', 'a', {}],
    ['with its faces', 'tactics', 'a', scoring(4)],
    ['as the service sealed it', 'valor', 'b', {}],
    ['with a negative zero', 'valor', 'b', { successes: -0 }],
  ])("passes as a retry %s, even after the battle's end", (_name, phase, army, order) => {
    expect(() => played().retry(1, phase, army, order)).not.toThrow();
    expect(() => played().rule('a').retry(1, phase, army, order)).not.toThrow();
  });

  test('passes as a retry when it was sealed before orders had one of their fields', () => {
    const order = { faces: [100] };
    const battle = field().seal('a', order);
    delete battle.secrets.sealed[0].order.reroll;
    expect(() => battle.seal('b', order).retry(1, 'attack', 'a', order)).not.toThrow();
  });

  test('passes as a retry when its lists hold class instances', () => {
    class Night {
      reason = 'Night';
      value = -25;
    }
    const order = { situational: [new Night()], faces: [100] };
    const battle = field().seal('a', order).seal('b', order);
    expect(() => battle.retry(1, 'attack', 'a', order)).not.toThrow();
  });

  test.each([
    ['a different order', played, [1, 'valor', 'a', { successes: 2 }], 'phase_closed'],
    ['different faces', played, [1, 'tactics', 'a', scoring(3)], 'phase_closed'],
    ['a later round', played, [2, 'tactics', 'a'], 'phase_not_open'],
    ['a later phase', inValor, [1, 'conviction', 'a'], 'phase_not_open'],
    [
      'a phase that the end cut short',
      () => played().rule('a'),
      [1, 'objective', 'a'],
      'battle_finished',
    ],
    ['a phase after the end', () => played().rule('a'), [2, 'tactics', 'a'], 'battle_finished'],
    ["the other game's phase", played, [1, 'morale', 'a'], 'not_found'],
    [
      'a skipped phase',
      () => sealRolls(field(), { a: 80, b: 80 }),
      [1, 'morale', 'a'],
      'phase_closed',
    ],
  ])('is refused for %s', (_name, battle, address, code) => {
    expect(refusalOf(() => battle().retry(...address)).code).toBe(code);
  });
});

test('the standing says who is awaited, for what and within what bounds', () => {
  const battle = duel().round({ a: four, b: { tactics: scoring(2) } }, 'valor');
  expect(battle.standing).toBe(
    'Waiting for a (0 to 4) and b (0 to 2) to allocate successes to Valor in round 1. ' +
      'a: 5,000 men; b: 5,000 men.',
  );
});

test('a battle still on after round 200 is a draw', () => {
  const battle = field();
  for (let round = 1; round < 200; round++) sealRolls(battle, { a: 80, b: 80 });
  expect(battle.state).toMatchObject({ round: 200, outcome: null });

  sealRolls(battle, { a: 80, b: 80 });
  expect(battle.state).toMatchObject({
    round: 200,
    outcome: { winner: null, reason: 'round_limit' },
  });
  expect(sealRolls(battle.rewind(200, 'attack'), { a: 3, b: 80 }).state.outcome.winner).toBe('a');
});
