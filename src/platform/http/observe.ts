import type { FastifyInstance } from 'fastify';
import type { Metrics } from '../metrics.js';

/** Gives each request an id, one log line and a timing. They name its route, never its URL. */
export function observeRequests(fastify: FastifyInstance, metrics: Metrics): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id).header('x-content-type-options', 'nosniff');
    done();
  });

  fastify.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    const { method, ip } = request;
    const route = request.routeOptions.url ?? 'unmatched';
    metrics.requests.observe({ method, route, status }, elapsedTime / 1000);
    request.log.info({ method, route, status, ms: Math.round(elapsedTime), ip }, 'request');
    done();
  });
}
