import { describe, expect, test } from '@jest/globals';
import { cureFor } from '../../web/foundry/reach.js';
import { actorAt, setupOf } from '../../web/foundry/sheets.js';
import { billsFor } from '../../web/foundry/spending.js';
import { chatLine } from '../../web/foundry/text.js';

const actor = (system, flags = {}) => ({ id: 'Ab12', name: 'Swan', system, flags });
const asSent = (value) => JSON.parse(JSON.stringify(value));

const TACTICIAN = {
  attributes: { intelligence: { value: 4 } },
  abilities: { lore: { value: 0 }, war: { value: 5 } },
  willpower: { value: 6, max: 8 },
};
const NUMBERS = { intelligence: 4, lore: 0, willpower: 6 };
const EXALT = { ...TACTICIAN, virtues: { valor: { value: 3, current: 1 } } };

const skills = (values) => ({
  skillsBySlug: Object.fromEntries(
    Object.entries(values).map(([slug, value]) => [slug, { system: { rollValues: { value } } }]),
  ),
});

describe('a setup from actors', () => {
  test.each([
    ['exalted2e', 'exalted', EXALT, { ...NUMBERS, virtues: { valor: 3 }, channels: { valor: 1 } }],
    [
      'exalted2e',
      'exalted',
      { ...TACTICIAN, virtues: { valor: 2 } },
      { ...NUMBERS, virtues: { valor: 2 }, channels: {} },
    ],
    ['exaltedthird', 'exalted', TACTICIAN, NUMBERS],
    [
      'exaltedthird',
      'exalted',
      { pools: { command: { value: 9 } }, willpower: { value: 5 } },
      { willpower: 5 },
    ],
    ['exaltedthird', 'exalted', { attributes: null, willpower: { value: '5' } }, {}],
    [
      'oq',
      'openquest',
      {
        ...skills({
          'lore-military-tactics': 70,
          'natural-lore': 9,
          influence: 55,
          performance: 0,
        }),
        attributes: { fn: { value: 2 } },
      },
      { tactics: 70, influence: 55, performance: 0, heroPoints: 2 },
    ],
    ['oq', 'openquest', skills({ 'lore:-tactics': 40 }), { tactics: 40 }],
    ['oq', 'openquest', skills({ 'lore-naval-tactics': 40, 'lore-area-of-knowledge': 9 }), {}],
    ['oq', 'openquest', skills({ 'lore-tactics': 40, 'military-tactics': 50 }), {}],
    ['exalted2e', 'openquest', EXALT, {}],
    ['dnd5e', 'exalted', EXALT, {}],
  ])('%#: under %s, for %s, has just what the sheet says', (system, ruleset, sheet, numbers) => {
    const { armies } = setupOf(system, ruleset, [{ commander: actor(sheet), heroes: [] }]);
    expect(asSent(armies[0].commander)).toEqual({ name: 'Swan', ...numbers });
  });

  test('leaves the men blank, and all of an army that no actor commands', () => {
    const { armies } = setupOf('oq', 'openquest', [{ heroes: [actor({})] }]);
    const heroes = [{ key: 'actor-Ab12', name: 'Swan' }];
    expect(armies).toEqual([{ strength: null, commander: {}, heroes }]);
  });

  test('cuts a long name to what the service takes', () => {
    const commander = { ...actor({}), name: 'x'.repeat(200) };
    const [{ name }] = setupOf('oq', 'openquest', [{ commander, heroes: [] }]).armies;
    expect(name).toMatch(/^x{89}…’s army$/);
  });

  test.each([
    ['army-actor-Ab12', 'Ab12'],
    ['hero-actor-Ab12', 'Ab12'],
    ['army-legion', ''],
    ['gm', ''],
  ])('gives the seat %s to the actor "%s"', (seat, id) => {
    expect(actorAt(seat)).toBe(id);
  });
});

