import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { Api } from '../support/api.js';
import { exaltedArmy, exaltedBattle } from '../support/battles.js';
import { newDatabase } from '../support/database.js';
import { MAIN, spawnService } from '../support/process.js';
import { closeStreams, followByStream, openSocket } from '../support/streams.js';
import { until } from '../support/until.js';

let database, service;

const start = async () => (service = await spawnService({ DATABASE_URL: database.url }));

beforeAll(async () => (database = await newDatabase()));
afterAll(() => database.drop());
afterEach(async () => {
  closeStreams();
  await service?.stop('SIGKILL');
});

/** Resolves once the service has the request's head, to the function that sends its body. */
async function begin(method, path, token = '') {
  const headers = {
    expect: '100-continue',
    'content-type': 'application/json',
    authorization: `Bearer ${token}`,
  };
  const agent = new Agent({ keepAlive: true });
  const call = request(service.url + path, { method, headers, agent }).on('error', () => {});
  await once(call, 'continue');
  return async (body) => {
    const [response] = await once(call.end(JSON.stringify(body)), 'response');
    return { status: response.statusCode, body: await json(response) };
  };
}

const refusesConnections = () =>
  service.get('/health/live').then(
    () => false,
    ({ code }) => code === 'ECONNREFUSED',
  );

test('SIGTERM ends streams, finishes the requests in flight, and keeps what they did', async () => {
  await start();
  const table = await exaltedBattle(service);
  const stream = await followByStream(service, table.id, table.as('a'));
  const socket = await openSocket(service);
  await socket.subscribe({ id: table.id, ...table.as('b') }).reach(1);
  const order = await begin('PUT', `${table.path}/rounds/1/tactics/a`, table.tokens.a);
  const query = await begin('POST', '/graphql', table.tokens.a);
  const thinking = await begin('POST', '/v1/exalted/battles');

  const stopped = service.stop();
  await stream.end();
  expect(await socket.closed).toBe(1001);
  await until(refusesConnections);

  expect(await order({})).toMatchObject({ status: 200, body: { version: 2 } });
  const { body } = await query({ query: `{ battle(id: "${table.id}") { version } }` });
  expect(body).toEqual({ data: { battle: { version: 2 } } });
  const armies = [exaltedArmy('a'), exaltedArmy('b', { doctrine: 'balanced' })];
  expect((await thinking({ armies })).status).toBe(201);
  expect(await stopped).toBe(0);

  await start();
  expect((await service.get(table.path, table.as('a'))).body.version).toBe(2);
});

test('a client that never finishes its request does not keep the process alive', async () => {
  await start();
  await begin('POST', '/v1/exalted/rolls/pool');
  expect(await service.stop()).toBe(0);
});

test('SIGINT stops it cleanly from the moment that it says it is ready', async () => {
  await start();
  expect(await service.stop('SIGINT')).toBe(0);
});

test("SIGTERM stops it cleanly while the log's reader has stalled", async () => {
  const env = { PORT: '0', TRUST_PROXY: 'on', DATABASE_URL: database.url };
  const child = spawn(process.execPath, [MAIN], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  try {
    const lines = createInterface(child.stdout);
    let url;
    for await (const line of lines) if ((url = JSON.parse(line).url)) break;
    child.stdout.pause();

    // Each line holds the caller's address, so a long one fills the pipe in few requests.
    const headers = { 'x-forwarded-for': 'a'.repeat(10_000) };
    const api = new Api(url);
    for (let sent = 0; sent < 100; sent++) await api.get('/health/live', { headers }).expect(200);
  } finally {
    child.kill('SIGTERM');
  }
  expect(await exited).toEqual([0, null]);
});
