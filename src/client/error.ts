import type { Fault, Needs, Problem } from './schema.js';

/**
 * The service's codes, and two of the client's own: `unreachable` when no answer came from the
 * service, and `bad_reply` when something else answered in its place. Later releases may add more.
 */
export type ErrorCode = Problem['code'] | 'unreachable' | 'bad_reply';

type Details = Partial<
  Pick<WarcouncilError, 'status' | 'errors' | 'needs' | 'retryAfter' | 'cause'>
>;

/** A request that failed. Its message says how to put it right. */
export class WarcouncilError extends Error {
  override readonly name = 'WarcouncilError';
  readonly code: ErrorCode;
  /** The HTTP status, or 0 if no answer came. */
  readonly status: number;
  /** The fields at fault, if any are. */
  readonly errors: readonly Fault[];
  /** With `bad_faces`: the dice that the table must roll next. */
  readonly needs: Needs | undefined;
  /** How many seconds the service asked the caller to wait. */
  readonly retryAfter: number | undefined;

  constructor(code: ErrorCode, message: string, details: Details = {}) {
    super(message, { cause: details.cause });
    this.code = code;
    this.status = details.status ?? 0;
    this.errors = details.errors ?? [];
    this.needs = details.needs;
    this.retryAfter = details.retryAfter;
  }
}

function isProblem(body: unknown): body is Problem {
  const { code, detail } = Object(body) as Partial<Problem>;
  return typeof code === 'string' && typeof detail === 'string';
}

/** The service sends seconds. A proxy may send a date. */
function retryAfterOf({ headers }: Response): number | undefined {
  const value = headers.get('retry-after') ?? '';
  if (/^\d+$/.test(value)) return Number(value);
  const seconds = Math.ceil((Date.parse(value) - Date.now()) / 1000);
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

export function badReply({ url, status }: Response): WarcouncilError {
  const message = `${url} answered ${status}, but not as Warcouncil does. Check the service's address.`;
  return new WarcouncilError('bad_reply', message, { status });
}

/** The error that an answer outside 2xx stands for, whether the service or a proxy gave it. */
export function refusal(response: Response, body: unknown): WarcouncilError {
  const { status } = response;
  const details = { status, retryAfter: retryAfterOf(response) };
  if (isProblem(body)) {
    const { code, detail, errors, needs } = body;
    return new WarcouncilError(code, detail, { ...details, errors, needs: needs ?? undefined });
  }
  if (status === 429) {
    return new WarcouncilError('rate_limited', 'Too many requests. Wait, then retry.', details);
  }
  if (status >= 500) {
    const message = `The service could not be reached: a proxy answered ${status} in its place.`;
    return new WarcouncilError('unreachable', message, details);
  }
  return badReply(response);
}
