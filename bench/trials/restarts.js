import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Chance } from './chance.js';
import { bodyOf, reportCount, shareOut, total, until } from './helpers.js';
import { follow, TRANSPORTS } from './load/follow.js';
import { audit } from './load/orders.js';
import { newPlayers } from './load/player.js';

export const stores = ['postgres'];
export const sizes = { full: 10, small: 4 };

/** Far sooner than `Retry-After` asks, so that requests meet every stage of a restart. */
const RETRY_MS = 50;

const gist = ({ seq, at, summary }) => ({ seq, at, summary });

/** Stops and starts PostgreSQL under two processes, by turns cleanly and as a crash. */
export async function run({ store, serve, seed, size }) {
  const chance = new Chance(seed);
  const urls = (await Promise.all([serve(), serve()])).map(({ url }) => url);
  const players = newPlayers(seed);
  const watches = new Map();
  const counts = { successes: 0, outages: 0, streamsHeld: 0 };
  let restarting = true;

  async function watch(table) {
    const seen = [];
    const onEvent = (event, stream) => {
      seen.push(gist(event));
      if (event.type.toLowerCase() === 'battle_finished') stream.close();
    };
    const open = () =>
      follow(chance.pick(TRANSPORTS), chance.pick(urls), table, 'spectator', onEvent);
    while (!(await open())) await sleep(RETRY_MS);
    watches.set(table, seen);
  }

  async function play(player) {
    while (restarting || player.isPlaying) {
      const reply = await player.move(chance.pick(urls));
      if (reply.status === 503) {
        assert(reply.headers['retry-after'], 'A 503 has no Retry-After');
        counts.outages++;
        await sleep(RETRY_MS);
      } else {
        bodyOf(reply);
        counts.successes++;
        if (reply.status === 201) await watch(player.table);
      }
    }
  }

  async function letPlayGoOn() {
    const enough = counts.successes + chance.between(200, 600);
    await until(() => counts.successes >= enough, 'the service to recover');
  }

  async function restart() {
    for (let count = 0; count < size; count++) {
      await letPlayGoOn();
      await store.stop(count % 2 === 0 ? 'fast' : 'immediate');
      counts.streamsHeld += total(players, ({ table }) =>
        Number(watches.has(table) && !table.isOver),
      );
      await sleep(chance.between(0, 2000));
      await store.start();
    }
    await letPlayGoOn();
    restarting = false;
  }
  await Promise.all([restart(), ...players.map(play)]);

  await shareOut([...watches], async ([table, seen]) => {
    const events = await audit(chance.pick(urls), table);
    await until(() => seen.length >= events.length, `the stream of ${table.path} to catch up`);
    assert.deepEqual(seen, events.map(gist), 'A stream showed what the log does not hold');
  });

  reportCount('restarts', size, 0);
  reportCount(
    'orders acknowledged, each there once',
    total([...watches.keys()], (table) => table.acknowledged.length),
  );
  reportCount('answers of 503, the only refusal', counts.outages);
  reportCount('streams that showed their whole log', watches.size);
  reportCount('times that a stream stayed open through a restart', counts.streamsHeld);
}
