import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { PostgresDialect } from 'kysely';
import pg from 'pg';
import { codeOf, type Engine, type Listener } from './engine.js';

const CHANNEL = 'warcouncil';
const RECONNECT_MS = 500;

const CONNECTION: pg.PoolConfig = {
  application_name: 'warcouncil',
  max: 10,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
  connectionTimeoutMillis: 3000,
  query_timeout: 15_000,
  // Only in this mode does pg drop a connection that timed out, instead of pooling it again.
  pipeline: true,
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

async function listenUntil(
  signal: AbortSignal,
  config: pg.ClientConfig,
  onPayload: (payload: string) => void,
  onConnected: () => void,
): Promise<void> {
  while (!signal.aborted) {
    const client = new pg.Client(config).on('error', ignore);
    const ended = new Promise((resolve) => client.once('end', resolve));
    const end = (): void => void client.end();
    client.on('notification', ({ payload = '' }) => {
      onPayload(payload);
    });
    try {
      await client.connect();
      signal.throwIfAborted();
      signal.addEventListener('abort', end);
      await client.query(`listen ${CHANNEL}`);
      onConnected();
      await ended;
    } catch {
      end();
    }
    signal.removeEventListener('abort', end);
    await sleep(RECONNECT_MS, null, { signal }).catch(ignore);
  }
}

export function postgresEngine(connectionString: string): Engine {
  const config = { ...CONNECTION, connectionString };
  // A pool would read the URL, and the certificates that it names, only when it first connects.
  new pg.Client(config);
  const pool = new pg.Pool(config)
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore));
  const self = randomUUID();

  return {
    dialect: new PostgresDialect({ pool }),
    locksRows: true,
    isOutage: (error) => isUnreachable(error) || REFUSED.test(codeOf(error)),
    mayComeUp: isUnreachable,

    // Sent after the commit: inside it, NOTIFY would queue all battles' commits on one lock.
    announce(battleId) {
      pool.query('select pg_notify($1, $2)', [CHANNEL, `${self} ${battleId}`]).catch(ignore);
    },

    listen(listener: Listener) {
      const stop = new AbortController();
      const onPayload = (payload: string): void => {
        const [sender, battleId = null] = payload.split(' ');
        if (sender !== self) listener(battleId);
      };
      const listening = listenUntil(stop.signal, config, onPayload, () => {
        listener(null);
      });
      return () => {
        stop.abort();
        return listening;
      };
    },
  };
}
