import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { anySetup, DOCTRINES } from '../setups.js';
import { audit, eventsOf } from './orders.js';

/** Far more than the service promises: it only keeps a lost deadline from hanging a trial. */
const OVERDUE_MS = 60_000;

export function duelAgainstTheClock(chance, seconds, ruleset) {
  const setup = anySetup(chance, 2, ruleset);
  return { ...setup, turnLimit: { seconds, doctrine: chance.pick(DOCTRINES[setup.ruleset]) } };
}

async function untilNoDeadline(url, table) {
  for (;;) {
    const { deadline } = await table.read(url, '');
    if (deadline === null) return;
    const msLeft = Date.parse(deadline) - Date.now();
    assert(msLeft > -OVERDUE_MS, `The deadline of ${table.path} was never met`);
    await sleep(Math.max(50, msLeft));
  }
}

/** Lets a battle's clock run out, audits it, and resolves to its log and its timeouts. */
export async function auditTimeouts(url, table) {
  await untilNoDeadline(url, table);
  const events = await audit(url, table);
  const timeouts = events.filter(({ type }) => type === 'timed_out');
  for (const timeout of timeouts) {
    const orders = ['timed_out', 'order_sealed'].flatMap((type) => eventsOf(events, timeout, type));
    assert.deepEqual(orders, [timeout], `${table.path} has two orders for one army and phase`);
    const waited = Date.parse(timeout.at) - Date.parse(events[timeout.seq - 2].at);
    assert(waited >= table.battle.turnLimit.seconds * 1000, `${table.path} timed out early`);
  }
  return { events, timeouts };
}
