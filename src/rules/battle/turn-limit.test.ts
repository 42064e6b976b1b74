import { expect, test } from '@jest/globals';
import { exaltedArmy, openQuestArmy } from '../../../test/support/battles.js';
import * as exalted from '../exalted/game.js';
import * as openQuest from '../openquest/game.js';
import { allAtOnce } from '../steps.js';
import { sealOrder } from './orders.js';
import { awaited } from './play.js';
import { startBattle } from './start.js';
import { tellDuration, timeOut } from './turn-limit.js';
import { auditDice } from './verify.js';

function timedOut({ ruleset, strategist }, play, doctrine) {
  return allAtOnce(timeOut(ruleset, strategist, play, doctrine));
}

const DOCTRINES = [
  ...exalted.strategist.doctrines.map((doctrine) => [doctrine, exalted, exaltedArmy]),
  ...openQuest.strategist.doctrines.map((doctrine) => [doctrine, openQuest, openQuestArmy]),
];

test.each(DOCTRINES)(
  '%s stands in for armies on table dice, in every phase (%#)',
  (doctrine, game, army) => {
    const armies = ['a', 'b'].map((key) => army(key, { dice: 'table' }));
    let play = startBattle(game.ruleset, { armies }, 'seed');
    const late = [];
    while (!play.state.outcome && play.state.round < 3) {
      const { phase } = play.state;
      late.push(...awaited(game.ruleset, play.state, []).map(({ key }) => ({ army: key, phase })));
      play = timedOut(game, play, doctrine);
    }

    expect(play.events.filter(({ type }) => type === 'timed_out')).toMatchObject(late);
    expect(auditDice(game.ruleset, () => 'seed', play.events)).toMatchObject({
      tableDice: 0,
      falseDie: null,
    });
    expect(play.events.some(({ dice }) => dice === 'server')).toBe(true);
    const asBefore = { dice: 'table', doctrine: null };
    for (const { state } of [play, ...play.openings]) {
      expect(state.armies).toMatchObject([asBefore, asBefore]);
    }
  },
);

test('the order that was sealed in time stands, on its own dice', () => {
  const { ruleset } = openQuest;
  const armies = ['a', 'b'].map((key) => openQuestArmy(key, { dice: 'table' }));
  const sealed = sealOrder(
    ruleset,
    startBattle(ruleset, { armies }, 'seed'),
    'a',
    { faces: [42] },
    'army',
  );

  expect(timedOut(openQuest, sealed, 'balanced').events.slice(2, 5)).toMatchObject([
    { type: 'timed_out', army: 'b', doctrine: 'balanced' },
    { type: 'attack_rolled', army: 'a', dice: 'table', roll: { roll: 42 } },
    { type: 'attack_rolled', army: 'b', dice: 'server' },
  ]);
});

test("a stand-in spends none of the commander's channels, where its doctrine would", () => {
  const { ruleset, strategist } = exalted;
  const led = { commander: { intelligence: 3, lore: 3, willpower: 5, virtues: { conviction: 5 } } };
  const play = startBattle(ruleset, { armies: [exaltedArmy('a', led), exaltedArmy('b')] }, 'seed');
  const [army] = play.state.armies;

  expect(strategist.advise(play.state, army)).toMatchObject([{ order: { channel: 'conviction' } }]);
  expect(timedOut(exalted, play, 'master').state.armies[0].commander).toEqual(army.commander);
});

test.each([
  [2, '2 seconds'],
  [5400, '1 hour and 30 minutes'],
  [2_592_000, '30 days'],
])('%d seconds are %s', (seconds, words) => {
  expect(tellDuration(seconds)).toBe(words);
});
