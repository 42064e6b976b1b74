import { digest } from '../../rules/dice/seeded.js';
import type { Message } from '../feed/feed.js';
import { MAX_BODY_BYTES } from '../limits.js';
import type { Operation } from '../operations/operation.js';
import { Problem, problemDetails } from '../problem.js';
import { given, type RestRequest } from './call.js';

export const NOT_MODIFIED = 304;
export const HEARTBEAT = ': heartbeat\n\n';

export interface Reply {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  /** A long one comes in pieces. */
  readonly body?: string | AsyncIterable<string>;
}

const typed = (mediaType: string): Reply['headers'] => ({
  'content-type': `${mediaType}; charset=utf-8`,
});

/** An operation's answer as HTTP gives it, with no body if the caller already holds its `ETag`. */
export function replyOf(
  operation: Pick<Operation, 'mediaType' | 'tagged' | 'location' | 'fresh' | 'rows'>,
  request: RestRequest,
  answer: unknown,
): Reply {
  if (answer === null) return { status: 204, headers: {} };
  const type = typed(operation.mediaType ?? 'application/json');
  const isText = typeof answer === 'string' || Symbol.asyncIterator in Object(answer);
  const body = isText ? (answer as Reply['body']) : JSON.stringify(answer);
  const location = operation.location?.(answer as never, {
    path: request.params,
    body: request.body,
  });
  if (location) return { status: 201, headers: { ...type, location }, body };
  if (operation.fresh)
    return { status: 200, headers: { ...type, 'cache-control': 'no-store' }, body };
  if (!operation.tagged) return { status: 200, headers: type, body };

  const headers = { etag: `"${digest(body as string)}"`, 'cache-control': 'private, no-cache' };
  // The header may list several tags, and a proxy that compresses marks ours as weak.
  const held = given(request.headers['if-none-match']);
  if (held === '*' || held?.includes(headers.etag)) return { status: NOT_MODIFIED, headers };
  return { status: 200, headers: { ...type, ...headers }, body };
}

export function problemReply(problem: Problem): Reply {
  const { code, status, retryAfter } = problem;
  const headers = {
    ...typed('application/problem+json'),
    ...(retryAfter !== undefined && { 'retry-after': String(retryAfter) }),
    ...(code === 'unauthenticated' && { 'www-authenticate': 'Bearer' }),
  };
  return { status, headers, body: JSON.stringify(problemDetails(problem)) };
}

export const frameOf = ({ seq, body }: Message): string => `id: ${seq}\ndata: ${body}\n\n`;

export function noSuchRoute(): Problem {
  return new Problem('not_found', 'No route has this path. /docs lists them all.');
}

export function bodyTooLarge(): Problem {
  return new Problem('too_large', `Send a body of at most ${MAX_BODY_BYTES / 1024} KiB.`);
}
