import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { built } from '../package.js';

/** Serves what the build put in dist/public: the war table, the client and GraphiQL. */
export async function servePages(fastify: FastifyInstance): Promise<void> {
  const root = fileURLToPath(built('public'));
  await fastify.register(fastifyStatic, { root, wildcard: false, preCompressed: true });
}

/** An `onSend` hook, for a long document that the build cannot compress ahead. */
export async function gzipped(
  { headers }: FastifyRequest,
  reply: FastifyReply,
  payload: unknown,
): Promise<unknown> {
  reply.header('vary', [reply.getHeader('vary') ?? [], 'Accept-Encoding'].flat().join(', '));
  if (!negotiate(headers['accept-encoding'] ?? '', ['gzip'])) return payload;
  reply.header('content-encoding', 'gzip');
  return promisify(gzip)(payload as Buffer);
}
