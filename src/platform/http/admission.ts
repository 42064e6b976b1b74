import type { FastifyInstance } from 'fastify';
import { nextSlice, sliceIsOver } from '../time-slices.js';
import { allowanceOf, isCounted } from './rate-limiter.js';

/** Hundreds of small requests at once are long work too. Those of one caller and route form a line. */
export function admitInSlices(fastify: FastifyInstance): void {
  fastify.addHook('preValidation', async (request) => {
    if (!sliceIsOver() || !isCounted(request)) return;
    await nextSlice(`${allowanceOf(request).caller} ${request.method} ${request.routeOptions.url}`);
  });
}
