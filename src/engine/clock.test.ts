import { expect, test } from '@jest/globals';
import { field, openQuestArmy } from '../../test/support/rules.js';

const seal = (army) => (battle) => battle.seal(army, { target: army === 'a' ? 'b' : 'a' });
const withdraw = (army, by) => (battle) => battle.withdraw(army, by);
const patch = (army, changes) => (battle) => battle.patch(army, changes);
const limit = (seconds) => (battle) => battle.limit(seconds);

/** With a limit of 100 seconds, gives a command every 10, and lists the deadline after each. */
function deadlines(keys, commands) {
  const army = { dice: 'server', commander: { tactics: 60, influence: 60 } };
  const battle = field(Object.fromEntries([...keys].map((key) => [key, army]))).limit(100);
  return commands.map((command) => {
    battle.now += 10_000;
    const deadline = command(battle).stored.record.clock?.deadline;
    return deadline ? Date.parse(deadline) / 1000 : null;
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
    'keeps what each had left, however they take turns at waiting',
    'ab',
    [seal('a'), withdraw('a'), seal('b'), withdraw('b'), seal('a'), withdraw('a'), seal('b')],
    [110, null, 130, null, 140, null, 160],
  ],
  [
    'is not refilled by an army that joins',
    'ab',
    [seal('a'), (battle) => battle.join(openQuestArmy('c'))],
    [110, 110],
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
