import { setImmediate } from 'node:timers/promises';
import { CompiledQuery } from 'kysely';
import { itemAt } from '../rules/lists.js';
import type { Work } from './driver.js';
import type { Db } from './tables.js';

type Outcome = PromiseSettledResult<unknown>;

const BEGIN = CompiledQuery.raw('savepoint work');
const UNDO = CompiledQuery.raw('rollback to work');
const END = CompiledQuery.raw('release work');

/**
 * Lets the transactions that arrive together share one write to disk, as PostgreSQL does by itself.
 * Each is still whole or undone by itself, and none is answered until all are on disk.
 */
export class GroupCommit {
  #next: { readonly works: Work<unknown>[]; readonly outcomes: Promise<Outcome[]> } | undefined;

  /** An error that `endsAll` may have made SQLite undo the whole group. */
  constructor(
    private readonly db: Db,
    private readonly endsAll: (error: unknown) => boolean,
  ) {}

  async run<Result>(work: Work<Result>): Promise<Result> {
    if (!this.#next) {
      const works: Work<unknown>[] = [];
      this.#next = { works, outcomes: this.#commitSoon(works) };
    }
    const { works, outcomes } = this.#next;
    const place = works.push(work) - 1;
    const outcome = itemAt(await outcomes, place);
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value as Result;
  }

  async #commitSoon(works: readonly Work<unknown>[]): Promise<Outcome[]> {
    // By then the event loop has read every request that was waiting.
    await setImmediate();
    this.#next = undefined;
    return this.db.transaction().execute(async (db) => {
      const outcomes: Outcome[] = [];
      for (const work of works) outcomes.push(await this.#attempt(db, work));
      return outcomes;
    });
  }

  async #attempt(db: Db, work: Work<unknown>): Promise<Outcome> {
    let outcome: Outcome;
    await db.executeQuery(BEGIN);
    try {
      outcome = { status: 'fulfilled', value: await work(db) };
    } catch (reason) {
      if (this.endsAll(reason)) throw reason;
      outcome = { status: 'rejected', reason };
      await db.executeQuery(UNDO);
    }
    await db.executeQuery(END);
    return outcome;
  }
}
