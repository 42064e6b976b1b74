import { Problem } from '../engine/problem.js';
import { SettingError } from '../platform/setting-error.js';
import { codeOf, type Driver, type Work } from './driver.js';
import { migrate } from './migrate.js';

const RETRY_AFTER_SECONDS = 2;

export function sqlitePathIn(url: string): string | undefined {
  return /^sqlite:(?:\/\/)?(.+)$/i.exec(url)?.[1];
}

/** A host loads only the one that it uses. */
async function driverFor(url: string): Promise<Driver> {
  const path = sqlitePathIn(url);
  if (path !== undefined) return (await import('./sqlite.js')).sqliteDriver(path);
  if (/^postgres(ql)?:\/\//i.test(url)) return (await import('./postgres.js')).postgresDriver(url);
  throw new Error('it must be "sqlite:" and a path, or a postgres:// URL');
}

export function unusable(setting: string, error: unknown): SettingError {
  // A host with several addresses fails with a code and no message.
  const cause = (error as Error).message || codeOf(error);
  return new SettingError(setting, `cannot be used: ${cause}`);
}

/** A store that is migrated before its first use, and whose outages become `unavailable`. */
export class Database {
  #migration: Promise<void> | undefined;

  private constructor(readonly driver: Driver) {}

  /** `setting` names where the URL came from. A server that is merely down is tried again later. */
  static async open(url: string, setting: string): Promise<Database> {
    let database: Database | undefined;
    try {
      database = new Database(await driverFor(url));
      await database.#migrated();
      return database;
    } catch (error) {
      if (database?.driver.mayComeUp(error)) return database;
      await database?.close();
      throw unusable(setting, error);
    }
  }

  /** For reads. Writes belong in a `transaction`. */
  use<Result>(work: Work<Result>): Promise<Result> {
    return this.#ifAvailable(() => this.driver.use(work));
  }

  /** `work` may be undone and run again, so it changes nothing but the store. */
  transaction<Result>(work: Work<Result>): Promise<Result> {
    return this.#ifAvailable(() => this.driver.transaction(work));
  }

  /** As `transaction`, for `work` that is one statement. */
  statement<Result>(work: Work<Result>): Promise<Result> {
    const { driver } = this;
    return this.#ifAvailable(() => driver.statement?.(work) ?? driver.transaction(work));
  }

  /** Reads the store as it was at one moment, and holds up no command meanwhile. */
  snapshot<Result>(work: Work<Result>): Promise<Result> {
    return this.use((db) =>
      db
        .transaction()
        .setIsolationLevel('repeatable read')
        .setAccessMode('read only')
        .execute(work),
    );
  }

  close(): Promise<void> {
    return this.driver.close();
  }

  #migrated(): Promise<void> {
    return (this.#migration ??= migrate(this.driver).catch((error: unknown) => {
      this.#migration = undefined;
      throw error;
    }));
  }

  async #ifAvailable<Result>(task: () => Promise<Result>): Promise<Result> {
    try {
      await this.#migrated();
      return await task();
    } catch (cause) {
      if (!this.driver.isOutage(cause)) throw cause;
      const detail =
        'The database cannot be reached or written to. Retry shortly, with the same idempotency key.';
      throw new Problem('unavailable', detail, { cause, retryAfter: RETRY_AFTER_SECONDS });
    }
  }
}
