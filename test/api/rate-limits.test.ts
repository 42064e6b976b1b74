import { afterEach, expect, jest, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle } from '../support/battles.js';
import { outside } from '../support/built.js';
import { Service } from '../support/service.js';
import { closeStreams, openSocket } from '../support/streams.js';

let service;

async function limitedTo(limit, environment = {}) {
  service = await new Service().start({ RATE_LIMIT: String(limit), ...environment });
}

afterEach(async () => {
  jest.restoreAllMocks();
  closeStreams();
  await service.stop();
});

const roll = (caller) => service.post('/v1/exalted/rolls/pool', { dice: 1 }, caller);
const from = (address) => ({ headers: { 'x-forwarded-for': address } });

async function statuses(...callers) {
  const found = [];
  for (const caller of callers) found.push((await roll(caller)).status);
  return found;
}

test('a request past the limit is told when to retry, in a way that a browser can read', async () => {
  await limitedTo(2);
  expect(await statuses({}, {})).toEqual([200, 200]);
  const { body, headers } = await roll({ headers: { origin: 'https://vtt.example.com' } })
    .expect(429)
    .expect('content-type', /^application\/problem\+json/)
    .expect('access-control-allow-origin', '*')
    .expect('access-control-expose-headers', /Retry-After/);
  expect(body).toMatchObject({ code: 'rate_limited', detail: expect.stringContaining('is 2 ') });
  expect(Number(headers['retry-after'])).toBeLessThanOrEqual(60);

  jest.spyOn(outside.Date, 'now').mockReturnValue(Date.now() + headers['retry-after'] * 1000);
  await roll().expect(200);
});

test('GraphQL shares the limit, and refuses in its own shape', async () => {
  await limitedTo(1);
  await roll().expect(200);
  const { body } = await service
    .post('/graphql', { query: '{ __typename }' })
    .expect(429)
    .expect('retry-after', /^\d+$/);
  expect(body.errors).toMatchObject([{ extensions: { code: 'rate_limited' } }]);
});

test('health checks and preflights are neither counted nor refused', async () => {
  await limitedTo(1);
  const headers = { origin: 'https://vtt.example.com', 'access-control-request-method': 'PUT' };
  for (const status of [200, 429]) {
    await service.get('/health/live').expect(200);
    await service.get('/health/ready').expect(200);
    await service.request('OPTIONS', '/v1/battles/any', undefined, { headers }).expect(204);
    await roll().expect(status);
  }
});

test('requests that fail count too', async () => {
  await limitedTo(2);
  await service.get('/nowhere').expect(404);
  await service.post('/v1/exalted/rolls/pool', { dice: 'many' }).expect(400);
  await roll().expect(429);
});

test("each key's name has its own allowance, and wrong keys share the address's", async () => {
  await limitedTo(1, { API_KEYS: 'bot:one,bot:two,vtt:three' });
  const callers = ['one', 'two', 'three', 'guess', 'another'].map((apiKey) => ({ apiKey }));
  expect(await statuses(...callers)).toEqual([200, 429, 200, 401, 429]);
});

test.each([
  ['off', '192.0.2.1', '192.0.2.2', 429],
  ['on', '192.0.2.1', '192.0.2.2', 200],
  ['on', '198.51.100.1, 192.0.2.1', '198.51.100.2, 192.0.2.1', 429],
  ['2', '198.51.100.1, 192.0.2.1', '198.51.100.2, 192.0.2.1', 200],
  ['127.0.0.1, 192.0.2.0/24', '198.51.100.1, 192.0.2.1', '198.51.100.2, 192.0.2.1', 200],
  ['203.0.113.7', '192.0.2.1', '192.0.2.2', 429],
  ['on', '2001:db8::1', '2001:db8::2', 429],
  ['on', '2001:db8::1', '2001:db8:0:1::1', 200],
  ['on', '192.0.2.1:50001', '192.0.2.1:50002', 429],
  ['on', '[2001:db8::1]:50001', '[2001:db8::1]:50002', 429],
  ['on', 'unknown', 'unknown', 429],
])('with TRUST_PROXY=%s, after %s, %s gets %i', async (TRUST_PROXY, first, second, status) => {
  await limitedTo(1, { TRUST_PROXY });
  expect(await statuses(from(first), from(second))).toEqual([200, status]);
});

test('an upgrade and each subscription count, and open ones go on', async () => {
  await limitedTo(3, { TRUST_PROXY: 'on' });
  const table = await exaltedBattle(service);
  const { headers } = from('192.0.2.1');
  const socket = await openSocket(service, {}, headers);
  const subscribe = () => socket.subscribe({ id: table.id, ...table.as('a') });
  const [first, second, third] = [subscribe(), subscribe(), subscribe()];

  expect((await third.end()).refusal).toMatchObject({
    code: 'rate_limited',
    retryAfter: expect.any(Number),
  });
  await expect(openSocket(service, {}, headers)).rejects.toMatchObject({
    message: expect.stringContaining('429'),
  });
  await table.order('1/tactics/a').expect(200);
  await Promise.all([first.reach(2), second.reach(2)]);
});

test('a key in connectionParams pays for its subscriptions', async () => {
  await limitedTo(2, { API_KEYS: 'secret' });
  const { id } = await exaltedBattle(service, {}, { apiKey: 'secret' });
  const socket = await openSocket(service, { 'X-API-Key': 'secret' });
  await socket.subscribe({ id }).reach(1);

  expect(await statuses({ apiKey: 'secret' }, {})).toEqual([429, 401]);
});

const titans = (doctrine) =>
  ['a', 'b'].map((key) => exaltedArmy(key, { doctrine, strength: 100_000, objective: null }));

test.each([
  ['a forecast', '/v1/exalted/forecasts', { armies: titans('balanced'), trials: 500 }],
  ['a battle that doctrines fight', '/v1/exalted/battles', { armies: titans('compassion') }],
])('%s counts by its weight, against its caller alone', async (_what, path, body) => {
  await limitedTo(3, { TRUST_PROXY: 'on' });
  expect((await service.post(path, body, from('192.0.2.1'))).status).toBeLessThan(300);
  expect(await statuses(from('192.0.2.1'), from('192.0.2.2'))).toEqual([429, 200]);
});

test('aliases stop once those before them have used up the minute', async () => {
  await limitedTo(3);
  const field = 'createExaltedBattle(input: $input) { battle { id } }';
  const query = `mutation ($input: ExaltedBattleInput!) { a: ${field} b: ${field} }`;
  const { errors } = await service.graphql(query, { input: { armies: titans('COMPASSION') } });
  expect(errors).toMatchObject([{ path: ['b'], extensions: { code: 'rate_limited' } }]);
});

test('commands count by what they store, however small each is', async () => {
  await limitedTo(20);
  const table = await exaltedBattle(service);
  const note = (index) => `n${index}: addNote(battleId: $id, input: $input) { version }`;
  const query = `mutation ($id: ID!, $input: NoteInput!) { ${[...Array(100).keys()].map(note)} }`;
  const variables = { id: table.id, input: { text: 'x'.repeat(1500) } };
  const { data } = await service.graphql(query, variables, table.as('a'));
  expect(data.n0).toEqual({ version: 2 });

  await roll().expect(429);
});
