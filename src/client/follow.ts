import { arrivals, type Reading } from './arrivals.js';
import { WarcouncilError } from './error.js';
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

  const reading: Reading = { transport, id, signal, after };
  const stopped = (): boolean => signal?.aborted === true;

  for (let failures = 0; !stopped(); failures++) {
    let retryAfter: number | undefined;
    try {
      for await (const events of arrivals(reading)) {
        addressProven = true;
        failures = 0;
        report(true);
        for (const event of events) {
          if (stopped()) return;
          reading.after = event.seq;
          yield event;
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
