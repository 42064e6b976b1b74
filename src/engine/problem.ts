import { type Fault, type Needs, Refusal } from '../rules/refusal.js';
import { cut, oneLine } from '../rules/words.js';
import { MAX_FAULTS } from './limits.js';

export const PROBLEMS = {
  invalid_input: { status: 400, title: 'The input is not valid' },
  unauthenticated: { status: 401, title: 'A token or API key is missing or not valid' },
  forbidden: { status: 403, title: "This is not this role's to do" },
  not_found: { status: 404, title: 'There is no such thing' },
  method_not_allowed: { status: 405, title: 'The path takes another method' },
  phase_not_open: { status: 409, title: 'The phase is still to come' },
  phase_closed: { status: 409, title: 'The phase is past' },
  not_awaited: { status: 409, title: 'The army has no part in this' },
  battle_finished: { status: 409, title: 'The battle is over' },
  battle_full: { status: 409, title: "The battle's log is full" },
  deed_closed: { status: 409, title: 'The deed can no longer be changed' },
  creation_key_reused: { status: 409, title: 'The creation key was used for another setup' },
  too_large: { status: 413, title: 'The body is too large' },
  unsupported_media_type: { status: 415, title: 'The body is not JSON' },
  illegal_order: { status: 422, title: 'The order is against the rules' },
  bad_faces: { status: 422, title: 'The faces do not fit the roll' },
  rate_limited: { status: 429, title: 'Too many requests' },
  internal_error: { status: 500, title: 'The service failed' },
  unavailable: { status: 503, title: 'The service cannot do this just now' },
} as const;
export type ProblemCode = keyof typeof PROBLEMS;

interface ProblemOptions extends Partial<Pick<Problem, 'errors' | 'needs'>> {
  /** In seconds. */
  readonly retryAfter?: number;
  /** For the log. It never reaches the caller. */
  readonly cause?: unknown;
}

const MAX_DETAIL_LENGTH = 1500;

/** An error as both APIs report it. */
export class Problem extends Error {
  readonly status: number;
  readonly errors: readonly Fault[];
  readonly needs?: Needs;
  readonly retryAfter?: number;

  constructor(
    readonly code: ProblemCode,
    detail: string,
    { errors = [], needs, retryAfter, cause }: ProblemOptions = {},
  ) {
    super(cut(oneLine(detail), MAX_DETAIL_LENGTH), { cause });
    this.status = PROBLEMS[code].status;
    this.errors = errors
      .slice(0, MAX_FAULTS)
      .map(({ field, message }) => ({ field, message: oneLine(message) }));
    this.needs = needs;
    this.retryAfter = retryAfter;
  }
}

export function invalidInput(errors: readonly Fault[]): Problem {
  const detail = errors.slice(0, MAX_FAULTS).map(({ field, message }) => `${field} ${message}.`);
  return new Problem('invalid_input', detail.join(' '), { errors });
}

export function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof Refusal) {
    return new Problem(error.code, error.message, { errors: error.faults, needs: error.needs });
  }
  const detail = 'This is a fault in the service. Its log has the cause, under this request id.';
  return new Problem('internal_error', detail, { cause: error });
}

/** An error as REST's body gives it. */
export function problemDetails({ code, status, message, errors, needs }: Problem): object {
  const type = `urn:warcouncil:problem:${code}`;
  return { type, title: PROBLEMS[code].title, status, code, detail: message, errors, needs };
}
