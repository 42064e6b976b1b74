import { afterEach, expect, test } from '@jest/globals';
import { exaltedBattle } from '../support/battles.js';
import { withFakeIntervals } from '../support/intervals.js';
import { useService } from '../support/service.js';
import { closeStreams, openStream } from '../support/streams.js';
import { until } from '../support/until.js';

const ORIGIN = 'https://vtt.example.com';
const service = useService({ CORS_ORIGINS: ORIGIN });

afterEach(closeStreams);

async function underWay(setup = {}) {
  const table = await exaltedBattle(service, setup);
  const { version } = await table.playUntil((battle) => battle.version >= 5);
  const open = (query = '', caller = table.as('a')) =>
    openStream(service, `${table.path}/stream${query}`, caller);
  return { table, version, open };
}

test('events are unnamed and whole, and each id is its seq', async () => {
  const { table, version, open } = await underWay({ name: 'One\n\nevent: x\ndata: two' });
  const stream = await open();

  expect(await stream.reach(version)).toEqual(await table.events());
  expect(stream.ids).toEqual(stream.seqs.map(String));
  expect(stream.text).not.toMatch(/^event:/m);
});

test('its headers keep caches and proxies from holding it back', async () => {
  const { open } = await underWay();
  expect((await open()).headers).toMatchObject({
    'content-type': 'text/event-stream; charset=utf-8',
    'cache-control': 'no-store, no-transform',
    'x-accel-buffering': 'no',
  });
});

test.each([
  ['3', 4],
  ['0', 1],
  ['', 2],
])('with after=1, a Last-Event-ID of "%s" starts at event %i', async (id, first) => {
  const { table, version, open } = await underWay();
  const stream = await open('?after=1', table.as('a', { headers: { 'Last-Event-ID': id } }));
  expect((await stream.reach(version))[0].seq).toBe(first);
});

test('a Last-Event-ID that is no seq is refused by name', async () => {
  const { table, open } = await underWay();
  const stream = await open('', table.as('a', { headers: { 'Last-Event-ID': 'abc' } }));
  expect((await stream.end()).refusal.errors).toMatchObject([{ field: 'Last-Event-ID' }]);
});

test('?token= opens the stream, and no other route', async () => {
  const { table, open } = await underWay();
  const query = `?token=${table.tokens.spectator}`;

  expect((await open(query, {})).status).toBe(200);
  await service.get(table.path + query).expect(401);
});

test('a stream and its refusal both carry the CORS headers, for listed origins only', async () => {
  const { table, open } = await underWay();
  const from = (origin, token) => open('', { token, headers: { origin } });
  const allowed = ({ status, headers }) => [status, headers['access-control-allow-origin']];

  expect(allowed(await from(ORIGIN, table.tokens.a))).toEqual([200, ORIGIN]);
  expect(allowed(await from(ORIGIN, 'guess'))).toEqual([401, ORIGIN]);
  expect(allowed(await from('https://example.org', table.tokens.a))).toEqual([200, undefined]);
});

test('a preflight admits Last-Event-ID', async () => {
  const headers = {
    origin: ORIGIN,
    'access-control-request-method': 'GET',
    'access-control-request-headers': 'authorization,last-event-id',
  };
  await service
    .request('OPTIONS', '/v1/battles/any/stream', undefined, { headers })
    .expect(204)
    .expect('access-control-allow-headers', 'authorization,last-event-id');
});

test('HEAD answers without staying open', async () => {
  const { table } = await underWay();
  await service.request('HEAD', `${table.path}/stream`, undefined, table.as('a')).expect(200);
});

test('a quiet stream has a heartbeat at once, and then every 15 seconds', async () => {
  const { version, open } = await underWay();
  await withFakeIntervals(async (advance) => {
    const stream = await open(`?after=${version}`);
    advance(30_000);
    await until(() => stream.text.split('\n\n').length > 3);

    expect(stream.text).toBe(': heartbeat\n\n'.repeat(3));
  });
});
