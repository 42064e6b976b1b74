import { createParser } from 'eventsource-parser';
import { badReply } from './error.js';
import { pause } from './retry.js';
import type { Event as BattleEvent } from './schema.js';
import type { Transport } from './transport.js';

/** The service greets a stream at once and sends each frame whole, so neither takes this long. */
const HELD_BACK_MS = 3000;
const POLL_MS = 1000;
/** After these the stream is tried again, in case the network was merely slow. */
const POLLS = 60;

/** Where a reader stands in a battle's log. The reader moves `after` on. */
export interface Reading {
  readonly transport: Transport;
  readonly id: string;
  readonly signal: AbortSignal | undefined;
  after: number;
}

/** The events of each word from the service, which may bring none. */
type Arrivals<End = void> = AsyncGenerator<readonly BattleEvent[], End>;

/** The clock runs only while waiting for the service, so a slow reader is never cut off. */
async function* streamed({
  transport,
  id,
  signal,
  after,
}: Reading): Arrivals<'ended' | 'held back'> {
  const exchange = transport.open(signal);
  const soonMs = Math.min(HELD_BACK_MS, transport.policy.timeoutMs);
  const arrived: BattleEvent[] = [];
  const parser = createParser({
    onEvent: ({ data }) => arrived.push(JSON.parse(data) as BattleEvent),
  });
  const decoder = new TextDecoder();
  let moreIsDue = true;
  try {
    const params = { path: { id }, query: { after } };
    const { response } = await exchange.send(
      (init) =>
        transport.routes.GET('/v1/battles/{id}/stream', { ...init, params, parseAs: 'stream' }),
      soonMs,
    );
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

async function* polled(reading: Reading): Arrivals {
  const { transport, id, signal } = reading;
  for (let poll = 0; poll < POLLS; poll++) {
    const params = { path: { id }, query: { after: reading.after } };
    const { events, hasMore } = await transport.callOnce(
      (init) => transport.routes.GET('/v1/battles/{id}/events', { ...init, params }),
      { signal },
    );
    yield events;
    if (!hasMore) await pause(POLL_MS, signal);
  }
}

/** By a stream, or by polling where a proxy holds streams back, until the connection is lost. */
export async function* arrivals(reading: Reading): Arrivals {
  while ((yield* streamed(reading)) === 'held back') yield* polled(reading);
}
