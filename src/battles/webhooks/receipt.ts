import { STATUS_CODES } from 'node:http';
import type { LoggedEvent } from '../../engine/battle.js';
import type { BattleView } from '../../engine/view.js';
import { codeOf } from '../../storage/driver.js';
import type { Lease, Progress, Webhook } from '../../storage/webhook-store.js';
import { ForbiddenAddress } from './address-guard.js';
import type { Answer, Delivery } from './sender.js';

/** What a webhook has yet to be told, or the start of it. */
export interface Backlog {
  /** As it is now, which may be after the last of the events. */
  readonly battle: BattleView;
  readonly events: readonly LoggedEvent[];
}

/** A delivery, if there is anything to say, and how far the webhook has been told once it is sent. */
export interface Dispatch {
  readonly delivery: Delivery | null;
  readonly progress: Progress;
  /** In its place, if the delivery is passed over. */
  readonly ifRefused?: Progress;
}

/** How one kind of receiver is written to, and what its answers mean. */
export interface Format {
  /** The statuses after which it must not be called again. */
  readonly gone: readonly number[];
  /** It may tell only the first few of the events. */
  dispatch(webhook: Lease, backlog: Backlog): Dispatch;
  /** A delivery that tells no event, by which to see that the webhook works. */
  greeting(webhook: Webhook, battle: BattleView): Delivery;
  /** The seconds that it asks for before the next delivery, in any way but `Retry-After`. */
  pause?(answer: Answer): number;
  /** Why no retry could get this delivery through, if none could. */
  refusal?(answer: Answer): string | null;
}

export const ANSWER_SECONDS = 15;
const RETRY_DAYS = 3;

const FIRST_RETRY_MS = 1000;
const SLOWEST_RETRY_MS = 3_600_000;
/** Keeps the retries of deliveries that failed together from coming together. */
const JITTER = 0.2;
const RETRY_MS = RETRY_DAYS * 86_400_000;

const CAUSES: Readonly<Record<string, string>> = {
  ABORT_ERR: `No answer came within ${ANSWER_SECONDS} seconds.`,
  ENOTFOUND: "The receiver's name was not found.",
  ECONNREFUSED: 'The receiver refused the connection.',
  ECONNRESET: 'The receiver closed the connection without an answer.',
};

/** What came of a delivery. No word of it is the receiver's or Node's, since those may quote the URL. */
export interface Receipt {
  /** Null if it was delivered. */
  readonly error: string | null;
  /** Whether the receiver must not be called again. */
  readonly gone: boolean;
  /** Whether this delivery can never get through, though the next may. */
  readonly refused: boolean;
  /** How long it asks to be left alone. */
  readonly pauseMs: number;
}

/** `Retry-After` holds seconds or a date. */
function retryAfterMs(header = ''): number {
  return /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
}

function tellStatus(status: number): string {
  const answer = [status, STATUS_CODES[status]].join(' ').trim();
  const redirect = status >= 300 && status < 400 ? ' Redirects are not followed.' : '';
  return `The receiver answered ${answer}.${redirect}`;
}

export function receiptOf(format: Format, answer: Answer): Receipt {
  const { status, headers } = answer;
  const failed = status < 200 || status >= 300;
  const refusal = failed ? format.refusal?.(answer) : null;
  const retryAfter = failed ? retryAfterMs(headers['retry-after']) : 0;
  const pauses = [retryAfter, (format.pause?.(answer) ?? 0) * 1000];
  return {
    error: failed ? (refusal ?? tellStatus(status)) : null,
    gone: format.gone.includes(status),
    refused: Boolean(refusal),
    pauseMs: Math.min(RETRY_MS, Math.ceil(Math.max(0, ...pauses.filter(Number.isFinite)))),
  };
}

export function unanswered(cause: unknown): Receipt {
  const code = codeOf(cause);
  const error =
    cause instanceof ForbiddenAddress
      ? `The URL ${cause.message}.`
      : (CAUSES[code] ?? `The request failed (${code || (cause as Error).name}).`);
  return { error, gone: false, refused: false, pauseMs: 0 };
}

/** Each wait is as long as all before it, and a second. Null once it is time to give up. */
export function retryTime(failingSince: number, now: number, pauseMs: number): number | null {
  const failingMs = now - failingSince;
  if (failingMs >= RETRY_MS) return null;
  const wait = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS + failingMs);
  return now + Math.max(pauseMs, Math.round(wait * (1 + JITTER * Math.random())));
}
