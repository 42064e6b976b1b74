import { PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler } from 'kysely';
import pg from 'pg';
import { codeOf, type Engine } from './engine.js';
import { pipeliningDriver } from './postgres-driver.js';
import { nudges } from './postgres-nudges.js';

const CONNECTION: pg.PoolConfig = {
  application_name: 'warcouncil',
  max: 10,
  // A burst would otherwise wait for new server processes, just when there is least time to spare.
  idleTimeoutMillis: 600_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
  connectionTimeoutMillis: 3000,
  query_timeout: 15_000,
  // The driver needs this mode, in which pg also drops a connection that has timed out.
  pipeline: true,
  // A prepared plan outlives the table size that it was made for, so none may scan a whole table.
  // Where one must, the penalty in its cost would set off the JIT compiler.
  options: '-c enable_seqscan=off -c jit=off',
  lock_timeout: 10_000,
  // A process that freezes while holding a battle's row must not hold it for ever.
  idle_in_transaction_session_timeout: 30_000,
};

/** SQLSTATE classes for a lost connection, no resources or a shutdown, and Node's socket errors. */
const UNREACHABLE = /^(08|53|57|58|E(AI_)?[A-Z]+$)/;
/** A lock not won in time, a deadlock, a read-only standby, and a login or database taken away. */
const REFUSED = /^(55P03|55000|40|25006|25P03|28|3D000)/;
/** pg gives no code to a connection that dropped or timed out. */
const DROPPED = /^(Connection terminated|timeout exceeded|Query read timeout|Client (has|was))/;

function isUnreachable(error: unknown): boolean {
  const code = codeOf(error);
  return code === '' ? DROPPED.test((Object(error) as Error).message) : UNREACHABLE.test(code);
}

/** Whatever broke a connection also fails the query that next uses it, and is reported there. */
const ignore = (): void => undefined;

export function postgresEngine(connectionString: string): Engine {
  const config = { ...CONNECTION, connectionString };
  // A pool would read the URL, and the certificates that it names, only when it first connects.
  new pg.Client(config);
  const pool = new pg.Pool(config)
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore));

  return {
    dialect: {
      createDriver: () => pipeliningDriver(pool),
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (db) => new PostgresIntrospector(db),
    },
    locksRows: true,
    isOutage: (error) => isUnreachable(error) || REFUSED.test(codeOf(error)),
    mayComeUp: isUnreachable,
    ...nudges(pool, config),
  };
}
