import { once } from 'node:events';
import { createServer } from 'node:http';
import { ApolloClient, HttpLink, InMemoryCache } from '@apollo/client';
import { PersistedQueryLink } from '@apollo/client/link/persisted-queries';
import { expect, jest, test } from '@jest/globals';
import * as rx from 'rxjs';
import { createApollo } from '../../examples/apollo-app/apollo.js';
import { BATTLE, SUBMIT_ATTACK } from '../../examples/apollo-app/documents.js';
import { followBattle } from '../../examples/apollo-app/live.js';
import { Pushes } from '../../examples/apollo-app/pushes.js';
import { exaltedBattle, openQuestBattle } from '../support/battles.js';
import { sha256 } from '../support/contract-dice.js';
import { runNode } from '../support/process.js';
import { ALLOW_LOOPBACK } from '../support/receiver.js';
import { useService } from '../support/service.js';
import { until } from '../support/until.js';

const apiKey = 'a-long-enough-secret';
const service = useService({ API_KEYS: apiKey, ...ALLOW_LOOPBACK });

const firstWhere = (observable, condition) =>
  rx.firstValueFrom(observable.pipe(rx.filter(condition)));

/** A battle as a screen has it: asked for once, and then watched in the cache. */
async function onScreen(apollo, variables) {
  await apollo.query({ query: BATTLE, variables });
  return rx.from(apollo.watchQuery({ query: BATTLE, variables })).pipe(
    // Apollo throws if a watcher leaves during its first, synchronous, result.
    rx.observeOn(rx.asapScheduler),
    rx.map(({ data }) => data.battle),
  );
}

test('the app fights Zama to its end, and tells every event once', async () => {
  const program = ['examples/apollo-app/main.js', service.url, 'zama'];
  const { status, stdout, stderr } = await runNode(program, { WARCOUNCIL_API_KEY: apiKey });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });

  const [battle] = (await service.get('/v1/battles', { apiKey })).body.battles;
  const { events } = (await service.get(`/v1/battles/${battle.id}/export`, { apiKey })).body;
  expect(battle).toMatchObject({ name: 'Zama', status: 'finished' });
  expect(stdout).toBe(events.map(({ summary }) => `${summary}\n`).join(''));
});

test("a mutation's answer reaches a watcher through the cache", async () => {
  const { id, tokens } = await openQuestBattle(service, {}, { apiKey });
  const apollo = createApollo(service.url);
  const battles = await onScreen(apollo, { id, token: tokens.spectator });
  await rx.firstValueFrom(battles);

  const changed = firstWhere(battles, ({ version }) => version > 1);
  const at = { battleId: id, round: 1, army: 'a' };
  await apollo.mutate({ mutation: SUBMIT_ATTACK, variables: { at, token: tokens.a } });
  expect((await changed).awaiting).toMatchObject([{ army: 'b' }]);
});

test("others' orders reach the cache unasked, and no event is lost or repeated, as sockets drop", async () => {
  const table = await exaltedBattle(service, { seed: 'apollo' }, { apiKey });
  const apollo = createApollo(service.url);
  const seat = { id: table.id, token: table.tokens.spectator };
  const battles = await onScreen(apollo, seat);
  const requests = jest.spyOn(globalThis, 'fetch');
  const log = followBattle(apollo, seat, 0).pipe(
    rx.concatMap(({ events }) => events),
    rx.takeWhile(({ type }) => type !== 'BATTLE_FINISHED', true),
    rx.map(({ seq }) => seq),
    rx.toArray(),
  );
  const seen = rx.lastValueFrom(log);

  const { websocketServer } = service.app.getHttpAdapter().getInstance();
  for (const stop of ['valor', 'compassion']) {
    const { version } = await table.playUntil(({ phase }) => phase === stop);
    await firstWhere(battles, (battle) => battle.version === version);
    for (const socket of websocketServer.clients) socket.terminate();
  }
  const finished = firstWhere(battles, ({ status }) => status === 'FINISHED');
  const { summary } = await table.playUntil();

  expect(await finished).toMatchObject({ summary });
  expect(await seen).toEqual((await table.events()).map(({ seq }) => seq));
  expect(requests.mock.calls.filter(([url]) => String(url).endsWith('/graphql'))).toEqual([]);
  requests.mockRestore();
});

test('a revoked token ends the updates with its code', async () => {
  const table = await exaltedBattle(service, {}, { apiKey });
  const seat = { id: table.id, token: table.tokens.spectator };
  const updates = followBattle(createApollo(service.url), seat);
  const ended = rx.lastValueFrom(updates).catch((error) => error);
  await rx.firstValueFrom(updates);
  await table.referee('POST', '/tokens', { role: 'spectator' });
  expect((await ended).errors).toMatchObject([{ extensions: { code: 'unauthenticated' } }]);
});

test("the app's server turns webhooks into one push for each turn, and ignores a forgery", async () => {
  const table = await exaltedBattle(service, { seed: 'late' }, { apiKey });
  const sent = [];
  const pushes = new Pushes(async (device, { turn }) => sent.push(`${device} ${turn}`));
  const server = createServer((request, response) => pushes.receive(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/hooks`;
  const delivered = () =>
    until(async () => {
      const [{ deliveredSeq }] = (await table.read('/webhooks', 'gm')).webhooks;
      return deliveredSeq === (await table.read()).version;
    });

  try {
    const devices = { a: 'phone', b: 'tablet' };
    await pushes.watch(
      createApollo(service.url),
      { id: table.id, token: table.tokens.gm },
      url,
      devices,
    );
    await delivered();
    for (const army of 'ab') await table.order(`1/tactics/${army}`).expect(200).then(delivered);

    const forgery = JSON.stringify({ data: { battle: table.created } });
    expect((await fetch(`${url}/${table.id}`, { method: 'POST', body: forgery })).status).toBe(400);
    expect(sent).toEqual([
      'phone 1/tactics',
      'tablet 1/tactics',
      'phone 1/valor',
      'tablet 1/valor',
    ]);
  } finally {
    server.close().closeAllConnections();
  }
});

test.each([false, true])(
  'a client of persisted queries falls back to whole ones (hashes by GET: %s)',
  async (useGETForHashedQueries) => {
    const { id, tokens } = await openQuestBattle(service, {}, { apiKey });
    const http = new HttpLink({ uri: `${service.url}/graphql` });
    const link = new PersistedQueryLink({ sha256, useGETForHashedQueries }).concat(http);
    const apollo = new ApolloClient({ link, cache: new InMemoryCache() });
    const variables = { id, token: tokens.a };
    const { data } = await apollo.query({ query: BATTLE, variables, fetchPolicy: 'no-cache' });
    expect(data.battle).toMatchObject({ id, round: 1 });
  },
);
