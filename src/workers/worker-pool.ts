import { availableParallelism } from 'node:os';
import type { OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import { Problem } from '../platform/problem.js';
import { builtModule, type ThreadedRules } from './threaded-rules.js';
import type { Job, Tasks } from './worker.js';

const MAX_THREADS = 4;
const IDLE_MS = 60_000;
const RETRY_AFTER_SECONDS = 2;

/** Threads for long work, started when first needed. They leave one core to answer requests. */
export class WorkerPool implements OnApplicationShutdown {
  #threads: Piscina | undefined;

  constructor(private readonly maxWaiting: number) {}

  async run<Name extends keyof Tasks>(
    { rulesModule }: ThreadedRules,
    task: Name,
    input: Parameters<Tasks[Name]>[1],
    signal?: AbortSignal,
  ): Promise<ReturnType<Tasks[Name]>> {
    this.#threads ??= new Piscina({
      filename: builtModule('workers/worker.js'),
      // Aborting a task ends its thread, and with no minimum piscina starts none for those queued.
      minThreads: 1,
      maxThreads: Math.min(MAX_THREADS, Math.max(1, availableParallelism() - 1)),
      idleTimeout: IDLE_MS,
      // Otherwise a task with a signal loses its place each time it finds every thread busy.
      stricterFIFO: true,
    });
    if (this.#threads.queueSize >= this.maxWaiting) {
      const detail = 'Too much thinking is already queued. Retry shortly.';
      throw new Problem('unavailable', detail, { retryAfter: RETRY_AFTER_SECONDS });
    }
    try {
      const job: Job = { rulesModule, task, input };
      return (await this.#threads.run(job, { signal })) as ReturnType<Tasks[Name]>;
    } catch (error) {
      // Nobody will read this, but any other error would be logged as a fault in the service.
      throw signal?.aborted ? new Problem('unavailable', 'The caller hung up.') : error;
    }
  }

  async onApplicationShutdown(): Promise<void> {
    await this.#threads?.destroy();
  }
}
