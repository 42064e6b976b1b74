import { setImmediate } from 'node:timers/promises';
import type { Work } from './driver.js';
import type { Db } from './tables.js';

const MAX_TURNS = 4;

/**
 * Lets the transactions that arrive together share one write to disk, as PostgreSQL does by itself.
 * None is answered until all are on disk. If one fails, each runs again by itself.
 */
export class GroupCommit {
  #next: { readonly works: Work<unknown>[]; readonly results: Promise<unknown[]> } | undefined;

  /** An error that `endsAll` is the store's, and would meet each of them again. */
  constructor(
    private readonly db: Db,
    private readonly endsAll: (error: unknown) => boolean,
  ) {}

  async run<Result>(work: Work<Result>): Promise<Result> {
    if (!this.#next) {
      const works: Work<unknown>[] = [];
      this.#next = { works, results: this.#commitSoon(works) };
    }
    const { works, results } = this.#next;
    const place = works.push(work) - 1;
    try {
      return (await results)[place] as Result;
    } catch (error) {
      if (works.length === 1 || this.endsAll(error)) throw error;
      return this.db.transaction().execute(work);
    }
  }

  async #commitSoon(works: readonly Work<unknown>[]): Promise<unknown[]> {
    // Each turn of the event loop reads the requests that came during the last.
    for (let turn = 0, gathered = -1; turn < MAX_TURNS && works.length > gathered; turn++) {
      gathered = works.length;
      await setImmediate();
    }
    this.#next = undefined;
    return this.db.transaction().execute(async (db) => {
      const results: unknown[] = [];
      for (const work of works) results.push(await work(db));
      return results;
    });
  }
}