describe('what is written back', () => {
  const army = 'actor-Ab12';
  const CHANNEL = { type: 'tactics_rolled', army, channel: 'valor' };
  const REROLL = { type: 'morale_rolled', army, firstRoll: {} };
  const REWIND = { type: 'rewound', army: null, undoesFrom: 2 };
  const FORTUNATE = { attributes: { fn: { value: 5 } } };

  function bills(system, sheet, events, { willpower = 3, receipt } = {}) {
    const battle = { id: 'ours', armies: [{ key: army, commander: { willpower } }] };
    const log = events.map((event, index) => ({ ...event, seq: index + 1 }));
    return billsFor(system, [actor(sheet, { warcouncil: { receipt } })], battle, log);
  }

  test('is what was spent, from the sheet as it now is, with a receipt', () => {
    expect(bills('exalted2e', EXALT, [CHANNEL, { ...CHANNEL, channel: null }])).toEqual([
      {
        actor: 'Ab12',
        summary: 'Swan loses 1 Willpower and 1 Valor channel.',
        changes: {
          'system.willpower.value': 5,
          'system.virtues.valor.current': 0,
          'flags.warcouncil.receipt': { battle: 'ours', taken: { willpower: 1, valor: 1 } },
        },
      },
    ]);
  });

  const paid = (battle, heroPoints) => ({ receipt: { battle, taken: { heroPoints } } });
  test.each([
    ['loses 2 Willpower and 1 Valor channel', 'exalted2e', EXALT, [CHANNEL, CHANNEL]],
    ['loses 1 Valor channel', 'exalted2e', EXALT, [CHANNEL], { willpower: null }],
    ['loses 1 Willpower', 'exalted2e', { ...TACTICIAN, virtues: { valor: 2 } }, [CHANNEL]],
    ['loses 1 Willpower', 'exaltedthird', TACTICIAN, [CHANNEL]],
    ['loses 2 hero points', 'oq', FORTUNATE, [REROLL, REROLL, { ...REROLL, firstRoll: null }]],
    ['loses 1 hero point', 'oq', FORTUNATE, [REROLL, REROLL, REWIND]],
    ['loses 1 hero point', 'oq', FORTUNATE, [REROLL], paid('an earlier one', 1)],
    ['regains 1 hero point', 'oq', FORTUNATE, [REROLL, REROLL, REWIND], paid('ours', 2)],
    [null, 'oq', FORTUNATE, [REROLL], paid('ours', 1)],
    [null, 'oq', FORTUNATE, [{ ...REROLL, army: 'enemy' }]],
    [null, 'oq', {}, [REROLL]],
    [null, 'dnd5e', EXALT, [CHANNEL]],
  ])('%#: %s under %s', (told, system, sheet, events, options = {}) => {
    const summaries = bills(system, sheet, events, options).map(({ summary }) => summary);
    expect(summaries).toEqual(told ? [`Swan ${told}.`] : []);
  });
});

describe('a line of chat', () => {
  const BATTLE = '0194f3a2-7b1c-7def-8123-456789abcdef';

  test.each(['order_sealed', 'order_withdrawn', 'token_replaced'])('is not made of %s', (type) => {
    expect(chatLine(BATTLE, { type, seq: 1, summary: '' })).toBeNull();
  });

  test('shows both dice of a check that a hero point paid for', () => {
    const firstRoll = { roll: 91, grade: 'failure' };
    const roll = { roll: 12, grade: 'success' };
    const line = chatLine(BATTLE, { type: 'morale_rolled', seq: 71, summary: '', firstRoll, roll });
    expect(line.terms.map(({ results }) => results[0].result)).toEqual([91, 12]);
    expect(line.id).toBe('6789abcdef00001z');
  });
});

test.each([
  ['http://war.example', 'https://vtt.example', false, /HTTPS.*set PUBLIC_URL/],
  ['http://localhost:3000', 'http://192.168.1.9:30000', false, /--host 0\.0\.0\.0/],
  ['http://localhost:3000', 'https://localhost:30000', false, /cannot be reached\. Start it/],
  ['https://war.example', 'https://vtt.example', false, /cannot be reached\. Start it/],
  ['https://war.example', 'https://vtt.example/game', true, /add https:\/\/vtt\.example to CORS_/],
])('a service at %s that %s cannot use is given its cure', (service, page, answers, cure) => {
  expect(cureFor(new URL(service), new URL(page), answers)).toMatch(cure);
});
