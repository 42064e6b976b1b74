import { addAbortListener } from 'node:events';
import { availableParallelism } from 'node:os';
import type { OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import type { RequestBudget } from '../platform/request-budget.js';
import { Lines, tooMuchQueued } from '../platform/queues.js';
import { clamped } from '../rules/limits.js';
import type { InputOf, ResultOf, TaskName } from '../engine/tasks.js';
import { builtModule, type ThreadedRules } from './threaded-rules.js';
import type { Job, Outcome } from './worker.js';

/** One core is left to answer requests. */
const THREADS = clamped(availableParallelism() - 1, { min: 1, max: 4 });
const JOBS_A_THREAD = 8;
const IDLE_MS = 60_000;
/** Requests come first on a busy core. Only Linux lowers one thread and not its whole process. */
const NICENESS = process.platform === 'linux' ? 5 : 0;

function startThreads(): Piscina<Job, Outcome> {
  return new Piscina({
    filename: builtModule('workers/worker.js'),
    minThreads: 1,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    concurrentTasksPerWorker: JOBS_A_THREAD,
    stricterFIFO: true,
    niceIncrement: NICENESS,
    // Piscina's own would fill one thread before it started another. On null it starts one.
    loadBalancer(_task, threads) {
      const [idlest] = threads.toSorted((one, other) => one.currentUsage - other.currentUsage);
      const most = threads.length < THREADS ? 1 : JOBS_A_THREAD;
      return idlest && idlest.currentUsage < most ? idlest : null;
    },
  });
}

/**
 * Threads for long work, started when first needed. A caller has only a few jobs in them at once,
 * pays for their time, and stops them by leaving.
 */
export class WorkerPool implements OnApplicationShutdown {
  #threads: Piscina<Job, Outcome> | undefined;
  readonly #lines: Lines;

  constructor(
    private readonly maxWaiting: number,
    atOnce = Math.max(2, THREADS),
  ) {
    this.#lines = new Lines(atOnce, maxWaiting);
  }

  run<Name extends TaskName>(
    { rulesModule }: ThreadedRules,
    task: Name,
    input: InputOf<Name>,
    { line, visit: { allowance, departure } }: RequestBudget,
  ): Promise<ResultOf<Name>> {
    const work = async (): Promise<ResultOf<Name>> => {
      // The jobs before this one may have used up the caller's minute.
      await allowance.take(0);
      const { result, threadMs } = await this.#inThread({ rulesModule, task, input }, departure);
      allowance.charge({ threadMs });
      departure.throwIfAborted();
      return result as ResultOf<Name>;
    };
    return this.#lines.run(line, work, departure);
  }

  async #inThread(job: Omit<Job, 'stopped'>, departure: AbortSignal): Promise<Outcome> {
    departure.throwIfAborted();
    this.#threads ??= startThreads();
    if (this.#threads.queueSize >= this.maxWaiting) throw tooMuchQueued();
    const stopped = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const listener = addAbortListener(departure, () => Atomics.store(stopped, 0, 1));
    return this.#threads.run({ ...job, stopped }).finally(() => {
      listener[Symbol.dispose]();
    });
  }

  async onApplicationShutdown(): Promise<void> {
    await this.#threads?.destroy();
  }
}
