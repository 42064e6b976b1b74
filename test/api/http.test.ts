import { once } from 'node:events';
import { describe, expect, test } from '@jest/globals';
import { serverAudits } from 'graphql-http';
import WebSocket from 'ws';
import { exaltedArmy, exaltedBattle } from '../support/battles.js';
import { useService } from '../support/service.js';

const service = useService();

const POOL = '/v1/exalted/rolls/pool';
const ORIGIN = { origin: 'https://foundry.example' };
const FORM = { 'content-type': 'application/x-www-form-urlencoded' };

describe('an error in REST', () => {
  test.each([
    ['a missing field', 'POST', POOL, {}, 400, 'invalid_input'],
    ['no token', 'GET', '/v1/battles/any', undefined, 401, 'unauthenticated'],
    ['a list with no API key', 'GET', '/v1/battles', undefined, 401, 'unauthenticated'],
    ['an unknown path', 'GET', '/v1/nowhere', undefined, 404, 'not_found'],
    ['an unknown path outside the API', 'GET', '/nowhere', undefined, 404, 'not_found'],
    ['the wrong method', 'PUT', POOL, undefined, 405, 'method_not_allowed'],
    ['a faulty escape in the path', 'GET', '/v1/battles/%zz', undefined, 400, 'invalid_input'],
    ['an endless id', 'GET', `/v1/battles/${'x'.repeat(999)}`, undefined, 400, 'invalid_input'],
    ['a body past 256 KiB', 'POST', POOL, { seed: 'x'.repeat(256 * 1024) }, 413, 'too_large'],
    ['a form', 'POST', POOL, 'dice=5', 415, 'unsupported_media_type'],
    ['too few faces', 'POST', POOL, { dice: 2, faces: [1] }, 422, 'bad_faces'],
  ])(
    'for %s is a problem that a browser may read',
    async (_case, method, path, body, status, code) => {
      const headers = { ...ORIGIN, ...(typeof body === 'string' && FORM) };
      const reply = await service.request(method, path, body, { headers }).expect(status);

      expect(reply.type).toBe('application/problem+json');
      expect(reply.headers['access-control-allow-origin']).toBe('*');
      expect(reply.body).toMatchObject({
        type: `urn:warcouncil:problem:${code}`,
        title: expect.any(String),
        status,
        code,
        detail: expect.any(String),
        errors: expect.any(Array),
      });
    },
  );
});

describe('a method', () => {
  const as = (method) => ({ headers: { 'x-http-method-override': method } });

  test.each([
    ['PUT', '/v1/battles/any/armies/a', 'PATCH'],
    ['POST', '/v1/battles/any/?x=1', 'GET, HEAD, DELETE'],
    ['GET', '/v1/rolls/batch', 'POST'],
  ])('that is wrong is told the right ones: %s %s', (method, path, allowed) =>
    service.request(method, path).expect(405).expect('allow', allowed),
  );

  test('may be named in a header of a POST', async () => {
    const table = await exaltedBattle(service);
    const { body } = await table.referee('POST', '/armies/a', { strength: 700 }, as('patch'));
    expect(body.armies[0].strength).toBe(700);
    await table.referee('POST', '', undefined, as('DELETE')).expect(204);
  });

  test('in that header does not turn a read into a write', async () => {
    const table = await exaltedBattle(service);
    await table.referee('GET', '', undefined, as('DELETE')).expect(200);
    await table.read();
  });

  test('in that header must be a write', async () => {
    const { body } = await service.post(POOL, { dice: 1 }, as('PACTH')).expect(400);
    expect(body.errors).toMatchObject([{ field: 'X-HTTP-Method-Override' }]);
  });
});

