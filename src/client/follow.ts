import { createParser } from 'eventsource-parser';
import { badReply, WarcouncilError } from './error.js';
import type { Exchange } from './exchange.js';
import { backoffMs, mayPass, pause } from './retry.js';
import type { Event as BattleEvent } from './schema.js';
import type { Transport } from './transport.js';

export interface FollowOptions {
  /** The `seq` of the last event already seen. Default 0: from the battle's start. */
  readonly after?: number;
  /** Aborting it ends the iteration, without an error. */
  readonly signal?: AbortSignal;
  /** Told when the connection is made, and when it is lost or cannot be made. */
  readonly onConnection?: (connected: boolean) => void;
}

/** The clock runs only while waiting for the service, so a slow reader is never cut off. */
async function* eventsIn(
  body: ReadableStream<Uint8Array>,
  exchange: Exchange,
): AsyncGenerator<BattleEvent, void> {
  const arrived: BattleEvent[] = [];
  const parser = createParser({
    onEvent: ({ data }) => arrived.push(JSON.parse(data) as BattleEvent),
  });
  const decoder = new TextDecoder();
  const reader = body.getReader();
  for (;;) {
    const { done, value } = await exchange.waitFor(reader.read());
    if (done) return;
    parser.feed(decoder.decode(value, { stream: true }));
    yield* arrived.splice(0);
  }
}

export async function* follow(
  transport: Transport,
  id: string,
  { after = 0, signal, onConnection }: FollowOptions,
): AsyncGenerator<BattleEvent, void> {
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

  async function connect(exchange: Exchange): Promise<ReadableStream<Uint8Array>> {
    const params = { path: { id }, query: { after } };
    const { response } = await exchange.send((init) =>
      transport.routes.GET('/v1/battles/{id}/stream', { ...init, params, parseAs: 'stream' }),
    );
    const isStream = response.headers.get('content-type')?.startsWith('text/event-stream');
    if (!isStream || !response.body) throw badReply(response);
    return response.body as ReadableStream<Uint8Array>;
  }

  const stopped = (): boolean => signal?.aborted === true;

  for (let failures = 0; !stopped(); failures++) {
    const exchange = transport.open(signal);
    let retryAfter: number | undefined;
    try {
      const body = await connect(exchange);
      addressProven = true;
      failures = 0;
      report(true);
      for await (const event of eventsIn(body, exchange)) {
        if (stopped()) return;
        after = event.seq;
        yield event;
      }
    } catch (error) {
      if (stopped()) return;
      if (!worthWaiting(error)) throw error;
      retryAfter = error.retryAfter;
    } finally {
      exchange.close();
    }
    // A stream ends the same way whatever the cause. If it was for good, reconnecting is refused.
    report(false);
    await pause(backoffMs(transport.policy, failures, retryAfter), signal);
  }
}
