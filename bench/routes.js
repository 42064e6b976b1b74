// Times every REST route on a small and a large input, by the clock, one call at a time.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { callOnBattle, callStateless } from './routes/calls.js';
import { median } from './speed/measure.js';
import { spawnService } from './support/service.js';
import { STORES } from './support/stores.js';

const SIZES = {
  small: { armies: 3, heroes: 2, rounds: 3, dice: 8, rolls: 10, turns: 15 },
  large: { armies: 31, heroes: 12, rounds: 40, dice: 200, rolls: 10_000, turns: 3 },
};
const API_KEY = 'the-key-of-this-benchmark';

const { paths } = JSON.parse(readFileSync('openapi/openapi.json', 'utf8'));
const ROUTES = Object.fromEntries(
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId }]) => [operationId, { method, path }]),
  ),
);

const store = await STORES[process.argv[2] ?? 'sqlite']();
const service = await spawnService({
  DATABASE_URL: store.url,
  API_KEYS: `bench:${API_KEY}`,
  WEBHOOK_ALLOW: '127.0.0.1',
});
const receiver = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
await once(receiver, 'listening');

/** A stream is timed to its first message. */
async function answerOf(response) {
  const type = response.headers.get('content-type') ?? '';
  if (!type.includes('event-stream')) return response.text();
  for await (const piece of response.body) if (Buffer.from(piece).includes('data:')) return '';
}

const caller = (taken) => async (name, values, body) => {
  const { method, path } = ROUTES[name];
  const url = new URL(service.url + path.replace(/\{(\w+)\}/g, (_, part) => values[part]));
  if (!path.includes('{')) url.search = new URLSearchParams(values);
  const headers = { 'x-api-key': API_KEY, 'content-type': 'application/json' };
  const start = performance.now();
  const response = await fetch(url, {
    method: method.toUpperCase(),
    headers,
    body: JSON.stringify(body),
  });
  const text = await answerOf(response);
  (taken[name] ??= []).push(performance.now() - start);
  if (!response.ok) throw new Error(`${name} answered ${response.status}: ${text}`);
  return text.startsWith('{') ? JSON.parse(text) : text;
};

const rows = Object.fromEntries(Object.keys(ROUTES).map((name) => [name, {}]));
for (const [label, size] of Object.entries(SIZES)) {
  const taken = {};
  for (let turn = 0; turn < size.turns; turn++) {
    await callStateless(caller(taken), size);
    await callOnBattle(caller(taken), size, `http://127.0.0.1:${receiver.address().port}`);
  }
  for (const [name, row] of Object.entries(rows)) {
    if (!taken[name]) throw new Error(`${name} was not called`);
    row[`${label}, ms`] = Number(median(taken[name]).toFixed(1));
  }
}
console.table(rows);

receiver.close().closeAllConnections();
await service.stop();
store.drop();
