import { once } from 'node:events';
import pLimit, { type LimitFunction } from 'p-limit';
import { Problem } from '../engine/problem.js';

const RETRY_AFTER_SECONDS = 2;

export function tooMuchQueued(): Problem {
  const detail = 'Too much work is already queued. Retry shortly.';
  return new Problem('unavailable', detail, { retryAfter: RETRY_AFTER_SECONDS });
}

async function refusalOn(signal: AbortSignal): Promise<never> {
  await once(signal, 'abort');
  throw signal.reason;
}

/** Queues by name, so that whoever asks for much at once waits behind only their own work. */
export class Queues {
  readonly #lines = new Map<string, { readonly limit: LimitFunction; length: number }>();
  /** Making one costs more than an order's whole wait in line. */
  readonly #spare: LimitFunction[] = [];

  constructor(
    private readonly atOnce: number,
    private readonly maxWaiting = Infinity,
    private readonly maxWaitMs = Infinity,
  ) {}

  /** On `signal` it gives up its place at once, and work that has not begun never does. */
  async run<Result>(
    name: string,
    work: () => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    signal?.throwIfAborted();
    const line = this.#lines.get(name) ?? {
      limit: this.#spare.pop() ?? pLimit(this.atOnce),
      length: 0,
    };
    if (line.length >= this.atOnce + this.maxWaiting) throw tooMuchQueued();
    this.#lines.set(name, line);
    line.length++;
    const deadline = Date.now() + this.maxWaitMs;
    try {
      const done = line.limit(() => {
        signal?.throwIfAborted();
        if (Date.now() > deadline) throw tooMuchQueued();
        return work();
      });
      return await (signal ? Promise.race([done, refusalOn(signal)]) : done);
    } finally {
      if (--line.length === 0) {
        this.#lines.delete(name);
        if (line.limit.activeCount === 0) this.#spare.push(line.limit);
      }
    }
  }
}
