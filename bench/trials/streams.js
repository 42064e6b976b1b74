import assert from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { note, report } from '../report.js';
import { watchSteal } from '../support/steal.js';
import { Chance } from './chance.js';
import { reportCount, shareOut, times, until } from './helpers.js';
import { FEEDS, follow, TRANSPORTS } from './load/follow.js';
import { endlessBattle, keepPace } from './load/steady.js';

/** In seconds. */
export const sizes = { full: 60, small: 10 };

const BATTLES = 500;
const ORDERS_A_SECOND = 200;
const SEATS = ['a', 'b', 'gm', 'spectator'];
const P99_MS = 100;
const PEAK_MB = 350;

/** A battle with a stream for each seat. `arrivals` holds, for each, when each event came. */
async function watchedBattle(url, chance, feed) {
  const battle = await endlessBattle(url, chance);
  const arrivals = SEATS.map(() => []);
  const streams = await Promise.all(
    SEATS.map((seat, index) => {
      const onEvent = ({ seq }) => (arrivals[index][seq] = performance.now());
      return follow(TRANSPORTS[index % TRANSPORTS.length], url, battle.table, seat, onEvent, feed);
    }),
  );
  return { ...battle, streams, arrivals };
}

/** From each order to the last of its events, on each stream of its battle. */
function delaysOf({ orders, arrivals }) {
  return orders.flatMap(({ dueAt, version }) => arrivals.map((seen) => seen[version] - dueAt));
}

/** One process holds 2,000 streams, half of them GraphQL subscriptions, while orders flow. */
export async function run({ serve, seed, size }, feed = FEEDS.events) {
  // Each time that the load marks its own heap, it takes a core from what it is timing.
  setFlagsFromString('--heap-growing-percent=1000');
  const service = await serve();
  const battles = [];
  await shareOut(
    times(BATTLES, (index) => new Chance(`${seed}/${index}`)),
    async (chance) => battles.push(await watchedBattle(service.url, chance, feed)),
  );

  const cpuBefore = await service.cpuSeconds();
  const stealSoFar = watchSteal();
  await keepPace(service.url, battles, ORDERS_A_SECOND, size);
  const caughtUp = ({ table, streams }) => streams.every(({ seq }) => seq === table.battle.version);
  await until(() => battles.every(caughtUp), 'every stream to catch up');
  const cpuSeconds = (await service.cpuSeconds()) - cpuBefore;
  const steal = stealSoFar();

  const open = await service.metric('warcouncil_open_streams');
  const peak = await service.peakMegabytes();
  for (const stream of battles.flatMap(({ streams }) => streams)) stream.close();

  const delays = battles.flatMap(delaysOf).sort((a, b) => a - b);
  const orders = delays.length / SEATS.length;
  const delayAt = (share) => delays[Math.ceil(delays.length * share) - 1];
  const ms = (value) => `${value.toFixed(1)} ms`;
  assert.deepEqual(service.errors, [], 'The service logged errors');

  reportCount('streams open at the end', open, BATTLES * SEATS.length);
  reportCount('orders', orders, size * ORDERS_A_SECOND);
  note('order to event, median', ms(delayAt(0.5)));
  report('order to event, p99', `within ${P99_MS} ms`, ms(delayAt(0.99)), delayAt(0.99) <= P99_MS);
  note("CPU time that the machine's host withheld", `${(steal * 100).toFixed(1)}%`);
  note("the service's CPU time per order", ms((cpuSeconds * 1000) / orders));
  report(
    "the service's peak memory",
    `under ${PEAK_MB} MB`,
    `${peak.toFixed(0)} MB`,
    peak < PEAK_MB,
  );
}

/** The same with the whole battle in each message, as the war table follows it. */
export const updates = { sizes, run: (terms) => run(terms, FEEDS.updates) };
