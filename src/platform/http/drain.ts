import type { FastifyInstance } from 'fastify';

const SWEEP_MS = 50;
const GRACE_MS = 8000;

/**
 * On closing, Node drops only the connections that are idle at that moment. This drops the rest
 * as their requests finish, and at last those of clients that have stopped reading.
 */
export function drainOnClose(fastify: FastifyInstance): void {
  fastify.addHook('preClose', (done) => {
    const { server, websocketServer } = fastify;
    const sweep = setInterval(() => {
      server.closeIdleConnections();
    }, SWEEP_MS).unref();
    const deadline = setTimeout(() => {
      server.closeAllConnections();
      for (const socket of websocketServer.clients) socket.terminate();
    }, GRACE_MS).unref();
    server.once('close', () => {
      clearInterval(sweep);
      clearTimeout(deadline);
    });
    done();
  });
}
