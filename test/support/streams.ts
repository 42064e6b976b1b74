import { once } from 'node:events';
import { get } from 'node:http';
import { createParser } from 'eventsource-parser';
import WebSocket from 'ws';
import { operationOn, rootField } from './graphql-schema.js';
import { until } from './until.js';

const closers = [];

/** Drops every connection that this test file has opened. */
export function closeStreams() {
  for (const close of closers.splice(0)) close();
}

/** What one stream or subscription has received. Each also has `close`, `pause` and `resume`. */
class Reader {
  events = [];
  /** The `{ code }` that it was refused with, if it was. */
  refusal = null;
  ended = false;

  get seqs() {
    return this.events.map(({ seq }) => seq);
  }

  /** Waits for the event with this `seq`, and resolves to all events so far. */
  async reach(seq) {
    const reached = () => this.events.at(-1)?.seq >= seq;
    await until(() => reached() || this.ended);
    if (!reached()) throw new Error(`It ended before event ${seq}: ${this.refusal?.code}`);
    return this.events;
  }

  async end() {
    await until(() => this.ended);
    return this;
  }
}

/** Server-sent events from `path`. The reader also has `status`, `headers`, `text` and `ids`. */
export async function openStream(api, path, { token, apiKey, headers } = {}) {
  const request = get(api.url + path, {
    agent: false,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(apiKey && { 'x-api-key': apiKey }),
      ...headers,
    },
  });
  closers.push(() => request.destroy());
  const [response] = await once(request, 'response');
  const reader = Object.assign(new Reader(), {
    status: response.statusCode,
    headers: response.headers,
    text: '',
    ids: [],
    close: () => request.destroy(),
    pause: () => response.pause(),
    resume: () => response.resume(),
  });
  const parser = createParser({
    onEvent({ id, data }) {
      reader.ids.push(id);
      reader.events.push(JSON.parse(data));
    },
  });
  response.setEncoding('utf8').on('data', (chunk) => {
    reader.text += chunk;
    if (reader.status === 200) parser.feed(chunk);
  });
  request.on('error', () => (reader.ended = true));
  response.on('close', () => {
    if (reader.status !== 200) reader.refusal = JSON.parse(reader.text);
    reader.ended = true;
  });
  return reader;
}

export const BATTLE_EVENTS = `subscription ($id: ID!, $after: Int, $token: String) {
  battleEvents(id: $id, after: $after, token: $token) { seq round summary }
}`;

/** A graphql-ws connection that never reconnects. `closed` resolves to its close code. */
export async function openSocket(api, connectionParams = {}, headers = {}) {
  const url = `${api.url.replace('http', 'ws')}/graphql`;
  const socket = new WebSocket(url, 'graphql-transport-ws', { headers });
  const send = (message) => socket.send(JSON.stringify(message));
  const closed = new Promise((resolve) => socket.once('close', resolve));
  await once(socket, 'open');
  closers.push(() => socket.terminate());
  send({ type: 'connection_init', payload: connectionParams });
  await once(socket, 'message');

  const readers = [];
  socket.on('close', () => readers.forEach((reader) => (reader.ended = true)));
  socket.on('message', (text) => {
    const { id, type, payload } = JSON.parse(text);
    const reader = readers[id];
    if (!reader) return;
    const errors = type === 'error' ? payload : payload?.errors;
    if (errors) reader.refusal = { message: errors[0].message, ...errors[0].extensions };
    else if (type === 'next') reader.events.push(Object.values(payload.data)[0]);
    if (type !== 'next') reader.ended = true;
  });

  function subscribe(variables, query = BATTLE_EVENTS) {
    const id = String(readers.length);
    const reader = Object.assign(new Reader(), {
      close: () => send({ id, type: 'complete' }),
      pause: () => socket.pause(),
      resume: () => socket.resume(),
    });
    readers.push(reader);
    send({ id, type: 'subscribe', payload: { query, variables } });
    return reader;
  }
  return { socket, send, subscribe, closed, close: () => socket.terminate() };
}

export function followByStream(api, id, { after, ...caller }) {
  const query = after === undefined ? '' : `?after=${after}`;
  return openStream(api, `/v1/battles/${id}/stream${query}`, caller);
}

export async function followBySocket(api, id, { after, token, apiKey, headers }) {
  const { subscribe, close } = await openSocket(api, { 'X-API-Key': apiKey }, headers);
  return Object.assign(subscribe({ id, after, token }), { close });
}

/** For `describe.each`: `follow(api, battleId, { token, apiKey, after })` resolves to a reader. */
export const TRANSPORTS = [
  ['server-sent events', followByStream],
  ['graphql-ws', followBySocket],
];

/** A reader of updates, whose `events` are its messages. */
function updatesReader(reader) {
  const updates = reader.events;
  const logged = () => updates.flatMap(({ events }) => events.map(({ seq }) => seq));
  /** Waits for an update that meets the condition, and resolves to it. */
  const find = (condition) =>
    until(() => updates.some(condition)).then(() => updates.find(condition));
  return Object.assign(reader, { updates, logged, find });
}

async function watchByStream(api, id, { after, ...caller }) {
  const query = after === undefined ? '' : `?after=${after}`;
  return updatesReader(await openStream(api, `/v1/battles/${id}/updates${query}`, caller));
}

async function watchBySocket(api, id, { after, token, apiKey, query }) {
  const { subscribe, close } = await openSocket(api, { 'X-API-Key': apiKey });
  const reader = subscribe({ id, after, token }, query ?? operationOn(rootField('battleUpdates')));
  return updatesReader(Object.assign(reader, { close }));
}

/** As `TRANSPORTS`, for updates with every field, unless the caller has a `query`. */
export const UPDATE_TRANSPORTS = [
  ['server-sent events', watchByStream],
  ['graphql-ws', watchBySocket],
];
