import assert from 'node:assert/strict';
import { get } from 'node:http';
import { createParser } from 'eventsource-parser';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

const SUBSCRIPTION = `subscription ($id: ID!, $token: String) {
  battleEvents(id: $id, token: $token) { seq type round phase army at summary }
}`;

function overSse(url, { path }, token, sink) {
  const parser = createParser({ onEvent: ({ data }) => sink.next(JSON.parse(data)) });
  const request = get(`${url}${path}/stream?token=${token}`, { agent: false }, (response) => {
    response.setEncoding('utf8').on('data', (text) => parser.feed(text));
    response.on('close', () => sink.end(response.statusCode === 503));
  });
  request.on('error', () => sink.end(false));
  return () => request.destroy();
}

function overWebSocket(url, { battle }, token, sink) {
  const client = createClient({
    url: `${url}/graphql`,
    webSocketImpl: WebSocket,
    retryAttempts: 0,
  });
  const isOutage = (errors) => errors[0]?.extensions?.code === 'unavailable';
  return client.subscribe(
    { query: SUBSCRIPTION, variables: { id: battle.id, token } },
    {
      // The client would catch what the sink throws, and report only a closed socket.
      next: ({ data, errors }) =>
        queueMicrotask(() => (errors ? sink.end(isOutage(errors)) : sink.next(data.battleEvents))),
      error: (errors) => sink.end(isOutage(errors)),
      complete: () => queueMicrotask(() => sink.end(false)),
    },
  );
}

export const TRANSPORTS = [overSse, overWebSocket];

/**
 * Follows a battle from its first event, and resolves when that has come, or to null if the
 * service is unavailable. From then on a gap, a repeat or an end throws, which ends the run.
 */
export function follow(transport, url, table, seat, onEvent) {
  return new Promise((resolve) => {
    let isOpen = true;
    const stream = {
      seq: 0,
      close() {
        isOpen = false;
        stop();
      },
    };
    const stop = transport(url, table, table.tokens[seat], {
      next(event) {
        assert.equal(event.seq, ++stream.seq, `A stream of ${table.path} has a gap or a repeat`);
        onEvent(event, stream);
        resolve(stream);
      },
      end(unavailable) {
        if (!isOpen) return;
        isOpen = false;
        assert(unavailable && stream.seq === 0, `A stream of ${table.path} ended by itself`);
        resolve(null);
      },
    });
  });
}
