import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Engine, Listener } from './engine.js';

const CHANNEL = 'warcouncil';
const RECONNECT_MS = 500;
const GATHER_MS = 15;
/** A payload must be under 8,000 bytes. */
const IDS_AT_ONCE = 200;

/** A nudge may be lost, since a slow poll stands behind it. */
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

/** Tells other processes which battles have changed, by LISTEN and NOTIFY. */
export function nudges(
  pool: pg.Pool,
  config: pg.ClientConfig,
): Required<Pick<Engine, 'announce' | 'listen'>> {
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

    listen(listener: Listener) {
      const stop = new AbortController();
      const onPayload = (payload: string): void => {
        const [sender, ...ids] = payload.split(' ');
        if (sender !== self) for (const id of ids) listener(id);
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
