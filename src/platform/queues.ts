import { once } from 'node:events';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { Problem } from '../engine/problem.js';

/** Short, since an order waits out a turn at each of its steps. */
const TURN_MS = 3;
/** A command may itself be waiting, as for a lock. */
const MAX_PAUSE_MS = 25;
const RETRY_AFTER_SECONDS = 2;

/** When long work on this thread last took over from the event loop. */
let turnBegan: number | undefined;

export function turnIsOver(milliseconds = TURN_MS): boolean {
  if (turnBegan === undefined) {
    turnBegan = performance.now();
    void setImmediate().then(() => (turnBegan = undefined));
  }
  return performance.now() > turnBegan + milliseconds;
}

/** Lets the event loop run, if this turn is over. */
export async function giveWay(): Promise<void> {
  // By then the last piece, and all that its promises led to, has been done and timed.
  await new Promise((resolve) => {
    process.nextTick(resolve);
  });
  if (!turnIsOver()) return;
  await setImmediate();
  // Starts the new turn's clock.
  turnIsOver();
}

const urgent = new Set<Promise<unknown>>();

/** Long work pauses for this, which would otherwise wait out a turn at each trip to the store. */
export function urgently<Result>(work: Promise<Result>): Promise<Result> {
  urgent.add(work);
  return work.finally(() => urgent.delete(work));
}

/** Long work awaits this between its pieces. */
export async function standAside(): Promise<void> {
  await giveWay();
  if (urgent.size > 0) await Promise.race([Promise.allSettled(urgent), sleep(MAX_PAUSE_MS)]);
}

export function tooMuchQueued(): Problem {
  const detail = 'Too much work is already queued. Retry shortly.';
  return new Problem('unavailable', detail, { retryAfter: RETRY_AFTER_SECONDS });
}

async function refusalOn(departure: AbortSignal): Promise<never> {
  await once(departure, 'abort');
  throw departure.reason;
}

/** Queues by name, so that whoever asks for much at once waits behind only their own work. */
export class Lines {
  readonly #lines = new Map<string, { readonly limit: LimitFunction; length: number }>();

  constructor(
    private readonly atOnce: number,
    private readonly maxWaiting = Infinity,
    private readonly maxWaitMs = Infinity,
  ) {}

  /** On `departure` it gives up its place at once, and work that has not begun never does. */
  async run<Result>(
    name: string,
    work: () => Promise<Result>,
    departure?: AbortSignal,
  ): Promise<Result> {
    departure?.throwIfAborted();
    const line = this.#lines.get(name) ?? { limit: pLimit(this.atOnce), length: 0 };
    if (line.length >= this.atOnce + this.maxWaiting) throw tooMuchQueued();
    this.#lines.set(name, line);
    line.length++;
    const deadline = Date.now() + this.maxWaitMs;
    try {
      const done = line.limit(() => {
        departure?.throwIfAborted();
        if (Date.now() > deadline) throw tooMuchQueued();
        return work();
      });
      return await (departure ? Promise.race([done, refusalOn(departure)]) : done);
    } finally {
      if (--line.length === 0) this.#lines.delete(name);
    }
  }
}
