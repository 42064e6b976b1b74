import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { report } from '../report.js';

export const CLIENTS = 32;

/** Long enough for a busy machine: it only keeps a broken service from hanging a trial. */
const PATIENCE_MS = 120_000;

export const times = (length, make) => Array.from({ length }, (_, index) => make(index));

export const total = (items, countOf) => items.reduce((sum, item) => sum + countOf(item), 0);

export async function until(condition, what) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!condition()) {
    assert(Date.now() < deadline, `Gave up waiting for ${what}`);
    await sleep(5);
  }
}

/** Shares the items among the clients, each of which works on one at a time. */
export async function shareOut(items, work) {
  const queue = items.values();
  await Promise.all(
    times(CLIENTS, async () => {
      for (const item of queue) await work(item);
    }),
  );
}

/** The body of a reply that must be a success. */
export function bodyOf({ status, body }) {
  if (status >= 300) assert.fail(`The service answered ${status}: ${JSON.stringify(body)}`);
  return body;
}

/** Prints how often something was put to the test. Under `least`, the trial showed too little. */
export function reportCount(what, count, least = 1) {
  report(what, least > 0 ? `${least} or more` : '', count.toLocaleString('en'), count >= least);
}
