import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { note, report } from '../report.js';
import { send } from '../support/http.js';
import { Chance } from './chance.js';
import { bodyOf, times } from './helpers.js';
import { hosts, skirmish, titans } from './hogs/armies.js';
import { hangingWebhooks, largestBattle } from './hogs/backlog.js';
import { loadsOn } from './hogs/loads.js';
import { anyOrder } from './load/orders.js';
import { ALLOW_LOOPBACK } from './load/receiver.js';

/** The hog hangs up after so many seconds. Only the full size is judged by the clock. */
export const sizes = {
  full: { scales: [1, 10], seconds: 2, hooked: 200, timed: true },
  small: { scales: [1], seconds: 0.3, hooked: 5, timed: false },
};

const WAIT_MS = 500;
const HEAP_MB = 256;
const REST_MS = 10;
const WARM_UP_ORDERS = 20;

/** The player has the hog's own key and address, so nothing but the work tells them apart. */
const API_KEY = 'the-key-of-the-trial';

async function storeBattles(call, { hooked }) {
  const create = async (game, setup) => bodyOf(await call('POST', `/v1/${game}/battles`, setup));
  const wide = await Promise.all(times(30, () => create('openquest', hosts())));
  const titanic = await create('exalted', titans(null));
  const long = (await create('exalted', titans('compassion'))).battle.id;
  const rewind = () => call('POST', `/v1/battles/${long}/rewinds`, { round: 1, phase: 'tactics' });
  while ((await rewind()).status === 200);
  const largest = [];
  while (largest.length < hooked) largest.push(await largestBattle(call));
  return { wide: wide[0].battle.id, titanic: titanic.battle.id, long, largest };
}

/** Returns a way to give the next order against the master, for ever. */
async function seatPlayer(call, chance) {
  const { ruleset, ...setup } = skirmish();
  let { battle } = bodyOf(await call('POST', `/v1/${ruleset}/battles`, setup));
  const opening = { round: battle.round, phase: battle.phase };
  return async () => {
    const order = !battle.outcome && anyOrder(chance, battle);
    const reply = order
      ? await call('PUT', order.href, order.body)
      : await call('POST', `/v1/battles/${battle.id}/rewinds`, opening);
    battle = bodyOf(reply);
  };
}

/** The CPU time of a process's main thread, which a busy machine disturbs less than the clock. */
function mainThreadMs(pid) {
  return Number(readFileSync(`/proc/${pid}/task/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
}

async function worstWhile(load, giveOrder, pid) {
  const worst = { wait: 0, cpu: 0 };
  const over = load.then(() => true);
  do {
    const [start, cpu] = [performance.now(), mainThreadMs(pid)];
    await giveOrder();
    worst.wait = Math.max(worst.wait, performance.now() - start);
    worst.cpu = Math.max(worst.cpu, mainThreadMs(pid) - cpu);
  } while (!(await Promise.race([over, sleep(REST_MS)])));
  return worst;
}

/** One caller sends the costliest requests that it can, while another plays against the master. */
export async function run({ serve, seed, size }) {
  const start = () =>
    serve({ API_KEYS: API_KEY, ...ALLOW_LOOPBACK }, [`--max-old-space-size=${HEAP_MB}`]);
  let service = await start();
  const call = (method, path, body) => send(method, service.url + path, { body, apiKey: API_KEY });
  const stored = await storeBattles(call, size);
  const giveOrder = await seatPlayer(call, new Chance(seed));
  // On the player's thread, the sending of a load would count as the service's delay.
  const hog = new Piscina({ filename: import.meta.resolve('./hogs/hog.js'), maxThreads: 1 });
  const warmUp = async () => {
    for (let order = 0; order < WARM_UP_ORDERS; order++) await giveOrder();
  };
  await warmUp();

  async function playBeside(name, load) {
    const { wait, cpu } = await worstWhile(load, giveOrder, service.pid);
    const measured = `${wait.toFixed(0)} ms, CPU ${cpu.toFixed(0)} ms`;
    if (size.timed)
      report(`wait beside ${name}`, `within ${WAIT_MS} ms`, measured, wait <= WAIT_MS);
    else note(`wait beside ${name}`, measured);
  }

  async function notePeak(when) {
    const peak = await service.peakMegabytes();
    note(`peak memory ${when}, with a heap of ${HEAP_MB} MB`, `${peak.toFixed(0)} MB`);
    assert.deepEqual(service.errors, [], 'The service logged errors');
  }

  for (const scale of size.scales) {
    for (const [name, usual, sent] of loadsOn(stored)) {
      const [count, { seconds }] = [usual * scale, size];
      const load = hog.run({ url: service.url, apiKey: API_KEY, sent, count, seconds });
      await playBeside(`${count} × ${name}`, load);
    }
    await notePeak(`at ${scale} × the usual sizes`);
  }
  await hog.destroy();

  const backlog = await hangingWebhooks(call, stored.largest);
  await playBeside(`${backlog.count} webhooks that hang`, backlog.pileUp());
  await notePeak('with them');
  await service.stop();
  service = await start();
  await warmUp();
  await playBeside('the same after a restart', backlog.eachIsTried());
  await notePeak('after the restart');
  backlog.stop();
}
