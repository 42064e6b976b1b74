import { type ErrorCode, WarcouncilError } from './error.js';

export interface RetryOptions {
  /** How many times a failed request is sent again. Default 5. */
  readonly retries?: number;
  /** The longest first pause. Each later one may be twice as long, up to 20 times it. Default 250. */
  readonly retryDelayMs?: number;
  /** A longer `Retry-After` is thrown to the caller, not waited for. Default 30,000. */
  readonly maxRetryAfterMs?: number;
  /** How long to wait for one answer, or for a stream's next heartbeat. Default 40,000. */
  readonly timeoutMs?: number;
}

export type RetryPolicy = Required<RetryOptions>;

const LONGEST_BACKOFF = 20;
const PASSING: readonly ErrorCode[] = ['unreachable', 'unavailable', 'rate_limited'];

export function retryPolicy({
  retries = 5,
  retryDelayMs = 250,
  maxRetryAfterMs = 30_000,
  // More than two of a stream's heartbeats, which come every 15 seconds.
  timeoutMs = 40_000,
}: RetryOptions): RetryPolicy {
  return { retries, retryDelayMs, maxRetryAfterMs, timeoutMs };
}

/** Whether the same request might succeed later. */
export function mayPass(error: unknown): error is WarcouncilError {
  return error instanceof WarcouncilError && PASSING.includes(error.code);
}

/** Jitter keeps the clients of a restarted service from all coming back at once. */
export function backoffMs(policy: RetryPolicy, failures: number, retryAfter = 0): number {
  const longest = policy.retryDelayMs * Math.min(2 ** failures, LONGEST_BACKOFF);
  return retryAfter * 1000 + (longest * (1 + Math.random())) / 2;
}

/** Ends early once the signal aborts. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', end);
    function end(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    }
  });
}

export async function withRetries<T>(
  policy: RetryPolicy,
  signal: AbortSignal | undefined,
  attempt: () => Promise<T>,
): Promise<T> {
  for (let failures = 0; ; failures++) {
    signal?.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      if (!mayPass(error) || failures >= policy.retries) throw error;
      if ((error.retryAfter ?? 0) * 1000 > policy.maxRetryAfterMs) throw error;
      await pause(backoffMs(policy, failures, error.retryAfter), signal);
    }
  }
}
