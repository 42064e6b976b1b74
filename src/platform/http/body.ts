import { isUtf8 } from 'node:buffer';
import type { FastifyInstance } from 'fastify';
import { invalidInput, toProblem } from '../problem.js';

const JSON_TYPES = ['application/json', 'application/merge-patch+json'];
const BYTE_ORDER_MARK = /^\uFEFF/;

/** `JSON.parse` makes `__proto__` a plain key, which is then refused like any unknown field. */
function parseJson(body: Buffer): unknown {
  try {
    if (!isUtf8(body)) throw new Error('it is in another encoding');
    const text = body.toString().replace(BYTE_ORDER_MARK, '');
    return text.trim() === '' ? undefined : JSON.parse(text);
  } catch (error) {
    const message = `must be JSON in UTF-8: ${(error as Error).message}`;
    throw invalidInput([{ field: 'body', message }]);
  }
}

/** Takes JSON, and an empty body under any label, since many clients label even that. */
export function acceptJsonBodies(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser<Buffer>(
    JSON_TYPES,
    { parseAs: 'buffer' },
    (_request, body, done) => {
      try {
        done(null, parseJson(body));
      } catch (error) {
        done(error as Error);
      }
    },
  );
  fastify.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (_request, body, done) => {
    done(body.length === 0 ? null : toProblem({ status: 415 }));
  });
}
