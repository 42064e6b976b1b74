import { setTimeout as sleep } from 'node:timers/promises';
import { send } from '../../support/http.js';
import { bodyOf } from '../helpers.js';
import { duel } from '../setups.js';
import { anyOrder } from './orders.js';
import { createBattle, Table } from './table.js';

/** A battle for `keepPace`, which lists in `orders` when each was due and how long its answer took. */
export async function endlessBattle(url, chance) {
  const table = new Table(bodyOf(await createBattle(url, duel(chance))));
  const { round, phase } = table.battle;
  return { table, chance, opening: { round, phase }, orders: [] };
}

/** A battle that ends is rewound to its opening, so that all of them stay in play. */
async function giveOrder(url, { table, chance, opening, orders }, dueAt) {
  const sentAt = performance.now();
  const { version } = bodyOf(await table.give(url, anyOrder(chance, table.battle)));
  orders.push({ dueAt, version, answerMs: performance.now() - sentAt });
  if (!table.isOver) return;
  const rewind = { body: opening, token: table.tokens.gm };
  table.battle = bodyOf(await send('POST', `${url}${table.path}/rewinds`, rewind));
}

/** Orders are timed from when they were due, so a slow service cannot thin out its own load. */
export async function keepPace(url, battles, ordersASecond, seconds) {
  const start = performance.now();
  await Promise.all(
    battles.map(async (battle, index) => {
      for (let turn = index; turn < seconds * ordersASecond; turn += battles.length) {
        const dueAt = start + (turn * 1000) / ordersASecond;
        await sleep(Math.max(0, dueAt - performance.now()));
        await giveOrder(url, battle, Math.min(dueAt, performance.now()));
      }
    }),
  );
}
