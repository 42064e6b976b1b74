import { addAbortListener } from 'node:events';
import { availableParallelism } from 'node:os';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import type { Game } from '../engine/game.js';
import { Problem } from '../engine/problem.js';
import type { InputOf, ResultOf, TaskName } from '../engine/tasks.js';
import { built } from '../platform/package.js';
import { Queues, tooMuchQueued } from '../platform/queues.js';
import type { RequestScope } from '../platform/request-scope.js';
import { clamped } from '../rules/limits.js';
import type { Job, Outcome } from './worker.js';

/** One core is left to answer requests. */
const THREADS = clamped(availableParallelism() - 1, { min: 1, max: 4 });
const JOBS_A_THREAD = 8;
const JOBS_A_CALLER = Math.max(2, THREADS);
const IDLE_MS = 60_000;
/** Requests come first on a busy core. Only Linux lowers one thread and not its whole process. */
const NICENESS = process.platform === 'linux' ? 5 : 0;

/** Few forecasts, since each may take seconds, and a refusal is better than minutes of silence. */
export const MAX_WAITING: Record<TaskName, number> = { forecast: 16, advise: 64, apply: 256 };

function startThreads(): Piscina<Job, Outcome> {
  return new Piscina({
    filename: built('workers/worker.js').href,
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
class WorkerPool {
  #threads: Piscina<Job, Outcome> | undefined;
  readonly #lines: Partial<Record<TaskName, Queues>> = {};

  run(
    job: Omit<Job, 'stopped'>,
    { allowance, signal }: RequestScope,
    line: string,
  ): Promise<unknown> {
    const work = async (): Promise<unknown> => {
      // The jobs before this one may have used up the caller's minute.
      await allowance.take(0);
      const { result, refusal, threadMs } = await this.#inThread(job, signal);
      allowance.charge({ threadMs });
      signal.throwIfAborted();
      if (refusal) throw new Problem(refusal.code, refusal.detail);
      return result;
    };
    const lines = (this.#lines[job.task] ??= new Queues(JOBS_A_CALLER, MAX_WAITING[job.task]));
    return lines.run(line, work, signal);
  }

  async #inThread(job: Omit<Job, 'stopped'>, signal: AbortSignal): Promise<Outcome> {
    signal.throwIfAborted();
    this.#threads ??= startThreads();
    if (this.#threads.queueSize >= MAX_WAITING[job.task]) throw tooMuchQueued();
    const stopped = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const listener = addAbortListener(signal, () => Atomics.store(stopped, 0, 1));
    return this.#threads.run({ ...job, stopped }).finally(() => {
      listener[Symbol.dispose]();
    });
  }

  async close(): Promise<void> {
    await this.#threads?.destroy();
  }
}

/** Two pools, so that no real battle waits behind a forecast or advice. */
@Injectable()
export class Workers implements OnApplicationShutdown {
  readonly #commands = new WorkerPool();
  readonly #questions = new WorkerPool();

  run<Name extends TaskName>(
    { rulesModule }: Pick<Game, 'rulesModule'>,
    task: Name,
    input: InputOf<Name>,
    scope: RequestScope,
    line: string,
  ): Promise<ResultOf<Name>> {
    const pool = task === 'apply' ? this.#commands : this.#questions;
    // A thread runs built JavaScript, wherever its parent runs from.
    const job = { rulesModule: new URL(rulesModule, built('')).href, task, input };
    return pool.run(job, scope, line) as Promise<ResultOf<Name>>;
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.#commands.close(), this.#questions.close()]);
  }
}
