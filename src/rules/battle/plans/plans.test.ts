import { describe, expect, test } from '@jest/globals';
import {
  duel,
  field,
  refusalOf,
  ROLL,
  scoring,
  sealRolls,
} from '../../../../test/support/rules.js';

const SERVER = { dice: 'server' };

/** In the valor phase with five successes each. `a` is on server dice from here on. */
const atValor = (options) =>
  duel(options).seal('a', scoring(5)).seal('b', scoring(5)).patch('a', SERVER);

const WHOLE_ROUND = [
  { round: 2, tactics: { bonusDice: 1 } },
  {
    round: 1,
    valor: { successes: 2 },
    conviction: { successes: 1 },
    compassion: { black: 1 },
    temperance: {},
    objective: {},
  },
];

describe('a plan', () => {
  test('plays the same battle, event for event, as its orders given one by one', () => {
    const [{ tactics }, orders] = WHOLE_ROUND;
    const planned = atValor().plan('a', WHOLE_ROUND).round();
    const inPerson = atValor().round({ a: orders }).seal('a', tactics);

    expect(planned.turn).toEqual({ moment: '2/tactics', awaited: ['b'] });
    expect(planned.events()).toEqual(inPerson.events());
    expect(planned.secrets).toMatchObject({ sealed: inPerson.secrets.sealed, plans: [] });
  });

  test('adds no event until its phase opens, and its order can then be changed', () => {
    const battle = atValor();
    const { length } = battle.events();
    battle.plan('a', [{ round: 1, conviction: { successes: 1 } }]);
    expect(battle.events()).toHaveLength(length);

    battle.round({}, 'conviction').seal('a', { successes: 3 }).seal('b');
    expect(battle.army('a').allocation.conviction).toBe(3);
  });

  test('is dropped from an order that has become illegal, and says why', () => {
    const greedy = [
      { round: 1, valor: { successes: 4 }, conviction: { successes: 4 }, objective: {} },
    ];
    const battle = atValor().plan('a', greedy).seal('b');

    expect(battle.turn).toEqual({ moment: '1/conviction', awaited: ['a', 'b'] });
    expect(battle.secrets.plans).toMatchObject([
      {
        orders: [],
        refusal: expect.stringMatching(/conviction phase of round 1.*from 0 to 1, not 4/),
      },
    ]);
    expect(battle.seal('a').seal('b').secrets.plans).toEqual([]);
  });

  test('passes over a phase that does not await the army', () => {
    const allIn = [
      { round: 1, valor: { successes: 5 }, conviction: { successes: 4 }, objective: {} },
    ];
    expect(atValor().plan('a', allIn).round({}, 'objective').awaited).toEqual(['b']);

    const victor = field({ a: { ...SERVER, commander: { tactics: 500 } }, b: { strength: 9000 } });
    victor.plan('a', [
      { round: 1, attack: {}, morale: {} },
      { round: 2, attack: {} },
    ]);
    sealRolls(sealRolls(victor, { b: ROLL.fumble }), { b: ROLL.critical });
    expect(victor.turn).toEqual({ moment: '2/attack', awaited: ['b'] });
  });

  test.each([
    [duel({ bonuses: 'ruled' }), { tactics: {} }],
    [field({ a: {}, b: {} }, {}, 'seed', 'ruled'), { attack: {}, morale: {} }],
  ])('that claims no bonus is taken where bonuses are ruled on', (battle, orders) => {
    expect(battle.plan('a', [{ round: 2, ...orders }]).secrets.plans).toHaveLength(1);
  });

  test.each([
    ['a new one', (battle) => battle.plan('a', [])],
    ['a rewind', (battle) => battle.rewind(1, 'valor')],
    ['a handover to a doctrine', (battle) => battle.patch('a', { doctrine: 'valor' })],
    ['the end', (battle) => battle.concede('b')],
  ])('is dropped by %s', (_name, command) => {
    expect(command(atValor().plan('a', WHOLE_ROUND)).secrets.plans).toEqual([]);
  });

  test.each([
    [[{ round: 3, tactics: {} }], 'phase_not_open', undefined],
    [[{ round: 3 }], 'phase_not_open', undefined],
    [[{ round: 1, valor: { successes: 6 } }], 'illegal_order', 'rounds.0.valor.successes'],
    [[{ round: 1, objective: { faces: [7] } }], 'invalid_input', 'rounds.0.objective.faces'],
    [[{ round: 2 }, { round: 2 }], 'invalid_input', 'rounds.1.round'],
    [[{ round: 2, tactics: { bonusDice: 1 } }], 'forbidden', 'rounds.0.tactics.bonusDice'],
  ])('%j is refused as %s', (rounds, expected, faulty) => {
    const { code, faults } = refusalOf(() => atValor({ bonuses: 'ruled' }).plan('a', rounds));
    expect([code, faults[0]?.field]).toEqual([expected, faulty]);
  });
});
