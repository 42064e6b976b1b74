import { setImmediate } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { Problem } from './problem.js';

const TURN_MS = 5;
const RETRY_AFTER_SECONDS = 2;

/** The time that all long work has on this thread, before the event loop attends to the rest. */
let turn: { readonly ends: number; readonly next: Promise<void> } | undefined;

export function turnIsOver(): boolean {
  turn ??= {
    ends: performance.now() + TURN_MS,
    next: setImmediate().then(() => (turn = undefined)),
  };
  return performance.now() > turn.ends;
}

/** Long work awaits this between its pieces. */
export async function giveWay(): Promise<void> {
  if (!turnIsOver()) return;
  await turn?.next;
  // Starts the new turn's clock.
  turnIsOver();
}

export function tooMuchQueued(): Problem {
  const detail = 'Too much work is already queued. Retry shortly.';
  return new Problem('unavailable', detail, { retryAfter: RETRY_AFTER_SECONDS });
}

/** Queues by name, so that whoever asks for much at once waits behind only their own work. */
export class Lines {
  readonly #lines = new Map<string, { readonly limit: LimitFunction; length: number }>();

  constructor(
    private readonly atOnce: number,
    private readonly maxWaiting = Infinity,
  ) {}

  async run<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const line = this.#lines.get(name) ?? { limit: pLimit(this.atOnce), length: 0 };
    if (line.length >= this.atOnce + this.maxWaiting) throw tooMuchQueued();
    this.#lines.set(name, line);
    line.length++;
    try {
      return await line.limit(work);
    } finally {
      if (--line.length === 0) this.#lines.delete(name);
    }
  }
}
