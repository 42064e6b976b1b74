import { randomBytes } from 'node:crypto';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { sql } from 'kysely';
import type { Db } from './tables.js';

/** As much as the write-ahead log usually holds. */
const MOST_BYTES = 4 * 1024 * 1024;

const EMPTY_THE_LOG = sql`pragma wal_checkpoint`;
/** SQLite raises a limit that is too low to the file's present size. */
const STOP_GROWING = sql`pragma max_page_count = 1`;
const GROW_FREELY = sql`pragma max_page_count = 4294967294`;

/**
 * Room held back in a file beside the database, since even a deletion must first be written to
 * SQLite's log. It is given up when the disk is full, and the database then keeps to its size.
 */
export class Reserve {
  readonly #path: string;
  #bytes = 0;
  #spent = false;

  constructor(databasePath: string) {
    this.#path = `${databasePath}-reserve`;
  }

  lay(): void {
    this.#bytes = Math.min(MOST_BYTES, Math.floor(this.#freeBytes() / 4));
    try {
      // Zeroes would take no room on a file system that compresses.
      writeFileSync(this.#path, randomBytes(this.#bytes));
    } catch {
      // A store with no room for a reserve can still be read.
    }
  }

  remove(): void {
    rmSync(this.#path, { force: true });
  }

  /** Does what it can for a write that found no room. */
  async makeRoom(db: Db): Promise<void> {
    const full = this.#freeBytes() < 2 * this.#bytes;
    if (full) {
      this.remove();
      await STOP_GROWING.execute(db);
    } else if (this.#spent) {
      this.lay();
      await GROW_FREELY.execute(db);
    }
    this.#spent = full;
    await Promise.allSettled([EMPTY_THE_LOG.execute(db)]);
  }

  #freeBytes(): number {
    const { bavail, bsize } = statfsSync(dirname(this.#path));
    return bavail * bsize;
  }
}
