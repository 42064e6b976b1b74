import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { codeOf, type Driver, LIMIT_LOCK_WAIT, type Work } from './driver.js';
import { nudges } from './postgres-nudges.js';
import { execute, keepPlans } from './postgres-statements.js';
import { readPostgresUrl } from './postgres-url.js';
import type { Db, Tables } from './tables.js';

/** Only `application_name` is sent to the server: a pooler refuses most other parameters. */
const CONNECTION: pg.PoolConfig = {
  application_name: 'warcouncil',
  max: 10,
  // A burst would otherwise wait for new server processes, just when there is least time to spare.
  idleTimeoutMillis: 600_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
  connectionTimeoutMillis: 3000,
  query_timeout: 15_000,
  // Only in this mode does pg drop a connection whose query has timed out.
  pipeline: true,
};

/**
 * A server may default to an isolation level at which whoever waits for a row lock fails. The limits
 * are set each time, since a pooler carries nothing from one transaction to the next: a process that
 * freezes must not hold a battle's row for ever. A host's own limits win.
 */
const BEGIN = sql`start transaction isolation level read committed; select
  ${sql.raw(LIMIT_LOCK_WAIT)},
  set_config('idle_in_transaction_session_timeout',
    coalesce(nullif(current_setting('idle_in_transaction_session_timeout'), '0'), '30s'), true)`;

const LOCK_SCHEMA = sql`select pg_advisory_xact_lock(hashtext('warcouncil'))`;

/** SQLSTATE classes for a lost connection, no resources or a shutdown, and Node's socket errors. */
const UNREACHABLE = /^(08|53|57|58|E(AI_)?[A-Z]+$)/;
/** A lock not won in time, a deadlock, a read-only standby, and a login or database taken away. */
const REFUSED = /^(55P03|55000|40|25006|25P03|28|3D000)/;
const LOST_A_RACE = '40001';
/** pg gives no code to a connection that dropped or timed out. */
const DROPPED = /^(Connection terminated|timeout exceeded|Query read timeout|Client (has|was))/;

function isUnreachable(error: unknown): boolean {
  const code = codeOf(error);
  return code === '' ? DROPPED.test((Object(error) as Error).message) : UNREACHABLE.test(code);
}

/** Whatever broke a connection also fails the query that next uses it, and is reported there. */
const ignore = (): void => undefined;

/** The pool waits for it, though its types do not say so. */
const onConnect = (client: pg.ClientBase): unknown => keepPlans(client.on('error', ignore));

function inTransaction<Result>(db: Db, work: Work<Result>): Promise<Result> {
  return db.connection().execute(async (connection) => {
    try {
      await BEGIN.execute(connection);
      const result = await work(connection);
      await sql`commit`.execute(connection);
      return result;
    } catch (error) {
      // On a broken connection this fails too, and its error would hide the first.
      await sql`rollback`.execute(connection).catch(ignore);
      throw error;
    }
  });
}

/** One statement is a transaction by itself, though at the server's own isolation level. */
function byItself<Result>(db: Db, work: Work<Result>): Promise<Result> {
  return work(db).catch((error: unknown) => {
    if (codeOf(error) !== LOST_A_RACE) throw error;
    return inTransaction(db, work);
  });
}

export function postgresDriver(url: string): Driver {
  const config = { ...CONNECTION, ...readPostgresUrl(url) };
  // A pool would read the URL, and the certificates that it names, only when it first connects.
  new pg.Client(config);
  const pool = new pg.Pool({ ...config, onConnect }).on('error', ignore);
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });

  return {
    locksRows: true,
    use: (work) => work(db),
    transaction: (work) => inTransaction(db, work),
    statement: (work) => byItself(db, work),
    execute,
    async lockSchema(transaction) {
      await LOCK_SCHEMA.execute(transaction);
    },
    async hasTable(transaction, name) {
      const table = sql`select from pg_tables where tablename = ${name} and schemaname = any(current_schemas(false))`;
      return (await table.execute(transaction)).rows.length > 0;
    },
    isOutage: (error) => isUnreachable(error) || REFUSED.test(codeOf(error)),
    mayComeUp: isUnreachable,
    ...nudges(pool, config),
    close: () => db.destroy(),
  };
}
