import { describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { bothApis, refusal } from '../support/both-apis.js';
import { OPERATIONS } from '../support/openapi.js';
import { useService } from '../support/service.js';

const service = useService();

/** Jade and Swan serve in `a`, and Owl in `b`. */
const SEATS = ['spectator', 'owl', 'b', 'swan', 'jade', 'a', 'gm'];
const PLAYERS = SEATS.slice(1);
const FOR_JADE = ['jade', 'a', 'gm'];
const A_OR_GM = ['a', 'gm'];

const NOWHERE = { url: 'https://unknown.test/' };

const OLD = { key: 'old' };

/** Only the heroes of a general can be ready. */
const served = (army, route = '') => ({
  armies: [
    army('a', {
      heroes: [{ key: 'jade' }, { key: 'swan' }],
      doctrine: route.endsWith('/ready') ? 'valor' : null,
    }),
    army('b', { heroes: [{ key: 'owl' }] }),
  ],
});

/** A duel in which Jade's deed, 2, stands. A joining army needs a battle of OpenQuest. */
async function battleFor(api, suffix) {
  const table = await (suffix === '/armies'
    ? openQuestBattle(api, served(openQuestArmy))
    : exaltedBattle(api, served(exaltedArmy, suffix)));
  await table.act('jade', 'POST', '/deeds', { text: 'Scouts' }).expect(200);
  return table;
}

const CALLS = [
  ['read the battle', SEATS, 'GET', ''],
  ['read its seat', SEATS, 'GET', '/seat'],
  ['read events', SEATS, 'GET', '/events'],
  ['read the report', SEATS, 'GET', '/report'],
  ['read the export', SEATS, 'GET', '/export'],
  ["give a's order", A_OR_GM, 'PUT', '/rounds/1/tactics/a'],
  ["take back a's order", A_OR_GM, 'DELETE', '/rounds/1/tactics/a'],
  ["give a's plan", A_OR_GM, 'PUT', '/armies/a/plan', {}],
  ['concede for a', A_OR_GM, 'PUT', '/armies/a/concession'],
  ['read the sequel', SEATS, 'GET', '/sequel'],
  ['begin the sequel', ['gm'], 'POST', '/sequel', served(exaltedArmy)],
  ['read the campaign', SEATS, 'GET', '/campaign'],
  ["read the campaign's report", SEATS, 'GET', '/campaign/report'],
  ['add a note', PLAYERS, 'POST', '/notes', { text: 'Rain' }],
  ["propose Jade's deed", FOR_JADE, 'POST', '/deeds', { hero: 'jade', text: 'Duels' }],
  ["withdraw Jade's deed", FOR_JADE, 'DELETE', '/deeds/2'],
  ['rule on it', ['gm'], 'PUT', '/deeds/2/ruling', { granted: false }],
  ['add a hero', ['gm'], 'POST', '/heroes', { key: 'elk', army: 'a' }],
  ['say that Jade is ready', FOR_JADE, 'PUT', '/rounds/1/ready', { hero: 'jade' }],
  ['change Jade', ['gm'], 'PATCH', '/heroes/jade', { condition: 'wounded' }],
  ['remove Jade', ['gm'], 'DELETE', '/heroes/jade'],
  ['add an army', ['gm'], 'POST', '/armies', openQuestArmy('c')],
  ['patch a', ['gm'], 'PATCH', '/armies/a', { strength: 5 }],
  ['rule', ['gm'], 'PUT', '/outcome', { winner: 'a' }],
  ['rewind', ['gm'], 'POST', '/rewinds', { round: 1, phase: 'tactics' }],
  ["replace a's token", ['gm'], 'POST', '/tokens', { role: 'army', army: 'a' }],
  ['set a turn limit', ['gm'], 'PUT', '/turn-limit', { seconds: 60 }],
  ['remove the turn limit', ['gm'], 'DELETE', '/turn-limit'],
  ['add a webhook', ['gm'], 'POST', '/webhooks', NOWHERE],
  ['list webhooks', ['gm'], 'GET', '/webhooks'],
  ['test a webhook', ['gm'], 'POST', '/webhooks/{webhook}/test'],
  ['remove a webhook', ['gm'], 'DELETE', '/webhooks/{webhook}'],
  ['delete', ['gm'], 'DELETE', ''],
].map(([what, seats, method, suffix, body]) => ({ what, seats, method, suffix, body }));

describe.each(bothApis(service))('in %s', (_name, api) => {
  test.each(CALLS)('only $seats may $what', async ({ seats, method, suffix: route, body }) => {
    const [table, other] = [await battleFor(api, route), await exaltedBattle(api)];
    const webhook =
      route.includes('{webhook}') && (await table.referee('POST', '/webhooks', NOWHERE));
    const suffix = route.replace('{webhook}', webhook.body?.id);
    const before = await table.read();
    const call = (token) => api.request(method, table.path + suffix, body, { token });

    for (const stranger of [undefined, 'a guess', other.tokens.gm]) {
      expect(await call(stranger)).toMatchObject(refusal('unauthenticated'));
    }
    for (const seat of SEATS.filter((candidate) => !seats.includes(candidate))) {
      expect(await call(table.tokens[seat])).toMatchObject(refusal('forbidden'));
    }
    expect(await table.read()).toEqual(before);
    for (const seat of seats) {
      // A deed is withdrawn only once.
      const own = suffix === '/deeds/2' ? await battleFor(api, suffix) : table;
      expect((await own.act(seat, method, suffix, body)).status).toBeLessThan(300);
    }
  });

  test.each(CALLS)(
    'in a sequel, still only $seats may $what',
    async ({ seats, method, suffix: route, body }) => {
      const [army, begin] =
        route === '/armies' ? [openQuestArmy, openQuestBattle] : [exaltedArmy, exaltedBattle];
      const armies = [army('a', { heroes: [{ key: 'jade' }] }), army('gone', { heroes: [OLD] })];
      // The other campaign has all the same keys.
      const [first, other] = [await begin(api, { armies }), await begin(api, { armies })];
      const [table, stranger] = [
        await first.sequel(served(army, route)),
        await other.sequel(served(army)),
      ];
      await table.act('jade', 'POST', '/deeds', { text: 'Scouts' }).expect(200);
      const webhook = await table.referee('POST', '/webhooks', NOWHERE);
      const suffix = route.replace('{webhook}', webhook.body.id);
      const call = (token) => api.request(method, table.path + suffix, body, { token });

      for (const seat of ['gm', 'a', 'b', 'jade']) {
        expect(await call(stranger.tokens[seat])).toMatchObject(refusal('unauthenticated'));
      }
      for (const seat of [...SEATS, 'gone', OLD.key].filter((each) => !seats.includes(each))) {
        const expected = seats.includes('spectator') ? { status: 200 } : refusal('forbidden');
        expect(await call(table.tokens[seat])).toMatchObject(expected);
      }
      expect((await call(table.tokens[seats[0]])).status).toBeLessThan(300);
    },
  );

  test('a seat shows a sealed order to its army and its heroes alone', async () => {
    const table = await openQuestBattle(api, served(openQuestArmy));
    await table.order('1/attack/a', { heroics: ['Burned the ladders'] }).expect(200);
    const seats = await Promise.all(SEATS.map((seat) => table.read('/seat', seat)));

    expect(seats).toMatchObject([
      { role: 'spectator', army: null, sealedOrder: null },
      { role: 'hero', army: 'b', hero: 'owl', sealedOrder: null },
      { role: 'army', army: 'b', sealedOrder: null },
      { role: 'hero', army: 'a', hero: 'swan', sealedOrder: { target: 'b' } },
      { role: 'hero', army: 'a', hero: 'jade', sealedOrder: { target: 'b' } },
      { role: 'army', army: 'a', sealedOrder: { target: 'b', heroics: ['Burned the ladders'] } },
      { role: 'gm', army: null, sealedOrder: null },
    ]);
  });

  test.each(['0195f1c2-0000-7000-8000-000000000000', 'nonsense'])(
    'no battle has the id %s',
    async (id) => {
      const { tokens } = await exaltedBattle(api);
      const reply = await api.get(`/v1/battles/${id}`, { token: tokens.gm });
      expect(reply).toMatchObject(refusal('not_found'));
    },
  );
});

describe('a token', () => {
  test('in a GraphQL argument wins over the header, field by field', async () => {
    const { id, tokens } = await exaltedBattle(service);
    const query = `query ($id: ID!, $token: String) {
      byArgument: seat(battleId: $id, token: $token) { role battle { id } }
      byHeader: seat(battleId: $id) { role }
    }`;

    expect(await service.graphql(query, { id, token: tokens.a }, { token: tokens.gm })).toEqual({
      data: { byArgument: { role: 'ARMY', battle: { id } }, byHeader: { role: 'GM' } },
    });
  });

  test('in the address serves no route but the stream', async () => {
    const { path, tokens } = await exaltedBattle(service);
    const reply = await service.get(`${path}/events?token=${tokens.gm}`);

    expect(reply).toMatchObject(refusal('unauthenticated'));
    expect(reply.headers['www-authenticate']).toBe('Bearer');
  });
});

test('the walk covers every route of a battle', () => {
  const walked = [
    ...CALLS.map(({ method, suffix }) => `${method} /v1/battles/1${suffix}`),
    ...['/stream', '/updates', '/advice/a'].map((suffix) => `GET /v1/battles/1${suffix}`),
  ];
  const missed = OPERATIONS.filter(({ path }) => path.startsWith('/v1/battles/{id}'))
    .map(({ method, path }) => `${method.toUpperCase()} ${path}`)
    .filter((route) => {
      const pattern = new RegExp(`^${route.replace(/\{\w+\}/g, '[^/]+')}$`);
      return !walked.some((call) => pattern.test(call));
    });
  expect(missed).toEqual([]);
});
