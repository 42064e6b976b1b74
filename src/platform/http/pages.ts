import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** Named from the package's root, so that it is the same folder from src/ and from dist/. */
const PUBLIC = fileURLToPath(new URL('../../../dist/public', import.meta.url));

/** Serves what the build put in dist/public: the war table, the client and GraphiQL. */
export async function servePages(fastify: FastifyInstance): Promise<void> {
  await fastify.register(fastifyStatic, { root: PUBLIC, wildcard: false, preCompressed: true });
}
