import type { FastifyReply } from 'fastify';
import { digest } from '../../rules/dice/seeded.js';

export const NOT_MODIFIED = 304;

/** Answers with JSON and its `ETag`, or with no body if the caller already holds that one. */
export function sendTagged(reply: FastifyReply, value: object): FastifyReply {
  const json = JSON.stringify(value);
  const etag = `"${digest(json)}"`;
  // The header may list several tags, and a proxy that compresses marks ours as weak.
  const held = reply.request.headers['if-none-match'];
  reply.headers({ etag, 'cache-control': 'private, no-cache' });
  if (held === '*' || held?.includes(etag)) return reply.code(NOT_MODIFIED).send();
  return reply.type('application/json; charset=utf-8').send(json);
}
