import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Driver, Listener } from './driver.js';
import { isPooled } from './postgres-statements.js';

const CHANNEL = 'warcouncil';
const RECONNECT_MS = 500;
const GATHER_MS = 30;
const POLL_MS = 200;
/** A payload must be under 8,000 bytes. */
const IDS_AT_ONCE = 200;

/** A nudge may be lost, since a slow poll stands behind it. */
const ignore = (): void => undefined;

/** Keeps a connection of its own for `use`, and makes another whenever that one is lost. */
async function stayConnected(
  signal: AbortSignal,
  config: pg.ClientConfig,
  use: (client: pg.Client) => Promise<void>,
): Promise<void> {
  while (!signal.aborted) {
    const client = new pg.Client(config).on('error', ignore);
    const ended = new Promise((resolve) => client.once('end', resolve));
    const end = (): void => void client.end();
    try {
      await client.connect();
      signal.throwIfAborted();
      signal.addEventListener('abort', end);
      await use(client);
      await ended;
    } catch {
      end();
    }
    signal.removeEventListener('abort', end);
    await sleep(RECONNECT_MS, null, { signal }).catch(ignore);
  }
}

/** Goes on until the connection fails or the signal aborts. */
async function poll(
  client: pg.Client,
  listener: Listener,
  followed: () => string[],
  signal: AbortSignal,
): Promise<never> {
  let seen = new Map<string, number | null>();
  for (;;) {
    await sleep(POLL_MS, null, { signal });
    const ids = followed();
    if (ids.length === 0) continue;
    const { rows } = await client.query<{ id: string; revision: number | null }>(
      'select id, revision from unnest($1::text[]) as id left join warcouncil_battles using (id)',
      [ids],
    );
    for (const { id, revision } of rows) if (seen.get(id) !== revision) listener(id);
    seen = new Map(rows.map(({ id, revision }) => [id, revision]));
  }
}

/**
 * Tells other processes which battles have changed, by LISTEN and NOTIFY. A pooler may take a
 * LISTEN and then deliver nothing, so behind one a process asks after the battles that it follows.
 */
export function nudges(
  pool: pg.Pool,
  config: pg.ClientConfig,
): Required<Pick<Driver, 'announce' | 'listen'>> {
  const self = randomUUID();
  const changed = new Set<string>();
  let gathering: NodeJS.Timeout | undefined;

  // Sent after the commit: inside it, NOTIFY would queue all battles' commits on one lock.
  // Those that follow closely are gathered, since each NOTIFY is a transaction of its own.
  function send(): void {
    const ids = [...changed].slice(0, IDS_AT_ONCE);
    gathering = ids.length > 0 ? setTimeout(send, GATHER_MS).unref() : undefined;
    if (!gathering) return;
    for (const id of ids) changed.delete(id);
    pool.query('select pg_notify($1, $2)', [CHANNEL, [self, ...ids].join(' ')]).catch(ignore);
  }

  return {
    announce(battleId) {
      changed.add(battleId);
      if (!gathering) send();
    },

    listen(listener, followed) {
      const stop = new AbortController();
      const listening = stayConnected(stop.signal, config, async (client) => {
        if (await isPooled(client)) return poll(client, listener, followed, stop.signal);
        client.on('notification', ({ payload = '' }) => {
          const [sender, ...ids] = payload.split(' ');
          if (sender !== self) for (const id of ids) listener(id);
        });
        await client.query(`listen ${CHANNEL}`);
        listener(null);
      });
      return () => {
        stop.abort();
        return listening;
      };
    },
  };
}
