import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type TransactionSettings,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import { codeOf, type Engine } from './engine.js';

const OUTAGES = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|CANTOPEN|READONLY|NOMEM|PROTOCOL)/;
const BUSY_TIMEOUT_MS = 2000;
const STATEMENTS_KEPT = 100;

class ImmediateDriver extends SqliteDriver {
  /** A plain BEGIN takes the write lock only after a command has read what it decides on. */
  override async beginTransaction(
    connection: DatabaseConnection,
    settings?: TransactionSettings,
  ): Promise<void> {
    const begin = settings?.accessMode === 'read only' ? 'begin' : 'begin immediate';
    await connection.executeQuery(CompiledQuery.raw(begin));
  }
}

class AtomicMigrationsAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function open(path: string): SqliteDatabase {
  mkdirSync(dirname(path), { recursive: true });
  const file = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    file.pragma('journal_mode = WAL');
  } catch (error) {
    file.close();
    throw error;
  }
  // In WAL mode the default lets a power cut take back a commit that was acknowledged.
  file.pragma('synchronous = FULL');
  file.pragma('foreign_keys = ON');

  const statements = new LRUCache<string, Sqlite.Statement>({
    max: STATEMENTS_KEPT,
    memoMethod: (sql) => file.prepare(sql),
  });
  return {
    prepare: (sql) => statements.memo(sql),
    close: () => file.close(),
    // By this Kysely knows that SQLite has itself undone a transaction, as on a full disk.
    get inTransaction() {
      return file.inTransaction;
    },
  };
}

export function sqliteEngine(path: string): Engine {
  // Kysely calls it again after a failure. Of two processes that create one file, SQLite
  // refuses the second without waiting.
  const database = (): Promise<SqliteDatabase> => Promise.resolve(path).then(open);
  return {
    dialect: {
      createDriver: () => new ImmediateDriver({ database }),
      createAdapter: () => new AtomicMigrationsAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
    locksRows: false,
    isOutage: (error) => OUTAGES.test(codeOf(error)),
    mayComeUp: (error) => /^SQLITE_(BUSY|FULL|IOERR)/.test(codeOf(error)),
  };
}
