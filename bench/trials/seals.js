import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Chance } from './chance.js';
import { bodyOf, CLIENTS, reportCount, shareOut, times } from './helpers.js';
import { anyOrder, audit } from './load/orders.js';
import { ALLOW_LOOPBACK, Receiver } from './load/receiver.js';
import { createBattle, Table } from './load/table.js';
import { auditTimeouts, duelAgainstTheClock } from './load/timeouts.js';
import { anySetup } from './setups.js';

export const sizes = { full: 10_000, small: 300 };

const PAIRS_A_DEADLINE = 30;

/** Two people. A third army has a doctrine, whose thinking splits a command into two attempts. */
function twoPeople(chance) {
  const setup = anySetup(chance, 3);
  for (const army of setup.armies.slice(2)) army.doctrine = 'master';
  return setup;
}

/** Sends both awaited orders at once, and resolves to the index of the one that was second. */
async function sealTogether(urls, table, chance) {
  const before = table.battle;
  const orders = before.awaiting.map((awaited) => anyOrder(chance, before, awaited));
  const replies = await Promise.all(orders.map((order, index) => table.give(urls[index], order)));

  const reveals = replies
    .map(bodyOf)
    .map(
      ({ status, round, phase }) =>
        status === 'finished' || round !== before.round || phase !== before.phase,
    );
  assert.deepEqual(reveals.toSorted(), [false, true], `No single reveal at ${orders[0].href}`);
  return reveals.indexOf(true);
}

/** Sends the second order just as its time runs out. Resolves to the log, and whether it was late. */
async function raceTheClock(urls, table, chance) {
  // A late order that happened to be the doctrine's would be taken for a retry, and succeed.
  const body = { bonusSuccesses: 1 };
  const give = () => table.give(chance.pick(urls), { ...anyOrder(chance, table.battle), body });
  const { deadline, round, phase } = bodyOf(await give());
  // How soon a timeout follows its deadline depends on the machine.
  const lateMs = chance.between(-10, 40) * chance.pick([1, 10, 50]);
  await sleep(Math.max(0, Date.parse(deadline) + lateMs - Date.now()));
  const reply = await give();
  const late = reply.body.code === 'phase_closed';
  if (!late) bodyOf(reply);

  const { events, timeouts } = await auditTimeouts(chance.pick(urls), table);
  const timedOut = timeouts.some((timeout) => timeout.round === round && timeout.phase === phase);
  assert.equal(timedOut, late, `The answer to the last order of ${table.path} belies its log`);
  return { events, late };
}

/** Two armies seal in the same instant, on PostgreSQL through a process each. */
export async function run({ storeName, serve, seed, size }) {
  const services = await Promise.all(
    times(storeName === 'postgres' ? 2 : 1, () => serve(ALLOW_LOOPBACK)),
  );
  const receiver = await Receiver.start();
  const urls = [services[0].url, services.at(-1).url];
  const revealedBy = [0, 0];
  let pairs = 0;
  let timeouts = 0;

  async function hookedBattle(chance, setup) {
    const table = new Table(bodyOf(await createBattle(chance.pick(urls), setup)));
    bodyOf(await receiver.hook(chance.pick(urls), table));
    return table;
  }

  async function play(chance) {
    while (pairs < size) {
      const table = await hookedBattle(chance, twoPeople(chance));
      while (!table.isOver && pairs < size) {
        if (table.battle.awaiting.length === 1) {
          bodyOf(await table.give(chance.pick(urls), anyOrder(chance, table.battle)));
        } else {
          pairs++;
          const second = await sealTogether(urls, table, chance);
          revealedBy[second]++;
        }
      }
      await receiver.audit(table, await audit(chance.pick(urls), table));
    }
  }
  await Promise.all(times(CLIENTS, (index) => play(new Chance(`${seed}/${index}`))));

  const races = times(
    Math.ceil(size / PAIRS_A_DEADLINE),
    (index) => new Chance(`${seed}/clock/${index}`),
  );
  await shareOut(races, async (chance) => {
    const table = await hookedBattle(chance, duelAgainstTheClock(chance, 2, 'exalted'));
    const { events, late } = await raceTheClock(urls, table, chance);
    if (late) timeouts++;
    await receiver.audit(table, events);
  });
  receiver.stop();
  assert.equal(receiver.repeats, 0, 'A webhook was sent a letter twice');

  reportCount('pairs with two successes and one reveal', revealedBy[0] + revealedBy[1], size);
  reportCount('  in which the order sent second arrived first', revealedBy[0], 0);
  reportCount('orders sent at their deadline, each given once', races.length);
  reportCount('  in which the timeout came first', timeouts, 0);
  reportCount('events sent to webhooks, once each and in order', receiver.eventCount);
}
