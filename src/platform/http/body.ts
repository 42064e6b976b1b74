import { isUtf8 } from 'node:buffer';
import type { FastifyInstance } from 'fastify';
import { parse } from 'lossless-json';
import { shownKey } from '../../engine/input/read-input.js';
import { invalidInput, Problem } from '../../engine/problem.js';
import { httpProblem } from './errors.js';

const JSON_TYPES = ['application/json', 'application/merge-patch+json'];
const BYTE_ORDER_MARK = /^\uFEFF/;

function refuseTwin({ key }: { key: string }): never {
  const message = 'is given twice, with different values: send one';
  throw invalidInput([{ field: shownKey(key), message }]);
}

/** `JSON.parse` makes `__proto__` a plain key, which is then refused like any unknown field. */
function parseJson(body: Buffer): unknown {
  try {
    if (!isUtf8(body)) throw new Error('it is in another encoding');
    const text = body.toString().replace(BYTE_ORDER_MARK, '');
    if (text.trim() === '') return undefined;
    const value: unknown = JSON.parse(text);
    // This parser's own result would take many times the memory.
    parse(text, null, { onDuplicateKey: refuseTwin });
    return value;
  } catch (error) {
    if (error instanceof Problem) throw error;
    const message = `must be JSON in UTF-8: ${(error as Error).message}`;
    throw invalidInput([{ field: 'body', message }]);
  }
}

/** Takes JSON, and an empty body under any label, since many clients label even that. */
export function acceptJsonBodies(fastify: FastifyInstance): void {
  // Some clients put a GET's parameters in a body, which must be read to be refused.
  fastify.addHttpMethod('GET', { hasBody: true, overrideExisting: true });
  fastify.addHook('onRequest', ({ headers }, _reply, done) => {
    const hasBody = headers['transfer-encoding'] ?? Number(headers['content-length']);
    if (!hasBody) delete headers['content-type'];
    done();
  });
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser<Buffer>(
    JSON_TYPES,
    { parseAs: 'buffer' },
    (_request, body, done) => {
      done(null, body);
    },
  );
  fastify.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (_request, body, done) => {
    done(body.length === 0 ? null : httpProblem({ status: 415 }));
  });
  // Parsing is work too, so it waits until the request has been admitted.
  fastify.addHook('preHandler', (request, _reply, done) => {
    if (request.body instanceof Buffer) request.body = parseJson(request.body);
    done();
  });
}
