import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { Game } from '../engine/game.js';
import type { InputOf, ResultOf, TaskName } from '../engine/tasks.js';
import { built } from '../platform/package.js';
import type { RequestScope } from '../platform/request-scope.js';
import { WorkerPool } from './worker-pool.js';

/** Short, since each may take seconds, and a refusal is better than minutes of silence. */
export const MAX_WAITING_QUESTIONS = 16;
const MAX_WAITING_COMMANDS = 256;

/** Two pools, so that no real battle waits behind a forecast or advice. */
@Injectable()
export class Workers implements OnApplicationShutdown {
  readonly #commands = new WorkerPool(MAX_WAITING_COMMANDS);
  readonly #questions = new WorkerPool(MAX_WAITING_QUESTIONS);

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
