import { createParser } from 'eventsource-parser';
import { badReply } from './error.js';
import { pause } from './retry.js';
import type { Transport } from './transport.js';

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
