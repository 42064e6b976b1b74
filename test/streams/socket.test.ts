import { once } from 'node:events';
import { afterEach, expect, test } from '@jest/globals';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { exaltedBattle } from '../support/battles.js';
import { withFakeIntervals } from '../support/intervals.js';
import { range } from '../support/rules.js';
import { useService } from '../support/service.js';
import { closeStreams, openSocket } from '../support/streams.js';

const service = useService();
const socketUrl = () => `${service.url.replace('http', 'ws')}/graphql`;

afterEach(closeStreams);

test('the protocol is chosen from among those that a client offers', async () => {
  const socket = new WebSocket(socketUrl(), ['graphql-ws', 'graphql-transport-ws']);
  await once(socket, 'open');
  expect(socket.protocol).toBe('graphql-transport-ws');
  socket.terminate();
});

test("graphql-ws's own client gets typed events", async () => {
  const table = await exaltedBattle(service);
  await table.order('1/tactics/a').expect(200);
  const client = createClient({
    url: socketUrl(),
    webSocketImpl: WebSocket,
    connectionParams: { Authorization: `Bearer ${table.tokens.b}` },
  });
  const query = `subscription { battleEvents(id: "${table.id}", after: 1) { seq type army } }`;
  const { value } = await client.iterate({ query }).next();
  await client.dispose();

  expect(value).toEqual({ data: { battleEvents: { seq: 2, type: 'ORDER_SEALED', army: 'a' } } });
});

test.each([
  ['connectionParams', (bearer) => [{ Authorization: bearer }]],
  ['connectionParams in lower case', (bearer) => [{ authorization: bearer }]],
  ["the upgrade's header", (bearer) => [null, { authorization: bearer }]],
  [
    'connectionParams, over a header',
    (bearer) => [{ Authorization: bearer }, { authorization: 'Bearer stale' }],
  ],
])('a token is read from %s', async (_place, credentials) => {
  const { id, tokens } = await exaltedBattle(service);
  const socket = await openSocket(service, ...credentials(`Bearer ${tokens.a}`));
  expect(await socket.subscribe({ id }).reach(1)).toHaveLength(1);
});

test('the token argument wins, so one socket follows many battles', async () => {
  const [first, second] = [await exaltedBattle(service), await exaltedBattle(service)];
  const socket = await openSocket(service, { Authorization: `Bearer ${first.tokens.a}` });
  const own = socket.subscribe({ id: first.id });
  const other = socket.subscribe({ id: second.id, token: second.tokens.a });
  const wrong = socket.subscribe({ id: first.id, token: second.tokens.a });
  await other.reach(1);
  await second.referee('DELETE', '').expect(204);
  await other.end();
  await first.order('1/tactics/a').expect(200);

  expect(await own.reach(2)).toHaveLength(2);
  expect((await wrong.end()).refusal.code).toBe('unauthenticated');
});

test.each([[7], [{ token: 'a' }], [null]])('%j as a credential is none', async (value) => {
  const { id } = await exaltedBattle(service);
  const socket = await openSocket(service, { Authorization: value, 'X-API-Key': value });
  expect((await socket.subscribe({ id }).end()).refusal.code).toBe('unauthenticated');
});

const following = (fields) => `subscription { battleEvents(id: "x") { ${fields} } }`;
const aliases = (count) => range(1, count).map((n) => `a${n}: seq`);
const nested = (depth) => (depth === 0 ? 1 : { in: nested(depth - 1) });

test.each([
  ['a query', '{ __typename }', {}, /must be a subscription/],
  ['a mutation', 'mutation { rollPool(input: {dice: 1}) { successes } }', {}, /over HTTP/],
  ['bad syntax', 'subscription {', {}, /Syntax Error/],
  ['an unknown field', following('sequence'), {}, /"sequence"/],
  ['a missing variable', undefined, {}, /\$id/],
  ['too many aliases', following(aliases(16).join(' ')), {}, /at most 15 aliases/],
  ['too many tokens', following('seq '.repeat(5000)), {}, /4000 tokens/],
  ['too many repeats', following('seq '.repeat(200)), {}, /repeated fields/],
  ['too many levels', following(`${'a {'.repeat(20)} b ${'}'.repeat(20)}`), {}, /16 levels/],
  ['variables that are too deep', undefined, { id: nested(20) }, /10 levels/],
])('%s is invalid_input, and the socket goes on', async (_case, query, variables, message) => {
  const { id, tokens } = await exaltedBattle(service);
  const socket = await openSocket(service);
  const { refusal } = await socket.subscribe(variables, query).end();

  expect(refusal).toMatchObject({ code: 'invalid_input', message: expect.stringMatching(message) });
  expect(refusal.errors).toHaveLength(1);
  await socket.subscribe({ id, token: tokens.a }).reach(1);
});

test('a subscription over HTTP is refused with the way to do it', async () => {
  const table = await exaltedBattle(service);
  const query = `subscription { battleEvents(id: "${table.id}") { seq } }`;
  const { errors } = await service.graphql(query, {}, table.as('a'));

  expect(errors).toMatchObject([
    { message: expect.stringContaining('WebSocket'), extensions: { code: 'invalid_input' } },
  ]);
});

test.each([
  ['a message over 256 KiB', JSON.stringify({ type: 'ping', pad: 'x'.repeat(256 * 1024) }), 1009],
  ['a message that is not JSON', 'hello', 4400],
  ['a message of no known type', '{"type":"start"}', 4400],
  ["a message of the server's", '{"type":"connection_ack"}', 4400],
])('%s closes the socket, and is no error in the log', async (_case, message, code) => {
  const { socket, closed } = await openSocket(service);
  socket.send(message);

  expect(await closed).toBe(code);
  expect(service.logs.filter((line) => JSON.parse(line).level >= 40)).toEqual([]);
});

test('a socket is pinged every 15 seconds, and dropped if it misses one', async () => {
  await withFakeIntervals(async (advance) => {
    const { socket, send, closed } = await openSocket(service);
    for (let beat = 0; beat < 3; beat++) {
      advance(15_000);
      await once(socket, 'ping');
      // Its answer shows that the service has read the pong before it.
      send({ type: 'ping' });
      await once(socket, 'message');
    }
    advance(30_000);

    expect(await closed).toBe(1006);
  });
});
