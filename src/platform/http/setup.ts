import cors from '@fastify/cors';
import websocket from '@fastify/websocket';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { handleProtocols } from 'graphql-ws';
import { Config } from '../config.js';
import { MAX_BODY_BYTES } from '../../engine/limits.js';
import { Metrics } from '../metrics.js';
import { admitInSlices } from './admission.js';
import { acceptJsonBodies } from './body.js';
import { drainOnClose } from './drain.js';
import { METHODS, refuseWrongMethods } from './methods.js';
import { observeRequests } from './observe.js';
import { servePages } from './pages.js';
import { RateLimiter } from './rate-limiter.js';
import { limitUnreadAnswers } from './unread.js';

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
