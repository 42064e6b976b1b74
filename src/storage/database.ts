import { Kysely } from 'kysely';
import { Problem } from '../platform/problem.js';
import { SettingError } from '../platform/setting-error.js';
import { codeOf, type Engine } from './engine.js';
import { GroupCommit, type Work } from './group-commit.js';
import { migrate } from './migrate.js';
import { postgresEngine } from './postgres.js';
import { sqliteEngine } from './sqlite.js';
import { Statements } from './statements.js';
import type { Tables } from './tables.js';

const RETRY_AFTER_SECONDS = 2;

export function sqlitePathIn(url: string): string | undefined {
  return /^sqlite:(?:\/\/)?(.+)$/i.exec(url)?.[1];
}

function engineFor(url: string): Engine {
  const path = sqlitePathIn(url);
  if (path !== undefined) return sqliteEngine(path);
  if (/^postgres(ql)?:\/\//i.test(url)) return postgresEngine(url);
  throw new Error('it must be "sqlite:" and a path, or a postgres:// URL');
}

export function unusable(setting: string, error: unknown): SettingError {
  // A host with several addresses fails with a code and no message.
  const message = (error as Error).message || codeOf(error);
  const cause = message.startsWith('corrupted migrations')
    ? 'a later release of Warcouncil has migrated it'
    : message;
  return new SettingError(setting, `cannot be used: ${cause}`);
}

/** A store that is migrated before its first use, and whose outages become `unavailable`. */
export class Database {
  readonly statements: Statements;
  readonly #db: Kysely<Tables>;
  readonly #group: GroupCommit | null;
  #migration: Promise<void> | undefined;

  private constructor(readonly engine: Engine) {
    this.#db = new Kysely({ dialect: engine.dialect });
    this.statements = new Statements(this.#db, engine.locksRows);
    // Where a transaction locks the whole store, they run in turn anyway.
    this.#group = engine.locksRows
      ? null
      : new GroupCommit(this.#db, (error) => engine.isOutage(error));
  }

  /** `setting` names where the URL came from. A server that is merely down is tried again later. */
  static async open(url: string, setting: string): Promise<Database> {
    let database: Database | undefined;
    try {
      database = new Database(engineFor(url));
      await database.#migrated();
      return database;
    } catch (error) {
      if (database?.engine.mayComeUp(error)) return database;
      await database?.close();
      throw unusable(setting, error);
    }
  }

  #migrated(): Promise<void> {
    return (this.#migration ??= migrate(this.#db).catch((error: unknown) => {
      this.#migration = undefined;
      throw error;
    }));
  }

  async use<Result>(work: Work<Result>): Promise<Result> {
    try {
      await this.#migrated();
      return await work(this.#db);
    } catch (cause) {
      if (!this.engine.isOutage(cause)) throw cause;
      const detail =
        'The database cannot be reached or written to. Retry shortly, with the same idempotency key.';
      throw new Problem('unavailable', detail, { cause, retryAfter: RETRY_AFTER_SECONDS });
    }
  }

  transaction<Result>(work: Work<Result>): Promise<Result> {
    return this.use((db) => this.#group?.run(work) ?? db.transaction().execute(work));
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
    return this.#db.destroy();
  }
}
