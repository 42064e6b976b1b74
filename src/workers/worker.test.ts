import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { exaltedArmy, GM } from '../../test/support/rules.js';
import { apply } from '../engine/apply.js';
import { NO_HISTORY } from '../engine/history.js';
import { newBattle } from '../engine/new-battle.js';
import * as exalted from '../rules/exalted/game.js';
import work from './worker.js';

const rulesModule = '../rules/exalted/game.js';

const tokenSource = { secret: 'secret', scope: 'id' };
const context = { now: 0, history: NO_HISTORY, keyHash: null, tokenSource };

function masters(objective) {
  const armies = ['a', 'b'].map((key) => exaltedArmy(key, { doctrine: 'master', objective }));
  return newBattle(exalted, { armies }, { id: 'id', seed: 'slices', now: 0 });
}

function start(task, input) {
  const stopped = new Int32Array(new SharedArrayBuffer(4));
  const outcome = work({ rulesModule, task, input, stopped });
  return { outcome, stop: () => Atomics.store(stopped, 0, 1) };
}

test('a short job passes a long one, with the result that it has alone', async () => {
  const long = start('forecast', {
    opening: masters().record.state,
    trials: 100_000,
    seed: 'long',
  });
  await sleep(20);
  const [battle, command] = [masters('Hold'), { type: 'start' }];
  const { result } = await start('apply', { battle, actor: GM, command, context }).outcome;
  long.stop();

  expect(result.changes).toEqual(apply(exalted, battle, GM, command, context));
  const stopped = await long.outcome;
  expect(stopped.result).toBeUndefined();
  expect(stopped.threadMs).toBeGreaterThan(0);
});
