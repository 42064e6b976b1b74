import { expect, test } from '@jest/globals';
import { duel } from '../../../test/support/rules.js';
import { standingEvents } from './story.js';

const logOf = (...events) =>
  events.map((event, index) => ({ seq: index + 1, type: 'any', ...event }));
const rewound = (undoesFrom) => ({ type: 'rewound', undoesFrom });

test.each([
  ['what came since its phase opened', [{}, {}, {}, rewound(2), {}], [1, 4, 5]],
  ['no earlier rewind', [{}, {}, rewound(2), {}, rewound(2)], [1, 3, 5]],
  [
    'no note and no change of heroes',
    [{}, { type: 'note_added' }, { type: 'hero_joined' }, {}, rewound(2)],
    [1, 2, 3, 5],
  ],
])('a rewind undoes %s', (_name, events, standing) => {
  expect(standingEvents(logOf(...events)).map(({ seq }) => seq)).toEqual(standing);
});

test('a rewind undoes what was done to a deed since an earlier one put it back', () => {
  const battle = duel({ a: { heroes: [{ key: 'jade' }] } }).propose('jade');
  const { deeds } = battle.state;
  battle.round().rewind(1, 'tactics').ruleOn(deeds[0].id, { granted: false });

  expect(battle.rewind(1, 'tactics').state.deeds).toEqual(deeds);
  expect(standingEvents(logOf(...battle.events())).map(({ type }) => type)).toEqual([
    'battle_started',
    'deed_proposed',
    'rewound',
    'rewound',
  ]);
});
