import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { exaltedArmy } from '../../test/support/battles.js';
import { playDoctrines } from '../rules/battle/doctrines.js';
import { startBattle } from '../rules/battle/start.js';
import { commander, ruleset } from '../rules/exalted/game.js';
import { entryOf } from '../engine/changes.js';
import work from './worker.js';

const rulesModule = '../rules/exalted/game.js';

const OCCASION = {
  before: { record: { version: 0, fairness: { rewinds: 0 } }, revision: 0, logBytes: 0 },
  at: '2000-01-01T00:00:00.000Z',
  keyHash: null,
  firstCheckpoint: null,
};

function opening(army) {
  const armies = ['a', 'b'].map((key) => exaltedArmy(key, { doctrine: 'master', ...army }));
  return startBattle(ruleset, { armies }, 'slices');
}

function start(task, input) {
  const stopped = new Int32Array(new SharedArrayBuffer(4));
  const outcome = work({ rulesModule, task, input, stopped });
  return { outcome, stop: () => Atomics.store(stopped, 0, 1) };
}

test('a short job passes a long one, with the result that it has alone', async () => {
  const forecast = { opening: opening({ objective: null }).state, trials: 100_000, seed: 'long' };
  const long = start('forecast', forecast);
  await sleep(20);
  const play = opening();
  const { result } = await start('playOn', { play, occasion: OCCASION, room: Infinity }).outcome;
  long.stop();

  expect(result).toEqual(entryOf(ruleset, playDoctrines(ruleset, commander, play), OCCASION));
  const stopped = await long.outcome;
  expect(stopped.result).toBeUndefined();
  expect(stopped.threadMs).toBeGreaterThan(0);
});

test('doctrines stop when they have filled their room', async () => {
  const { result } = await start('playOn', { play: opening(), room: 5000 }).outcome;
  expect(result).toBeNull();
});
