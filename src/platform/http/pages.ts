import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { built } from '../package.js';

/** Serves what the build put in dist/public: the war table, the client and GraphiQL. */
export async function servePages(fastify: FastifyInstance): Promise<void> {
  const root = fileURLToPath(built('public'));
  await fastify.register(fastifyStatic, { root, wildcard: false, preCompressed: true });
}
