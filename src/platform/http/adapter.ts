import { randomUUID } from 'node:crypto';
import { IncomingMessage } from 'node:http';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { fastify as createFastify, type FastifyBaseLogger, LogController } from 'fastify';
import type { Config } from '../config.js';
import { GRAPHQL_PATH } from '../graphql/context.js';
import { MAX_BODY_BYTES } from '../../engine/limits.js';
import { sendProblem } from '../problem.filter.js';
import { overrideMethod } from './methods.js';

const REQUEST_TIMEOUT_MS = 60_000;

/**
 * Node hands every request with an `Upgrade` header to the WebSocket server, and Java's HTTP
 * client offers `h2c` on all of its requests. Only ours is treated as an upgrade.
 */
class Request extends IncomingMessage {
  declare offersUpgrade: boolean | null;

  get upgrade(): boolean {
    return (
      this.offersUpgrade === true &&
      this.headers.upgrade?.toLowerCase() === 'websocket' &&
      this.url?.replace(/\/?(\?.*)?$/, '') === GRAPHQL_PATH
    );
  }

  set upgrade(offered: boolean | null) {
    this.offersUpgrade = offered;
  }
}

/** A caller's own id is kept, so that one request can be followed across services. */
function requestId({ headers }: IncomingMessage): string {
  const id = headers['x-request-id'];
  return typeof id === 'string' && /^[\w.:-]{1,100}$/.test(id) ? id : randomUUID();
}

function noSchemas(): never {
  throw new Error('A route declares its input and result as DTOs, not as Fastify schemas');
}

export function createAdapter(
  { trustProxy, corsOrigins }: Config,
  logger: FastifyBaseLogger,
): FastifyAdapter {
  const fastify = createFastify({
    http: { IncomingMessage: Request },
    loggerInstance: logger,
    // Fastify's own lines hold the URL, and a stream's URL holds its token.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: requestId,
    trustProxy,
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    return503OnClosing: false,
    routerOptions: { ignoreTrailingSlash: true },
    // Left to itself, Fastify loads Ajv and a serialiser that nothing here uses.
    schemaController: {
      compilersFactory: { buildValidator: noSchemas, buildSerializer: noSchemas },
    },
    // Fastify has no other hook that runs before the router.
    rewriteUrl(request) {
      overrideMethod(request);
      return request.url ?? '/';
    },
    // The router refuses a malformed path before any hook runs, that of CORS included.
    frameworkErrors(error, request, reply) {
      const allowed =
        corsOrigins === '*' ? '*' : corsOrigins.find((origin) => origin === request.headers.origin);
      if (allowed) reply.header('access-control-allow-origin', allowed);
      sendProblem(error, request, reply);
    },
  });
  // Nothing here is Express middleware, which every request would otherwise be matched against.
  return new FastifyAdapter(Object.assign(fastify, { skipMiddie: true }));
}
