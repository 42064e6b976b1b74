import assert from 'node:assert/strict';
import { Chance } from './chance.js';
import { bodyOf, CLIENTS, reportCount, times } from './helpers.js';
import { anyOrder, audit } from './load/orders.js';
import { createBattle, Table } from './load/table.js';
import { anySetup } from './setups.js';

export const sizes = { full: 10_000, small: 300 };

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

/** Two armies seal in the same instant, on PostgreSQL through a process each. */
export async function run({ storeName, serve, seed, size }) {
  const services = await Promise.all(times(storeName === 'postgres' ? 2 : 1, serve));
  const urls = [services[0].url, services.at(-1).url];
  const revealedBy = [0, 0];
  let pairs = 0;

  async function play(chance) {
    while (pairs < size) {
      const table = new Table(bodyOf(await createBattle(chance.pick(urls), twoPeople(chance))));
      while (!table.isOver && pairs < size) {
        if (table.battle.awaiting.length === 1) {
          bodyOf(await table.give(chance.pick(urls), anyOrder(chance, table.battle)));
        } else {
          pairs++;
          const second = await sealTogether(urls, table, chance);
          revealedBy[second]++;
        }
      }
      await audit(chance.pick(urls), table);
    }
  }
  await Promise.all(times(CLIENTS, (index) => play(new Chance(`${seed}/${index}`))));

  reportCount('pairs with two successes and one reveal', revealedBy[0] + revealedBy[1], size);
  reportCount('  in which the order sent second arrived first', revealedBy[0], 0);
}
