import { arrivals, type Reading } from './arrivals.js';
import { WarcouncilError } from './error.js';
import { backoffMs, mayPass, pause } from './retry.js';
import type { Event as BattleEvent, EventPage, Update } from './schema.js';
import { once, type Transport } from './transport.js';

export interface FollowOptions {
  /** The `seq` of the last event already seen. Default 0: from the battle's start. */
  readonly after?: number;
  /** Aborting it ends the iteration, without an error. */
  readonly signal?: AbortSignal;
  /** Told when the connection is made, and when it is lost or cannot be made. */
  readonly onConnection?: (connected: boolean) => void;
}

export interface WatchOptions extends FollowOptions {
  /** The `seq` of the last event already seen. Default: the battle's version. */
  readonly after?: number;
}

/** Reconnects for as long as it takes. `afterItem` gives the cursor that an item leads to. */
async function* reconnecting<Item>(
  reading: Reading<Item>,
  afterItem: (item: Item) => number,
  onConnection: FollowOptions['onConnection'],
): AsyncGenerator<Item, void> {
  const { transport, signal } = reading;
  let connected: boolean | undefined;
  let addressProven = false;

  function report(now: boolean): void {
    if (now !== connected) onConnection?.(now);
    connected = now;
  }

  /** While the service restarts, some proxies answer 404 in its place. */
  function worthWaiting(error: unknown): error is WarcouncilError {
    const foreign = error instanceof WarcouncilError && error.code === 'bad_reply';
    return foreign ? addressProven : mayPass(error);
  }

  const stopped = (): boolean => signal?.aborted === true;

  for (let failures = 0; !stopped(); failures++) {
    let retryAfter: number | undefined;
    try {
      for await (const items of arrivals(reading)) {
        addressProven = true;
        failures = 0;
        report(true);
        for (const item of items) {
          if (stopped()) return;
          reading.after = afterItem(item);
          yield item;
        }
      }
    } catch (error) {
      if (stopped()) return;
      if (!worthWaiting(error)) throw error;
      retryAfter = error.retryAfter;
    }
    // A stream ends the same way whatever the cause. If it was for good, reconnecting is refused.
    report(false);
    await pause(backoffMs(transport.policy, failures, retryAfter), signal);
  }
}

function nextPage({ transport, id, signal, after }: Reading<unknown>): Promise<EventPage> {
  return transport.call('GET /v1/battles/{id}/events', { id, query: { after } }, once({ signal }));
}

export function follow(
  transport: Transport,
  id: string,
  { after = 0, signal, onConnection }: FollowOptions = {},
): AsyncGenerator<BattleEvent, void> {
  const route = 'GET /v1/battles/{id}/stream';
  const reading: Reading<BattleEvent> = { transport, route, id, signal, after, poll };

  async function poll(): ReturnType<typeof reading.poll> {
    const { events, hasMore } = await nextPage(reading);
    return { items: events, hasMore };
  }
  return reconnecting(reading, ({ seq }) => seq, onConnection);
}

export function watch(
  transport: Transport,
  id: string,
  { after, signal, onConnection }: WatchOptions = {},
): AsyncGenerator<Update, void> {
  const route = 'GET /v1/battles/{id}/updates';
  const reading: Reading<Update> = { transport, route, id, signal, after, poll };
  let lastShown = '';

  async function poll(isFirst: boolean): ReturnType<typeof reading.poll> {
    const battle = await transport.call('GET /v1/battles/{id}', { id }, once({ signal }));
    const seat = await transport.call('GET /v1/battles/{id}/seat', { id }, once({ signal }));
    const { version } = battle;
    const page = (reading.after ?? version) < version ? await nextPage(reading) : null;
    const events = page?.events.filter(({ seq }) => seq <= version) ?? [];
    const shown = JSON.stringify([battle, seat]);
    const isNews = isFirst || events.length > 0 || shown !== lastShown;
    lastShown = shown;
    return { items: isNews ? [{ battle, seat, events }] : [], hasMore: page?.hasMore ?? false };
  }
  const afterUpdate = ({ battle, events }: Update): number =>
    events.at(-1)?.seq ?? reading.after ?? battle.version;
  return reconnecting(reading, afterUpdate, onConnection);
}
