import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle } from '../support/battles.js';
import { newPostgres, POSTGRES_URL } from '../support/database.js';
import { spawnService } from '../support/process.js';
import { range } from '../support/rules.js';
import { Service } from '../support/service.js';
import { closeStreams, TRANSPORTS } from '../support/streams.js';
import { TcpProxy } from '../support/tcp-proxy.js';
import { until } from '../support/until.js';

(POSTGRES_URL ? describe : describe.skip)('while PostgreSQL cannot be reached', () => {
  let database, proxy, services;

  async function serve(DATABASE_URL, environment = {}) {
    services.push(await new Service().start({ DATABASE_URL, ...environment }));
    return services.at(-1);
  }

  const ready = (service) => until(async () => (await service.get('/health/ready')).ok);

  beforeEach(async () => {
    database = await newPostgres();
    proxy = await new TcpProxy().start(database.url);
    services = [];
  });

  afterEach(async () => {
    closeStreams();
    await proxy.stop();
    for (const service of services) await service.stop();
    await database.drop();
  });

  test('battles answer 503, rolls go on, and the service recovers by itself', async () => {
    const service = await serve(proxy.url);
    const table = await exaltedBattle(service);
    proxy.cut();

    for (const call of [
      table.order('1/tactics/a'),
      service.get(table.path, table.as('a')),
      service.get(`${table.path}/stream`, table.as('a')),
      service.post('/v1/exalted/battles', { armies: [exaltedArmy('a'), exaltedArmy('b')] }),
      service.get('/health/ready'),
    ]) {
      const { body } = await call.expect(503).expect('retry-after', '2');
      expect(body.code).toBe('unavailable');
    }
    const { errors } = await service.graphql(
      `{ battles(refs: [{ id: "${table.id}", token: "${table.tokens.a}" }]) { id } }`,
    );
    expect(errors).toMatchObject([{ extensions: { code: 'unavailable', retryAfter: 2 } }]);
    await service.post('/v1/exalted/rolls/pool', { dice: 3 }, table.as('a')).expect(200);
    await service.get('/health/live').expect(200);
    await service.get('/metrics').expect(200);

    proxy.restore();
    await ready(service);
    expect((await table.order('1/tactics/a').expect(200)).body.version).toBe(2);
  });

  test('a service starts, rolls for its API keys, and migrates once it can', async () => {
    proxy.cut();
    const service = await serve(proxy.url, { API_KEYS: 'secret' });
    await service.get('/health/ready').expect(503);
    await service.post('/v1/exalted/rolls/pool', { dice: 3 }, { apiKey: 'secret' }).expect(200);

    proxy.restore();
    await exaltedBattle(service, {}, { apiKey: 'secret' });
  });

  test.each(TRANSPORTS)('%s stay open, and catch up afterwards', async (_transport, follow) => {
    const cutOff = await serve(proxy.url);
    const table = await exaltedBattle(await serve(database.url));
    const reader = await follow(cutOff, table.id, table.as('a'));
    await reader.reach(1);
    proxy.cut();
    const { version } = await table.playUntil(({ round }) => round > 1);

    proxy.restore();
    await reader.reach(version);
    expect(reader.seqs).toEqual(range(1, version));
  });

  test('a connection that falls silent fails one request, and is not used again', async () => {
    const service = await serve(proxy.url);
    const table = await exaltedBattle(service);
    proxy.silence();
    const read = async () => (await service.get(table.path, table.as('a'))).status;

    const outcomes = await Promise.all(range(1, 10).map(read));
    expect(outcomes).toContain(503);
    expect(await Promise.all(range(1, 10).map(read))).toEqual(Array(10).fill(200));
  });

  test('a process warns of it at start, and does not wait for it at SIGTERM', async () => {
    proxy.cut();
    const service = await spawnService({ DATABASE_URL: proxy.url });
    services.push(service);
    await until(() => service.logs.some((line) => line.includes('cannot be used yet')));
    proxy.restore();
    await ready(service);

    proxy.silence();
    const hung = service.get('/health/ready').catch(() => 'dropped');
    await until(() => proxy.swallowed);
    expect([await service.stop(), await hung]).toEqual([1, 'dropped']);
  });
});
