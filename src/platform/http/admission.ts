import type { FastifyInstance } from 'fastify';
import { giveWay, Lines, turnIsOver } from '../queues.js';
import { allowanceOf, isCounted } from './rate-limiter.js';

/** Long enough that commands which arrive together still share a commit. */
const PATIENCE_MS = 10;

/** Hundreds of small requests at once are long work too. Those of one caller and route form a line. */
export function admitInTurns(fastify: FastifyInstance): void {
  const lines = new Lines(1);
  fastify.addHook('preValidation', async (request) => {
    if (!turnIsOver(PATIENCE_MS) || !isCounted(request)) return;
    const route = `${request.method} ${request.routeOptions.url}`;
    await lines.run(`${allowanceOf(request).caller} ${route}`, giveWay);
  });
}
