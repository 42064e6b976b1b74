import { once } from 'node:events';
import { request } from 'node:http';
import { afterEach, expect, jest, test } from '@jest/globals';
import { exaltedBattle } from '../support/battles.js';
import { built, outside } from '../support/built.js';
import { useService } from '../support/service.js';
import { closeStreams, followBySocket, openSocket, openStream } from '../support/streams.js';
import { until } from '../support/until.js';

const { BattleStore } = await built('storage/battle-store.js');

const KEY = { apiKey: 'marker-key' };
const service = useService({ API_KEYS: `bot:${KEY.apiKey}` });

afterEach(() => {
  closeStreams();
  jest.restoreAllMocks();
});

const withId = (id) => ({ 'x-request-id': id });
const linesOf = (id) => service.logs.map((line) => JSON.parse(line)).filter((l) => l.reqId === id);
const requestLine = (id) => until(() => linesOf(id).find(({ msg }) => msg === 'request'));

test('a request leaves one line, under the id that its answer carries', async () => {
  const table = await exaltedBattle(service, {}, KEY);
  const id = (await table.order('1/tactics/a')).headers['x-request-id'];

  expect(await requestLine(id)).toMatchObject({
    level: 30,
    time: expect.any(Number),
    method: 'PUT',
    route: expect.stringContaining('/v1/battles/:id/rounds/'),
    status: 200,
    ms: expect.any(Number),
    ip: '127.0.0.1',
  });
  expect(linesOf(id)).toHaveLength(1);
});

test.each([
  ['trace-7.a:b', /^trace-7\.a:b$/],
  ['a "quoted" one', /^[\da-f-]{36}$/],
  ['x'.repeat(101), /^[\da-f-]{36}$/],
])("a caller's id is kept only if it is plain and short: %s", (id, answered) =>
  service.get('/nowhere', { headers: withId(id) }).expect('x-request-id', answered),
);

test('a stream and a socket are logged when their client leaves', async () => {
  const table = await exaltedBattle(service, {}, KEY);
  await openStream(service, `${table.path}/stream`, table.as('a', { headers: withId('stream') }));
  await openSocket(service, {}, withId('socket'));
  closeStreams();

  expect(await requestLine('stream')).toMatchObject({ status: 200, ip: '127.0.0.1' });
  expect(await requestLine('socket')).toMatchObject({ status: 101, route: '/graphql' });
});

test('a request that its client abandons is logged, as no fault', async () => {
  const headers = { ...withId('left'), expect: '100-continue', 'content-type': 'application/json' };
  const abandoned = request(`${service.url}/v1/rolls/batch`, { method: 'POST', headers });
  await once(abandoned, 'continue');
  abandoned.on('error', () => {}).destroy();

  expect(await requestLine('left')).toMatchObject({ status: 499 });
  expect(linesOf('left')).toHaveLength(1);
});

test("a fault's cause goes to the log and not to the caller, in every transport", async () => {
  const table = await exaltedBattle(service, {}, KEY);
  const fault = Object.assign(new outside.Error('a hidden flaw'), {
    detail: 'a row with marker-seed',
  });
  for (const read of ['events', 'logPage']) {
    jest.spyOn(service.app.get(BattleStore), read).mockRejectedValue(fault);
  }
  const caller = (id) => table.as('a', { headers: withId(id) });

  const { body } = await service.get(`${table.path}/events`, caller('rest')).expect(500);
  const query = `{ events(battleId: "${table.id}") { nodes { seq } } }`;
  const { errors } = await service.graphql(query, {}, caller('graphql'));
  const { refusal } = await (await followBySocket(service, table.id, caller('ws'))).end();
  await (await openStream(service, `${table.path}/stream`, caller('sse'))).end();

  for (const { code } of [body, errors[0].extensions, refusal]) expect(code).toBe('internal_error');
  expect(JSON.stringify([body, errors, refusal])).not.toContain('flaw');
  for (const id of ['rest', 'graphql', 'ws', 'sse']) {
    expect(linesOf(id)[0]).toMatchObject({ level: 50, err: { message: 'a hidden flaw' } });
  }
  expect(service.logs.join('')).not.toContain('marker-seed');
});

test('no line holds a token, a key, a seed or an order, wherever it was sent', async () => {
  const table = await exaltedBattle(service, { seed: 'marker-seed' }, KEY);
  const token = table.tokens.a;
  await table.order('1/tactics/a', { channel: 'marker-order' }).expect(400);
  await table.playUntil(({ round }) => round > 1);
  const replaced = await table.referee('POST', '/tokens', { role: 'gm' }, { key: 'marker-retry' });
  await openStream(service, `${table.path}/stream?token=${token}`);
  await (await followBySocket(service, table.id, { token, ...KEY })).reach(1);
  await service.get(`/graphql?query={battle(id:"${table.id}",token:"${token}"){id}}`).expect(200);
  for (const path of [`/${token}`, `/%zz?token=${token}`, `/v1/battles/${token}`]) {
    await service.get(path, { token, ...KEY });
  }
  const headers = { 'content-type': 'application/json', ...withId('last') };
  await service.post('/v1/exalted/battles', '{"seed": "marker-seed"', { headers }).expect(400);
  closeStreams();
  await service.get('/health/ready', { headers: withId('after') });
  await requestLine('after');

  const secrets = ['marker', replaced.body.token, ...Object.values(table.tokens)];
  expect(service.logs.filter((line) => secrets.some((text) => line.includes(text)))).toEqual([]);
});

test('a result that does not fit the GraphQL schema is logged under its request id', async () => {
  const table = await exaltedBattle(service, {}, KEY);
  const store = service.app.get(BattleStore);
  const load = store.load.bind(store);
  jest.spyOn(store, 'load').mockImplementation(async (...terms) => {
    const loaded = await load(...terms);
    loaded.battle.record.version = 2 ** 31;
    return loaded;
  });

  const query = `{ battle(id: "${table.id}") { version } }`;
  const { errors } = await service.graphql(query, {}, table.as('a', { headers: withId('misfit') }));

  expect(errors).toMatchObject([{ extensions: { code: 'internal_error' } }]);
  expect(linesOf('misfit').filter(({ level }) => level === 50)).toMatchObject([
    { err: { message: expect.stringContaining('Int cannot represent') } },
  ]);
});
