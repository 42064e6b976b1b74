import { badReply, WarcouncilError } from './error.js';
import { backoffMs, mayPass, pause } from './retry.js';
import type { Event as BattleEvent, EventPage, Update } from './schema.js';
import { once, type Transport } from './transport.js';
import { createParser } from 'eventsource-parser';

/** The service greets a stream at once and sends each frame whole, so neither takes this long. */
const HELD_BACK_MS = 3000;
const POLL_MS = 1000;
/** After these the stream is tried again, in case the network was merely slow. */
const POLLS = 60;

/** Where a reader stands in a battle's log. The reader moves `after` on. */
export interface Reading<Item> {
  readonly transport: Transport;
  readonly route: `GET /v1/battles/{id}/${'stream' | 'updates'}`;
  readonly id: string;
  readonly signal: AbortSignal | undefined;
  after: number | undefined;
  /** Asks once for what the stream would have brought. */
  poll(isFirst: boolean): Promise<{ items: readonly Item[]; hasMore: boolean }>;
}

/** The items of each word from the service, which may bring none. */
type Arrivals<Item, End = void> = AsyncGenerator<readonly Item[], End>;

/** The clock runs only while waiting for the service, so a slow reader is never cut off. */
async function* streamed<Item>(reading: Reading<Item>): Arrivals<Item, 'ended' | 'held back'> {
  const { transport, route, id, signal, after } = reading;
  const exchange = transport.open(signal);
  const soonMs = Math.min(HELD_BACK_MS, transport.policy.timeoutMs);
  const arrived: Item[] = [];
  const parser = createParser({
    onEvent: ({ data }) => arrived.push(JSON.parse(data) as Item),
  });
  const decoder = new TextDecoder();
  let moreIsDue = true;
  try {
    const request = transport.request(route, { id, query: { after }, parseAs: 'stream' });
    const { response } = await exchange.send(request, soonMs);
    const isStream = response.headers.get('content-type')?.startsWith('text/event-stream');
    if (!isStream || !response.body) throw badReply(response);
    const reader = (response.body as ReadableStream<Uint8Array>).getReader();
    for (;;) {
      const { done, value } = await exchange.waitFor(reader.read(), moreIsDue ? soonMs : undefined);
      if (done) return 'ended';
      const text = decoder.decode(value, { stream: true });
      moreIsDue = !text.endsWith('\n\n');
      parser.feed(text);
      yield arrived.splice(0);
    }
  } catch (error) {
    if (exchange.timedOut && moreIsDue) return 'held back';
    throw error;
  } finally {
    exchange.close();
  }
}

/** By a stream, or by polling where a proxy holds streams back, until the connection is lost. */
export async function* arrivals<Item>(reading: Reading<Item>): Arrivals<Item> {
  while ((yield* streamed(reading)) === 'held back') {
    for (let poll = 0; poll < POLLS; poll++) {
      const { items, hasMore } = await reading.poll(poll === 0);
      yield items;
      if (!hasMore) await pause(POLL_MS, reading.signal);
    }
  }
}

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
