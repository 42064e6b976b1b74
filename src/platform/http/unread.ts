import type { ServerResponse } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';

const MAX_UNREAD_BYTES = 96 * 2 ** 20;

/** The system's own buffers take an answer of this length. */
const SMALL = 32 * 1024;

/** A large answer stays in memory until it is read. Past a total, the oldest readers are cut off. */
export function limitUnreadAnswers(fastify: FastifyInstance): void {
  const unread = new LRUCache<ServerResponse, number>({
    maxSize: MAX_UNREAD_BYTES,
    sizeCalculation: (bytes) => bytes,
    dispose(_bytes, response, reason) {
      if (reason === 'evict') response.destroy();
    },
  });
  fastify.addHook('onSend', (_request, { raw: response }, payload, done) => {
    if (typeof payload !== 'string' || payload.length <= SMALL || response.destroyed) {
      done(null, payload);
      return;
    }
    // Bytes wait outside the heap, where text would wait in it.
    const bytes = Buffer.from(payload);
    unread.set(response, bytes.length);
    response.once('close', () => unread.delete(response));
    done(null, bytes);
  });
}
