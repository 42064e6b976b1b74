import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { duel } from '../../../test/support/rules.js';
import { eventsInForce, undoneByRewind } from './story.js';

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
  expect(eventsInForce(logOf(...events)).map(({ seq }) => seq)).toEqual(standing);
});

test('a rewind undoes what was done to a deed since an earlier one put it back', () => {
  const battle = duel({ a: { heroes: [{ key: 'jade' }] } }).propose('jade');
  const { deeds } = battle.state;
  battle.round().rewind(1, 'tactics').ruleOn(deeds[0].id, { granted: false });

  expect(battle.rewind(1, 'tactics').state.deeds).toEqual(deeds);
  expect(eventsInForce(logOf(...battle.events())).map(({ type }) => type)).toEqual([
    'battle_started',
    'deed_proposed',
    'rewound',
    'rewound',
  ]);
});

test('what a rewind will undo can be told from the log beforehand', () => {
  const army = (key) => ({ dice: 'server', heroes: [{ key }] });
  const moves = fc.array(
    fc.tuple(fc.constantFrom('seal', 'seal', 'deed', 'patch', 'rewind'), fc.nat()),
  );
  const property = fc.property(moves, (steps) => {
    const battle = duel({ a: army('jade'), b: army('owl') });
    for (const [step, pick] of steps) {
      const [key] = battle.awaited;
      if (step === 'seal') battle.seal(key, battle.state.phase === 'valor' ? { successes: 0 } : {});
      if (step === 'deed') battle.propose(pick % 2 ? 'jade' : 'owl');
      if (step === 'patch') battle.patch('a', { losses: 1 });
      if (step !== 'rewind') continue;
      const to = battle.openings[pick % battle.openings.length];
      const log = battle.events();
      const after = eventsInForce(battle.rewind(to.round, to.phase).events());
      expect(undoneByRewind(log, to)).toEqual(eventsInForce(log).filter((e) => !after.includes(e)));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
