import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Follower } from '../../engine/feed/feed.js';
import { HEARTBEAT_SECONDS } from '../../engine/operations/streams.js';
import { frameOf, HEARTBEAT } from '../../engine/rest/reply.js';

/** Heartbeats keep a socket busy, so it is idle this long only if its reader has stopped. */
const STALLED_MS = 60_000;

const HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
};

function drained(response: ServerResponse): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      response.off('drain', done).off('close', done);
      resolve();
    };
    response.on('drain', done).on('close', done);
  });
}

/** Sends followers' messages as server-sent events. */
@Injectable()
export class EventStreams implements BeforeApplicationShutdown {
  readonly #open = new Set<Follower>();
  #closing = false;

  async serve(follower: Follower, reply: FastifyReply): Promise<void> {
    const response = reply.headers(HEADERS).hijack().raw;
    response.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders);
    response.setTimeout(STALLED_MS, () => response.destroy());
    response.once('close', () => {
      follower.end();
    });
    if (this.#closing || response.destroyed || reply.request.method === 'HEAD') follower.end();

    const beat = (): unknown => response.writableNeedDrain || response.write(HEARTBEAT);
    const heartbeat = setInterval(beat, HEARTBEAT_SECONDS * 1000);
    this.#open.add(follower);
    try {
      beat();
      for await (const message of follower) {
        if (!response.write(frameOf(message)) && !response.destroyed) await drained(response);
      }
    } catch (error) {
      reply.log.error({ err: error }, 'stream failed');
    } finally {
      clearInterval(heartbeat);
      this.#open.delete(follower);
      response.end();
    }
  }

  beforeApplicationShutdown(): void {
    this.#closing = true;
    for (const follower of this.#open) follower.end();
  }
}
