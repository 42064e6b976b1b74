import assert from 'node:assert/strict';
import { get } from 'node:http';
import { createParser } from 'eventsource-parser';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

const EVENT = 'seq type round phase army at summary';

/** What a battle can be followed by: its route, its subscription, and the events in a message. */
export const FEEDS = {
  events: {
    route: 'stream',
    field: 'battleEvents',
    selection: EVENT,
    eventsIn: (event) => [event],
  },
  updates: {
    route: 'updates',
    field: 'battleUpdates',
    selection: `battle { id version summary armies { key strength status } } seat { role } events { ${EVENT} }`,
    eventsIn: ({ events }) => events,
  },
};

function overSse(url, { path }, token, { route }, sink) {
  const parser = createParser({ onEvent: ({ data }) => sink.next(JSON.parse(data)) });
  const request = get(
    `${url}${path}/${route}?after=0&token=${token}`,
    { agent: false },
    (response) => {
      response.setEncoding('utf8').on('data', (text) => parser.feed(text));
      response.on('close', () => sink.end(response.statusCode === 503));
    },
  );
  request.on('error', () => sink.end(false));
  return () => request.destroy();
}

function overWebSocket(url, { battle }, token, { field, selection }, sink) {
  const query = `subscription ($id: ID!, $token: String) {
    ${field}(id: $id, token: $token, after: 0) { ${selection} }
  }`;
  const client = createClient({
    url: `${url}/graphql`,
    webSocketImpl: WebSocket,
    retryAttempts: 0,
  });
  const isOutage = (errors) => errors[0]?.extensions?.code === 'unavailable';
  return client.subscribe(
    { query, variables: { id: battle.id, token } },
    {
      // The client would catch what the sink throws, and report only a closed socket.
      next: ({ data, errors }) =>
        queueMicrotask(() => (errors ? sink.end(isOutage(errors)) : sink.next(data[field]))),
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
export function follow(transport, url, table, seat, onEvent, feed = FEEDS.events) {
  return new Promise((resolve) => {
    let isOpen = true;
    const stream = {
      seq: 0,
      close() {
        isOpen = false;
        stop();
      },
    };
    const stop = transport(url, table, table.tokens[seat], feed, {
      next(message) {
        for (const event of feed.eventsIn(message)) {
          assert.equal(event.seq, ++stream.seq, `A stream of ${table.path} has a gap or a repeat`);
          onEvent(event, stream);
        }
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