describe('an error in GraphQL', () => {
  const CREATE =
    'mutation ($input: ExaltedBattleInput!) { createExaltedBattle(input: $input) { tokens { gm } } }';
  const withCommander = (commander) => ({
    query: CREATE,
    variables: { input: { armies: [exaltedArmy('a'), exaltedArmy('b', { commander })] } },
  });
  const pool = (input) => ({ query: `mutation { rollPool(input: ${input}) { seed } }` });
  const LORE = 'armies.1.commander.lore';

  test.each([
    ['a variable past a limit', withCommander({ intelligence: 3, lore: 11 }), 200, LORE],
    ['a variable of the wrong type', withCommander({ intelligence: 3, lore: 'x' }), 400, LORE],
    ['a missing field', withCommander({ intelligence: 3 }), 400, LORE],
    [
      'an unknown field',
      withCommander({ intelligence: 3, lore: 3, wits: 2 }),
      400,
      'armies.1.commander.wits',
    ],
    ['a missing variable', { query: CREATE }, 400, 'input'],
    ['a literal past a limit', pool('{ dice: 1001 }'), 200, 'dice'],
    ['a literal of the wrong type', pool('{ dice: 2, faces: [1, "2"] }'), 400, 'faces.1'],
    ['bad syntax', { query: '{' }, 400, 'query'],
    ['no document', {}, 400, 'query'],
    ['several requests in one', [{ query: '{ __typename }' }], 400, 'query'],
  ])('for %s names the field', async (_case, request, status, field) => {
    const { body } = await service.post('/graphql', request).expect(status);

    expect(body.errors).toMatchObject([
      { extensions: { code: 'invalid_input', errors: [{ field }] } },
    ]);
    expect(JSON.stringify(body)).not.toContain('stacktrace');
  });

  test("for the other game's mutation says which game the battle is", async () => {
    const { id, tokens } = await exaltedBattle(service);
    const query = `mutation { submitAttack(at: { battleId: "${id}", round: 1, army: "a" }) { id } }`;
    const { errors } = await service.graphql(query, {}, { token: tokens.a });

    expect(errors).toMatchObject([
      { message: expect.stringContaining('Exalted'), extensions: { code: 'not_found' } },
    ]);
  });

  test('for a faulty Host header is no fault of the service', async () => {
    const headers = { host: 'not a host' };
    await service.post('/graphql', { query: '{ __typename }' }, { headers }).expect(400);
  });
});

describe('GraphQL over HTTP', () => {
  const audits = serverAudits({ url: () => `${service.url}/graphql` });

  test.each(audits.filter(({ name }) => name.startsWith('MUST')))('$name', async ({ fn }) => {
    expect(await fn()).toMatchObject({ status: 'ok' });
  });

  test('rolls no dice for a GET, which a cache may keep', async () => {
    const query = encodeURIComponent('mutation { rollCasualty { kept } }');
    await service.get(`/graphql?query=${query}`).expect(405);
  });

  test('validates the document that a GET runs, however it is escaped', async () => {
    const query = '{__type(name:"%22){name}unknown(a:%22%zz"){name}}';
    const { body } = await service.get('/graphql').query(`query=${query}`).expect(400);
    expect(body.errors[0].message).toContain('"unknown"');
  });
});

test.each(['/graphql/', '/graphql/?app=1'])('a WebSocket opens at %s', async (path) => {
  const socket = new WebSocket(service.url + path, 'graphql-transport-ws');
  await once(socket, 'open');
  socket.send('{"type":"connection_init"}');
  const [answer] = await once(socket, 'message');
  socket.close();
  expect(JSON.parse(answer)).toEqual({ type: 'connection_ack' });
});

describe('a browser on another origin', () => {
  test.each(['PUT', 'PATCH', 'DELETE', 'POST'])('may %s with a token and keys', async (method) => {
    const wanted = 'authorization,content-type,idempotency-key,x-api-key';
    const asked = {
      ...ORIGIN,
      'access-control-request-method': method,
      'access-control-request-headers': wanted,
    };
    const { headers } = await service
      .request('OPTIONS', '/v1/battles/any/armies/a', undefined, { headers: asked })
      .expect(204);

    expect(headers['access-control-allow-origin']).toBe('*');
    expect(headers['access-control-allow-methods']).toContain(method);
    expect(headers['access-control-allow-headers']).toBe(wanted);
    expect(headers['access-control-allow-credentials']).toBeUndefined();
  });

  test('may read Location and Retry-After', async () => {
    const { headers } = await service.post(POOL, { dice: 1 }, { headers: ORIGIN });
    expect(headers['access-control-expose-headers']).toMatch(/Location, Retry-After/);
  });

  test.each([
    ['a stream', ({ path, tokens }) => `${path}/stream?token=${tokens.a}`],
    ['GraphQL', () => '/graphql?query={__typename}'],
    ['the client', () => '/client.js'],
  ])('may read %s', async (_what, pathFor) => {
    const path = pathFor(await exaltedBattle(service));
    const reply = await fetch(service.url + path, { headers: ORIGIN });
    await reply.body.cancel();
    expect([reply.status, reply.headers.get('access-control-allow-origin')]).toEqual([200, '*']);
  });
});
