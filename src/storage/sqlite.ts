import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  sql,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type TransactionSettings,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import { codeOf, type Driver } from './driver.js';
import { GroupCommit } from './group-commit.js';
import { prepareFolder } from './sqlite-folder.js';
import { openSqlite } from './sqlite-library.js';
import { Reserve } from './sqlite-reserve.js';
import type { Tables } from './tables.js';

const OUTAGES = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|CANTOPEN|READONLY|NOMEM|PROTOCOL)/;
const NO_ROOM = /^SQLITE_(FULL|IOERR_WRITE|IOERR_SHMSIZE)$/;
const LOCK_WAIT_MS = 2000;
const LOCK_RETRY_MS = 10;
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

function open(path: string, reserve: Reserve): SqliteDatabase {
  prepareFolder(path);
  const file = openSqlite(path, { timeout: 0 });
  try {
    file.pragma('journal_mode = WAL');
    // SQLite opens a file that it may only read, and says so at the first write.
    file.exec('begin immediate; pragma user_version = 0; rollback');
  } catch (error) {
    file.close();
    throw error;
  }
  // In WAL mode the default lets a power cut take back a commit that was acknowledged.
  file.pragma('synchronous = FULL');
  file.pragma('foreign_keys = ON');
  if (!file.memory) reserve.lay();

  const statements = new LRUCache<string, Sqlite.Statement>({
    max: STATEMENTS_KEPT,
    memoMethod: (sql) => file.prepare(sql),
  });
  return {
    prepare: (sql) => statements.memo(sql),
    close() {
      file.close();
      // SQLite removes its log with the last connection. Until then another process needs the room.
      if (!existsSync(`${path}-wal`)) reserve.remove();
    },
    // By this Kysely knows that SQLite has itself undone a transaction, as on a full disk.
    get inTransaction() {
      return file.inTransaction;
    },
  };
}

/** Waits for another program's lock. SQLite's own wait would stop the event loop. */
async function onceUnlocked<Result>(task: () => Promise<Result>): Promise<Result> {
  const deadline = performance.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      return await task();
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
      await sleep(LOCK_RETRY_MS);
    }
  }
}

const isOutage = (error: unknown): boolean => OUTAGES.test(codeOf(error));

export function sqliteDriver(path: string): Driver {
  const reserve = new Reserve(path);
  let file: SqliteDatabase | undefined;
  // Kysely calls it again after a failure.
  const config = { database: () => Promise.resolve().then(() => (file = open(path, reserve))) };
  const createDriver = (): SqliteDriver => new ImmediateDriver(config);
  const dialect = Object.assign(new SqliteDialect(config), { createDriver });
  const db = new Kysely<Tables>({ dialect });
  const group = new GroupCommit(db, isOutage);
  const commit: Driver['transaction'] = (work) => onceUnlocked(() => group.run(work));

  return {
    locksRows: false,
    use: (work) => onceUnlocked(() => work(db)),
    transaction: (work) =>
      commit(work).catch(async (error: unknown) => {
        if (!NO_ROOM.test(codeOf(error))) throw error;
        await reserve.makeRoom(db);
        return commit(work);
      }),
    async execute(within, text, parameters) {
      // Kysely is needed only to wait for the end of another's transaction.
      if (file?.inTransaction !== within.isTransaction)
        return within.executeQuery(CompiledQuery.raw(text, parameters));
      const statement = file.prepare(text);
      if (statement.reader) return { rows: statement.all(parameters) };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    },
    async hasTable(transaction, name) {
      const table = sql`select 1 from sqlite_schema where name = ${name}`;
      return (await table.execute(transaction)).rows.length > 0;
    },
    isOutage,
    mayComeUp: (error) => /^SQLITE_(BUSY|FULL|IOERR)/.test(codeOf(error)),
    close: () => db.destroy(),
  };
}
