import cors from '@fastify/cors';
import websocket from '@fastify/websocket';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import { handleProtocols } from 'graphql-ws';
import { MAX_BODY_BYTES } from '../../engine/limits.js';
import { Config } from '../config.js';
import { Metrics } from '../metrics.js';
import { nextSlice, sliceIsOver } from '../time-slices.js';
import { acceptJsonBodies } from './body.js';
import { drainOnClose } from './drain.js';
import { METHODS, refuseWrongMethods } from './methods.js';
import { observeRequests } from './observe.js';
import { servePages } from './pages.js';
import { allowanceOf, isCounted, RateLimiter } from './rate-limiter.js';
import { limitUnreadAnswers } from './unread.js';

/** Hundreds of small requests at once are long work too. Those of one caller and route form a line. */
function admitInSlices(fastify: FastifyInstance): void {
  fastify.addHook('preValidation', async (request) => {
    if (!sliceIsOver() || !isCounted(request)) return;
    await nextSlice(`${allowanceOf(request).caller} ${request.method} ${request.routeOptions.url}`);
  });
}

const GOING_AWAY = 1001;
const PREFLIGHT_LIFE_SECONDS = 7200;

/** What every request passes through on its way to a controller or resolver, in that order. */
export async function setUpHttp(app: NestFastifyApplication): Promise<void> {
  const fastify = app.getHttpAdapter().getInstance();
  observeRequests(fastify, app.get(Metrics));
  await fastify.register(cors, {
    origin: app.get(Config).corsOrigins,
    methods: METHODS,
    exposedHeaders: ['Location', 'Retry-After', 'X-Request-Id', 'Allow', 'ETag'],
    maxAge: PREFLIGHT_LIFE_SECONDS,
    strictPreflight: false,
  });
  await fastify.register(websocket, {
    options: { maxPayload: MAX_BODY_BYTES, handleProtocols },
    // The client sent a frame that is malformed or too large, and its close code tells it so.
    errorHandler(error, _socket, request) {
      request.log.info({ err: error }, 'WebSocket refused');
    },
    preClose(done) {
      for (const socket of this.websocketServer.clients) socket.close(GOING_AWAY);
      done();
    },
  });
  app.get(RateLimiter).install(fastify);
  refuseWrongMethods(fastify);
  acceptJsonBodies(fastify);
  admitInSlices(fastify);
  limitUnreadAnswers(fastify);
  await servePages(fastify);
  drainOnClose(fastify);
}
