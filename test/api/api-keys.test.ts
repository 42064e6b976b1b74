import { afterEach, describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestBattle } from '../support/battles.js';
import { Service, useService } from '../support/service.js';
import { closeStreams, TRANSPORTS } from '../support/streams.js';

const service = useService({ API_KEYS: 'bot:old-secret, bot:new-secret, vtt:a:b, nameless' });
const [BOT, BOT_TOO, VTT, NAMELESS] = ['old-secret', 'new-secret', 'a:b', 'nameless'].map(
  (apiKey) => ({ apiKey }),
);
const armies = [exaltedArmy('a'), exaltedArmy('b')];

afterEach(closeStreams);

test.each(['/', '/client.js', '/docs', '/openapi.json', '/health/live', '/health/ready'])(
  '%s is public',
  (path) => service.get(path).expect(200),
);

test('GraphiQL and the schema that it reads are public', async () => {
  await service.get('/graphql', { headers: { accept: 'text/html' } }).expect(200);
  expect((await service.graphql('{ __schema { queryType { name } } }')).errors).toBeUndefined();
});

test('every other route of the API document refuses a caller with no credentials', async () => {
  const { id } = await exaltedBattle(service, {}, BOT);
  const { paths } = (await service.get('/openapi.json')).body;
  const admitting = [];
  for (const [template, operations] of Object.entries(paths)) {
    const path = template.replace('{id}', id).replace(/{\w+}/g, '1');
    for (const method of Object.keys(operations)) {
      if ((await service.request(method, path)).status !== 401) admitting.push(template);
    }
  }
  expect(admitting).toEqual(['/health/live', '/health/ready']);
});

describe.each([
  ['POST', '/v1/exalted/rolls/pool', { dice: 3 }, 200],
  ['POST', '/v1/rolls/batch', { rolls: [{ check: { skill: 50 } }] }, 200],
  ['GET', '/v1/openquest/odds/check?skill=50', undefined, 200],
  ['POST', '/v1/exalted/forecasts', { armies, trials: 10 }, 200],
  ['POST', '/v1/exalted/battles', { armies }, 401],
  ['GET', '/v1/battles', undefined, 401],
  ['GET', '/metrics', undefined, 401],
])('%s %s', (method, path, body, statusForToken) => {
  const call = (caller) => service.request(method, path, body, caller);

  test('takes any key', async () => {
    for (const caller of [BOT, VTT, NAMELESS]) expect((await call(caller)).ok).toBe(true);
  });

  test('refuses a wrong key, a name, and a key sent as a token', async () => {
    for (const caller of [{ apiKey: 'guess' }, { apiKey: 'bot' }, { token: 'old-secret' }]) {
      const { body } = await call(caller).expect(401);
      expect(body).toMatchObject({
        code: 'unauthenticated',
        detail: expect.stringContaining('X-API-Key'),
      });
    }
  });

  test(`answers a battle's token with ${statusForToken}, until it is revoked`, async () => {
    const table = await openQuestBattle(service, {}, BOT);
    await call(table.as('spectator')).expect(statusForToken);
    await table.referee('POST', '/tokens', { role: 'spectator' }).expect(200);
    await call(table.as('spectator')).expect(401);
  });
});

test('GraphQL asks the same of each field', async () => {
  const { tokens } = await exaltedBattle(service, {}, BOT);
  const roll = 'mutation ($token: String) { rollPool(input: {dice: 1}, token: $token) { botch } }';
  const codeOf = async (...call) => (await service.graphql(...call)).errors?.[0].extensions.code;

  expect(await codeOf(roll)).toBe('unauthenticated');
  expect(await codeOf(roll, {}, BOT)).toBeUndefined();
  expect(await codeOf(roll, { token: tokens.a })).toBeUndefined();
});

test('players need only their tokens', async () => {
  const table = await openQuestBattle(service, { seed: 'keyless' }, BOT);
  expect((await table.playUntil()).status).toBe('finished');
});

test("a battle's creator is its game master, under any secret of that name", async () => {
  const table = await exaltedBattle(service, {}, BOT);
  expect((await service.get(`${table.path}/seat`, BOT_TOO)).body.role).toBe('gm');
  await table.order('1/tactics/a', {}, BOT_TOO).expect(200);

  await service.get(table.path, VTT).expect(401);
  await service.delete(table.path, NAMELESS).expect(401);
  await service.delete(table.path, BOT).expect(204);
});

test('a token beside a key speaks for itself', async () => {
  const table = await exaltedBattle(service, {}, BOT);
  await table.order('1/tactics/b', {}, table.as('a', BOT)).expect(403);
  await service.get(table.path, { ...BOT, token: 'stale' }).expect(401);
});

test.each(TRANSPORTS)('over %s, only the creating key follows a battle', async (_by, follow) => {
  const table = await exaltedBattle(service, {}, BOT);
  const [own, other] = [await follow(service, table.id, BOT), await follow(service, table.id, VTT)];
  await own.reach(1);
  expect((await other.end()).refusal.code).toBe('unauthenticated');

  await table.referee('DELETE', '').expect(204);
  await own.end();
});

test('each name lists its own battles, also after its secret has changed', async () => {
  const setup = { externalRef: 'one channel' };
  const made = [];
  for (const caller of [BOT, VTT, NAMELESS]) made.push(await exaltedBattle(service, setup, caller));
  const later = await new Service().start({
    DATABASE_URL: service.databaseUrl,
    API_KEYS: 'bot:third-secret,nameless,other:a:b',
  });
  const listed = async (apiKey) => {
    const { body } = await later.get('/v1/battles?externalRef=one+channel', { apiKey });
    return body.battles?.map(({ id }) => id) ?? body.code;
  };
  const lists = await Promise.all(['third-secret', 'nameless', 'a:b', 'old-secret'].map(listed));
  await later.stop();

  expect(lists).toEqual([[made[0].id], [made[2].id], [], 'unauthenticated']);
});

describe('an open host', () => {
  const open = useService();

  test('serves metrics to anyone, and knows no key', async () => {
    await open.get('/metrics').expect(200);
    const table = await exaltedBattle(open, {}, BOT);
    await open.get(table.path, BOT).expect(401);
    await open.get('/v1/battles', BOT).expect(401);
  });
});
