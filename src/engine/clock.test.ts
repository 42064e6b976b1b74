import { expect, test } from '@jest/globals';
import { openQuestArmy } from '../../test/support/battles.js';
import { sealOrder, withdrawOrder } from '../rules/battle/orders.js';
import { patchArmy } from '../rules/battle/patch.js';
import { logged, resume } from '../rules/battle/play.js';
import { startBattle } from '../rules/battle/start.js';
import { turnLimitChanged } from '../rules/battle/turn-limit.js';
import { ruleset } from '../rules/openquest/game.js';
import { clockAfter, woundUp } from './clock.js';

const limitOf = (seconds) => ({ seconds, doctrine: 'balanced' });
const at = (army) => ({ round: 1, phase: 'attack', army });

const seal = (army) => (play) =>
  sealOrder(ruleset, play, army, { target: army === 'a' ? 'b' : 'a' }, 'army');
const withdraw =
  (army, by = 'army') =>
  (play) =>
    withdrawOrder(ruleset, play, at(army), by, false);
const patch = (army, changes) => (play) => patchArmy(ruleset, play, army, changes, null);
const limit = (seconds) => (play) => logged(play, turnLimitChanged(seconds && limitOf(seconds)));

/** With a limit of 100 seconds, gives a command every 10, and lists the deadline after each. */
function deadlines(keys, commands) {
  let play = startBattle(ruleset, { armies: [...keys].map((key) => openQuestArmy(key)) }, 'seed');
  let clock = clockAfter(ruleset, woundUp(limitOf(100)), play, 0);
  return commands.map((command, index) => {
    play = command(resume(play.state, play));
    clock = clockAfter(ruleset, clock, play, (index + 1) * 10_000);
    return clock?.deadline ? Date.parse(clock.deadline) / 1000 : null;
  });
}

test.each([
  [
    'starts with the first seal, and afresh when only the loser must check morale',
    'ab',
    [seal('a'), seal('b')],
    [110, 120],
  ],
  ['is not moved by a changed order', 'ab', [seal('a'), seal('a')], [110, 110]],
  ['or by a further one', 'abc', [seal('a'), seal('b')], [110, 110]],
  [
    'or by a change that calls nobody back',
    'ab',
    [seal('a'), patch('b', { losses: 1 })],
    [110, 110],
  ],
  [
    'is only paused while the one sealed order is taken back',
    'ab',
    [seal('a'), withdraw('a'), patch('b', { name: 'Late' }), seal('a')],
    [110, null, null, 130],
  ],
  [
    'gives its whole time to an army that nobody had waited on',
    'ab',
    [seal('a'), withdraw('a'), seal('b')],
    [110, null, 130],
  ],
  [
    'gives no more to one that seals and takes back while another waits',
    'abc',
    [seal('a'), seal('b'), withdraw('b')],
    [110, 110, 110],
  ],
  [
    'starts afresh for one that the game master calls back',
    'abc',
    [seal('a'), seal('b'), withdraw('b', 'gm'), seal('b'), patch('b', { losses: 1 })],
    [110, 110, 130, 130, 150],
  ],
  ['starts afresh with a new limit', 'ab', [seal('a'), limit(50), limit(null)], [110, 70, null]],
  [
    'stops when the one who waits hands over to a doctrine',
    'ab',
    [seal('a'), patch('a', { doctrine: 'balanced' })],
    [110, null],
  ],
])('the clock %s', (_what, keys, commands, expected) => {
  expect(deadlines(keys, commands)).toEqual(expected);
});
