import type { IncomingMessage } from 'node:http';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { oneOf } from '../../rules/words.js';
import { invalidInput, Problem } from '../../engine/problem.js';
import { given } from '../../engine/rest/call.js';

const WRITES = ['POST', 'PUT', 'PATCH', 'DELETE'];
export const METHODS = ['GET', 'HEAD', ...WRITES];

const OVERRIDE = 'X-HTTP-Method-Override';

function overrideIn({ method, headers }: IncomingMessage): string | undefined {
  return method === 'POST' ? given(headers[OVERRIDE.toLowerCase()])?.toUpperCase() : undefined;
}

/** Lets a POST stand for another write, for clients that have no PATCH. It must precede routing. */
export function overrideMethod(request: IncomingMessage): void {
  const meant = overrideIn(request);
  if (meant !== undefined && WRITES.includes(meant)) request.method = meant;
}

function wrongMethod(request: FastifyRequest, reply: FastifyReply): Problem | undefined {
  const { method, url, server } = request;
  if ((overrideIn(request.raw) ?? method) !== method) {
    return invalidInput([{ field: OVERRIDE, message: `must be ${oneOf(WRITES)}` }]);
  }
  if (!request.is404) return undefined;

  const allowed = METHODS.filter((other) => Boolean(server.findRoute({ method: other, url })));
  if (allowed.length === 0) return undefined;
  reply.header('allow', allowed.join(', '));
  return new Problem('method_not_allowed', `This path takes ${oneOf(allowed)}, not ${method}.`);
}

export function refuseWrongMethods(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    done(wrongMethod(request, reply));
  });
}
