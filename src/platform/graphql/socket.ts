import type { WebSocket } from '@fastify/websocket';
import type { FastifyRequest } from 'fastify';
import { CloseCode, type Server } from 'graphql-ws';

const PING_MS = 15_000;

/** Pings keep proxies from closing a quiet socket. A peer that misses one is dropped. */
function keepAlive(socket: WebSocket): void {
  let answered = true;
  const pings = setInterval(() => {
    if (answered) socket.ping();
    else socket.terminate();
    answered = false;
  }, PING_MS);
  socket.on('pong', () => (answered = true));
  socket.once('close', () => {
    clearInterval(pings);
  });
}

/** Every message may earn an answer, so a peer that does not read is not listened to. */
function listenOnlyWhileRead(socket: WebSocket, { socket: wire }: FastifyRequest): void {
  wire.on('data', () => {
    if (wire.writableNeedDrain) socket.pause();
  });
  wire.on('drain', () => {
    socket.resume();
  });
}

/** A command's events then leave in one packet, as Node sends those of an HTTP response. */
function gatherWrites({ socket: wire }: FastifyRequest): void {
  wire.cork();
  process.nextTick(() => {
    wire.uncork();
  });
}

/**
 * Joins one WebSocket to graphql-ws. Its own adapter has no back pressure on what it receives,
 * and prints a stack outside the log whenever a client misbehaves.
 */
export function serveSocket(
  server: Server<FastifyRequest>,
  socket: WebSocket,
  request: FastifyRequest,
): void {
  // graphql-ws throws on a message that only a server may send.
  const refuse = (error: unknown): void => {
    request.log.info({ err: error }, 'WebSocket refused');
    socket.close(CloseCode.BadRequest, 'Invalid message received');
  };
  const closed = server.opened(
    {
      protocol: socket.protocol,
      // A send fails only on a socket that is closing, which ends its subscriptions anyway.
      send: (data) =>
        new Promise((resolve) => {
          gatherWrites(request);
          socket.send(data, () => {
            resolve();
          });
          if (!request.socket.writableNeedDrain) resolve();
        }),
      close(code, reason) {
        socket.close(code, reason);
      },
      onMessage(handle) {
        socket.on('message', (data: Buffer) => void handle(data.toString()).catch(refuse));
      },
    },
    request,
  );
  socket.once('close', () => void closed());
  keepAlive(socket);
  listenOnlyWhileRead(socket, request);
}
