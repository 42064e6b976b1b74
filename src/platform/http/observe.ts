import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Metrics } from '../metrics.js';

const SWITCHING_PROTOCOLS = 101;
/** As nginx logs it. */
const CLIENT_LEFT = 499;

function statusOf({ raw, request }: FastifyReply): number {
  if (raw.headersSent) return raw.statusCode;
  return request.ws ? SWITCHING_PROTOCOLS : CLIENT_LEFT;
}

function isEventStream(reply: FastifyReply): boolean {
  return String(reply.getHeader('content-type')).startsWith('text/event-stream');
}

/** Gives each request an id, one log line and a timing. They name its route, never its URL. */
export function observeRequests(fastify: FastifyInstance, metrics: Metrics): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    // A closed socket no longer knows its address.
    const { method, ip } = request;
    reply.header('x-request-id', request.id).header('x-content-type-options', 'nosniff');

    // Fastify's onResponse misses a request whose client leaves, which is how streams end.
    reply.raw.once('close', () => {
      const { elapsedTime } = reply;
      const route = request.routeOptions.url ?? 'unmatched';
      const status = statusOf(reply);
      request.log.info({ method, route, status, ms: Math.round(elapsedTime), ip }, 'request');
      if (status === SWITCHING_PROTOCOLS || isEventStream(reply)) return;
      metrics.requests.observe({ method, route, status }, elapsedTime / 1000);
    });
    done();
  });
}
