import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import {
  exaltedArmy,
  exaltedBattle,
  openQuestArmy,
  openQuestBattle,
  Table,
} from '../support/battles.js';
import { bothApis, refusal } from '../support/both-apis.js';
import { built } from '../support/built.js';
import { newDatabase, restoreRelease } from '../support/database.js';
import { MAIN, runNode } from '../support/process.js';
import { addWebhook, ALLOW_LOOPBACK, answering, newReceiver } from '../support/receiver.js';
import { RELEASES, releasedJson } from '../support/releases.js';
import { Service, useService } from '../support/service.js';
import { closeStreams, TRANSPORTS, UPDATE_TRANSPORTS } from '../support/streams.js';
import { until } from '../support/until.js';

const { Sender } = await built('battles/webhooks/sender.js');
const { MAX_HEROES } = await built('rules/limits.js');
const { Database } = await built('storage/database.js');

const service = useService(ALLOW_LOOPBACK);
const cleanUps = [];

afterEach(async () => {
  closeStreams();
  jest.restoreAllMocks();
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function emptyStore() {
  const { url, drop } = await newDatabase();
  cleanUps.push(drop);
  return url;
}

async function serve(DATABASE_URL, environment = {}) {
  const started = await new Service().start({ DATABASE_URL, ...environment });
  cleanUps.push(() => started.stop());
  return started;
}

const query = (on, build) => on.app.get(Database).use((db) => build(db).execute());
const update = (on, { id }, columns) =>
  query(on, (db) => db.updateTable('warcouncil_battles').set(columns).where('id', '=', id));

const army = (key, heroes = [], changes = {}) =>
  openQuestArmy(key, {
    heroes: heroes.map((hero) => (hero.key ? hero : { key: hero })),
    ...changes,
  });

/** Ilsa stays in `a` throughout. Owl and `b` are in the first battle alone, Fox and `c` in the second. */
const FIRST = { name: 'The ford', armies: [army('a', ['ilsa']), army('b', ['owl'])] };
const SECOND = { armies: [army('a', ['ilsa']), army('c', ['fox'])] };
const START = { round: 1, phase: 'attack' };

async function twoBattles(api, caller) {
  const first = await openQuestBattle(api, FIRST, caller);
  return [first, await first.sequel(SECOND)];
}

/** The role that a token has at each table, or else the status that refuses it. */
const rolesOf = (token, ...tables) =>
  Promise.all(
    tables.map(async ({ api, path }) => {
      const { status, body } = await api.get(`${path}/seat`, { token });
      return body.role ?? status;
    }),
  );

async function replace(table, seat) {
  return (await table.referee('POST', '/tokens', seat).expect(200)).body.token;
}

describe.each(bothApis(service))('in %s', (_name, api) => {
  describe('beginning a sequel', () => {
    test('issues tokens for new keys alone, and is logged for good', async () => {
      const [first, second] = await twoBattles(api);
      await first.referee('POST', '/rewinds', START).expect(200);

      expect(second.issued).toEqual({
        armies: [{ army: 'c', token: expect.any(String) }],
        heroes: [{ hero: 'fox', army: 'c', token: expect.any(String) }],
      });
      expect([first.created.campaignId, second.created.campaignId]).toEqual([first.id, first.id]);
      expect(await second.read()).toEqual(second.created);
      expect((await first.events())[1]).toMatchObject({ type: 'sequel_begun', sequel: second.id });
      expect((await service.get(`${first.path}/report`, first.as('a'))).text).toContain(
        'The campaign goes on in a new battle.',
      );
    });

    test('happens once for a key, however many send it at once', async () => {
      const first = await openQuestBattle(api, FIRST);
      const begun = await Promise.all([1, 2, 3].map(() => first.sequel(SECOND, { key: 'once' })));
      await first.referee('POST', '/rewinds', START).expect(200);
      begun.push(await first.sequel(SECOND, { key: 'once' }));

      for (const { created, issued } of begun) {
        expect([created, issued]).toEqual([begun[0].created, begun[0].issued]);
      }
      expect((await first.read('/campaign')).battles).toHaveLength(2);
    });

    test('is still the answer to its key once a hero has left it', async () => {
      const first = await openQuestBattle(api, FIRST);
      const second = await first.sequel(SECOND, { key: 'once' });
      await second.referee('DELETE', '/heroes/fox').expect(200);

      expect(await first.sequel(SECOND, { key: 'once' })).toMatchObject({
        id: second.id,
        issued: { armies: second.issued.armies, heroes: [] },
      });
    });

    test('with a key that did something else is refused, as is a newcomer', async () => {
      const [, second] = await twoBattles(api);
      await second.referee('POST', '/notes', { text: 'Rain' }, { key: 'note' }).expect(200);
      await second.sequel(SECOND, { key: 'sequel' });

      for (const [key, suffix, body] of [
        ['note', '/sequel', SECOND],
        ['sequel', '/sequel', { armies: [army('a'), army('d')] }],
        ['note', '/heroes', { key: 'elk', army: 'a' }],
        ['note', '/heroes', { key: 'owl', army: 'a' }],
        ['note', '/armies', army('b')],
      ]) {
        const reply = await second.referee('POST', suffix, body, { key });
        expect(reply).toMatchObject(refusal('invalid_input'));
      }
    });

    test('from a bad setup stores nothing', async () => {
      const first = await openQuestBattle(api, FIRST);
      const begin = (setup) => first.referee('POST', '/sequel', setup);

      expect(await begin({ ...SECOND, creationKey: 'k'.repeat(40) })).toMatchObject(
        refusal('invalid_input', 'creationKey'),
      );
      expect(await begin({ armies: [army('a'), army('a')] })).toMatchObject({ status: 400 });
      expect(await first.read()).toEqual(first.created);
      expect((await first.read('/campaign')).battles).toHaveLength(1);
    });

    test('in a full battle is unlogged, and still safe to retry', async () => {
      const first = await openQuestBattle(api, FIRST);
      await update(service, first, { log_bytes: 16 * 2 ** 20 });
      const second = await first.sequel(SECOND, { key: 'once' });

      expect((await first.sequel(SECOND, { key: 'once' })).issued).toEqual(second.issued);
      expect((await first.read()).version).toBe(1);
      await second.order('1/attack/a').expect(200);
    });

    test('lets doctrines fight it out', async () => {
      const first = await exaltedBattle(api);
      const armies = ['a', 'c'].map((key) => exaltedArmy(key, { doctrine: 'master' }));
      const second = await first.sequel({ armies });

      expect(second.created.status).toBe('finished');
      expect(await rolesOf(second.tokens.c, first, second)).toEqual(['spectator', 'army']);
    });
  });

  describe('a token', () => {
    test('holds in every battle by its key, and watches where that has no part', async () => {
      const tables = await twoBattles(api);
      const roles = {};
      for (const [seat, token] of Object.entries(tables[1].tokens)) {
        roles[seat] = await rolesOf(token, ...tables);
      }

      expect(roles).toEqual({
        gm: ['gm', 'gm'],
        spectator: ['spectator', 'spectator'],
        a: ['army', 'army'],
        ilsa: ['hero', 'hero'],
        b: ['army', 'spectator'],
        owl: ['hero', 'spectator'],
        c: ['spectator', 'army'],
        fox: ['spectator', 'hero'],
      });
    });

    test("of a hero who changes sides reads only its present army's order", async () => {
      const first = await openQuestBattle(api, FIRST);
      const second = await first.sequel({ armies: [army('a'), army('b', ['ilsa', 'a'])] });
      await second.order('1/attack/a', {}, first.as('a')).expect(200);

      expect(await second.read('/seat', 'ilsa')).toMatchObject({ army: 'b', sealedOrder: null });
      // A hero's key is not the army's of the same name.
      expect(await rolesOf(second.issued.heroes[0].token, first, second)).toEqual([
        'spectator',
        'hero',
      ]);
    });

    test.each([
      ['a', { role: 'army', army: 'a' }],
      ['ilsa', { role: 'hero', hero: 'ilsa' }],
      ['spectator', { role: 'spectator' }],
      ['gm', { role: 'gm' }],
    ])('of %s is replaced in all of them', async (name, seat) => {
      const [first, second] = await twoBattles(api);
      const token = await replace(second, seat);

      expect(await rolesOf(token, first)).toEqual([seat.role]);
      expect(await rolesOf(token, second)).toEqual([seat.role]);
      expect(await rolesOf(first.tokens[name], first, second)).toEqual([401, 401]);
    });

    test("of a removed hero goes everywhere, which changes only that battle's roster", async () => {
      const [first, second] = await twoBattles(api);
      await second.referee('DELETE', '/heroes/ilsa').expect(200);

      expect(await rolesOf(first.tokens.ilsa, first, second)).toEqual([401, 401]);
      expect((await first.read()).armies[0].heroes).toMatchObject([{ key: 'ilsa' }]);
      const third = await second.sequel(SECOND);
      expect(await rolesOf(third.tokens.ilsa, first, third)).toEqual(['hero', 'hero']);
    });

    test('is not issued again to an army or hero that comes back', async () => {
      const [first, second] = await twoBattles(api);
      for (let tries = 0; tries < 2; tries++) {
        const joined = await second.referee('POST', '/armies', army('b', ['elk']), { key: 'b' });
        expect(joined.body.tokens).toMatchObject({ armies: [], heroes: [{ hero: 'elk' }] });
        const owl = { key: 'owl', army: 'a' };
        const added = await second.referee('POST', '/heroes', owl, { key: 'owl' }).expect(201);
        expect(added.body.token).toBeNull();
      }

      expect(await second.read('/seat', 'owl')).toMatchObject({ role: 'hero', army: 'a' });
      expect(await rolesOf(first.tokens.b, second)).toEqual(['army']);
    });

    test('outlasts a rewind while its key is in any battle', async () => {
      const first = await openQuestBattle(api, FIRST);
      const join = async (key) =>
        (await first.referee('POST', '/armies', army(key)).expect(201)).body.tokens.armies[0].token;
      const [c, d] = [await join('c'), await join('d')];
      const second = await first.sequel(SECOND);
      await first.referee('POST', '/rewinds', START).expect(200);

      expect(await rolesOf(c, first, second)).toEqual(['spectator', 'army']);
      expect(await rolesOf(d, first, second)).toEqual([401, 401]);
    });

    test.each([
      [0, 1, 2],
      [1, 0, 2],
      [2, 1, 0],
    ])('outlasts deleting battle %i and then %i while its key is in %i', async (...order) => {
      const tables = await twoBattles(api);
      tables.push(await tables[1].sequel({ armies: [army('a', ['ilsa']), army('d')] }));
      const last = tables[order[2]];
      for (const index of order.slice(0, 2)) await tables[index].referee('DELETE', '').expect(204);
      const statuses = {};
      for (const [seat, token] of Object.entries(tables[2].tokens)) {
        statuses[seat] = (await api.get(last.path, { token })).status;
      }

      const kept = ['gm', 'spectator', 'a', 'ilsa', ...(order[2] === 0 ? ['b', 'owl'] : ['d'])];
      expect(
        Object.keys(statuses)
          .filter((seat) => statuses[seat] === 200)
          .sort(),
      ).toEqual(kept.sort());
      expect(await last.read('/campaign')).toMatchObject({
        id: tables[0].id,
        battles: [{ id: last.id }],
      });
      expect((await last.sequel(FIRST)).created.campaignId).toBe(tables[0].id);
    });
  });

  describe('the campaign', () => {
    test("has each battle with the caller's seat, and the roster as it last stood", async () => {
      const first = await openQuestBattle(api, FIRST);
      await first.act('ilsa', 'POST', '/deeds', { text: 'Scouts' }).expect(200);
      const ended = await first.playUntil();
      const wounded = { key: 'ilsa', name: 'Ilsa', condition: 'wounded' };
      const second = await first.sequel({
        armies: [
          army('a', [], { name: 'The Legion' }),
          army('c', [wounded], { doctrine: 'master' }),
        ],
      });
      await second.act('ilsa', 'POST', '/deeds', { text: 'Duels' }).expect(200);
      await second.order('1/attack/a').expect(200);
      expect((await first.read('/campaign', 'ilsa')).battles[1].yourMove).toBe(true);
      await service.put(`${second.path}/rounds/1/ready`, {}, second.as('ilsa')).expect(200);
      const now = await second.read();
      const lost = (...armies) => armies.reduce((sum, each) => sum + 1000 - each.strength, 0);
      const entry = ({ id, name, status, outcome, summary, deadline }, role, key, yourMove) => ({
        ...{ id, name, status, outcome, summary, deadline, yourMove },
        seat: { role, army: key, hero: null },
      });
      const served = (...armies) => {
        const { key, name, status, strength } = armies.at(-1);
        return { key, name, status, strength, battles: armies.length, lost: lost(...armies) };
      };

      expect(await first.read('/campaign', 'a')).toEqual({
        id: first.id,
        battles: [entry(ended, 'army', 'a', false), entry(now, 'army', 'a', true)],
        armies: [
          served(ended.armies[0], now.armies[0]),
          served(ended.armies[1]),
          served(now.armies[1]),
        ],
        heroes: [
          { ...wounded, army: 'c', deeds: 2 },
          { key: 'owl', name: 'owl', condition: 'fit', army: 'b', deeds: 0 },
        ],
      });
      expect((await second.read('/campaign', 'b')).battles[1]).toEqual(
        entry(now, 'spectator', null, false),
      );

      await second.referee('POST', '/rewinds', START).expect(200);
      expect(await second.read('/campaign')).toMatchObject({
        armies: [{ lost: lost(ended.armies[0]), strength: 1000 }, {}, { lost: 0 }],
        heroes: [{ deeds: 1 }, {}],
      });
    });

    test("counts an Exalted hero's deeds through the rounds and a rewind", async () => {
      const armies = [exaltedArmy('a', { heroes: [{ key: 'jade' }] }), exaltedArmy('b')];
      const table = await exaltedBattle(api, { armies });
      const deeds = async () => (await table.read('/campaign')).heroes[0].deeds;
      for (const next of [2, 3]) {
        await table.act('jade', 'POST', '/deeds', { text: 'Scouts' }).expect(200);
        await table.playUntil(({ round }) => round === next);
      }
      await table.referee('PATCH', '/armies/a', { name: 'Legion' }).expect(200);

      expect(await deeds()).toBe(2);
      await table.referee('POST', '/rewinds', { round: 2, phase: 'tactics' }).expect(200);
      expect(await deeds()).toBe(1);
    });

    test("credits a newcomer with no deed of its key's last holder, also after a rewind", async () => {
      const table = await openQuestBattle(api, { ...FIRST, houseRules: { preset: 'pitched' } });
      const deeds = async () => (await table.read('/campaign')).heroes.map((hero) => hero.deeds);
      for (const hero of ['ilsa', 'owl']) {
        await table.act(hero, 'POST', '/deeds', { text: 'Scouts' }).expect(200);
      }
      await table.playUntil(({ round }) => round === 2);
      await table.referee('DELETE', '/heroes/ilsa').expect(200);
      await table.referee('POST', '/heroes', { key: 'ilsa', name: 'Dax', army: 'a' }).expect(201);

      expect(await deeds()).toEqual([0, 1]);
      await table.referee('POST', '/rewinds', { round: 2, phase: 'attack' }).expect(200);
      expect(await deeds()).toEqual([0, 1]);
    });
  });

  describe("the next battle's setup", () => {
    const heroesIn = ({ armies }) =>
      Object.fromEntries(armies.map(({ key, heroes }) => [key, heroes.map((hero) => hero.key)]));

    /** Army `a` has surrendered, which by the dice would take a morale check that fails. */
    async function endedFor(winner, armies) {
      const table = await openQuestBattle(api, { stakes: 'perilous', armies });
      await table.referee('PUT', '/outcome', { winner }).expect(200);
      const [row] = await query(service, (db) =>
        db.selectFrom('warcouncil_battles').select('record').where('id', '=', table.id),
      );
      const record = JSON.parse(row.record);
      record.state.armies[0].status = 'surrendered';
      await update(service, table, { record: JSON.stringify(record) });
      return table;
    }

    const hurt = { key: 'ilsa', name: 'Ilsa', condition: 'down' };
    const allies = (large = []) => [
      army('a', [hurt, 'owl']),
      army('small', [], { side: 'a', strength: 500 }),
      army('large', large, { side: 'a', strength: 2000 }),
      army('b', [], { strength: 9000 }),
    ];

    test('frees an army that surrendered if its side won, and keeps wounds and stakes', async () => {
      const table = await endedFor('a', allies());
      const setup = await table.read('/sequel');

      expect(heroesIn(setup)).toEqual({ a: ['ilsa', 'owl'], small: [], large: [], b: [] });
      expect(setup).toMatchObject({
        stakes: 'perilous',
        armies: [{ heroes: [hurt, {}] }, {}, {}, {}],
      });
    });

    test('else puts its heroes in the largest of their side that has room', async () => {
      const crowd = Array.from({ length: MAX_HEROES - 1 }, (_, index) => `h${index}`);
      const table = await endedFor('b', allies(crowd));
      const setup = await table.read('/sequel');

      expect(heroesIn(setup)).toEqual({ small: ['owl'], large: [...crowd, 'ilsa'], b: [] });
      const next = await table.sequel(
        (await service.get(`${table.path}/sequel`, table.as('gm'))).body,
      );
      expect(next.issued).toEqual({ armies: [], heroes: [] });
      expect(await next.read('/seat', 'owl')).toMatchObject({ army: 'small' });
    });

    test('or leaves them on the campaign, if none of their side goes on', async () => {
      const table = await endedFor('b', [army('a', [hurt]), army('b'), army('c')]);
      const next = await table.sequel(
        (await service.get(`${table.path}/sequel`, table.as('gm'))).body,
      );

      expect(heroesIn(next.created)).toEqual({ b: [], c: [] });
      expect((await next.read('/campaign')).heroes).toEqual([{ ...hurt, army: 'a', deeds: 0 }]);
    });
  });
});

test('a sequel is of the same game', async () => {
  const table = await exaltedBattle(service);
  expect(await table.referee('POST', '/sequel', SECOND)).toMatchObject({ status: 400 });
});

test("the campaign's ETag changes with any of its battles, and with the seat", async () => {
  const [first, second] = await twoBattles(service);
  const read = (seat, etag = '') =>
    service.get(`${first.path}/campaign`, first.as(seat, { headers: { 'If-None-Match': etag } }));
  const { etag } = (await read('a').expect(200)).headers;

  await read('a', etag).expect(304);
  await read('b', etag).expect(200);
  await second.order('1/attack/a').expect(200);
  await read('a', etag).expect(200);
});

test("the campaign's report has the roster and every battle, and names stay text", async () => {
  const [first, second] = await twoBattles(service);
  await first.playUntil();
  await second.sequel({ name: '# <b>', armies: [army('a', [], { name: 'x | y' }), army('c')] });
  const { text, type } = await service.get(`${second.path}/campaign/report`, first.as('owl'));

  expect(type).toBe('text/markdown');
  expect(text.match(/^##? .*/gm)).toEqual([
    '# The campaign of The ford',
    '## The ford',
    '## a against c',
    '## \\# &lt;b&gt;',
  ]);
  expect(text).toContain('\n### Round 1\n');
  expect(text).toContain('| ilsa | x \\| y | fit | 0 |');
});

test('a campaign holds 100 battles, and reading it takes as many statements as reading two', async () => {
  const [first, second] = await twoBattles(service);
  const { driver } = service.app.get(Database);
  const use = driver.use.bind(driver);
  async function statementsToRead() {
    const results = [];
    const counting = {
      transformQuery: ({ node }) => node,
      transformResult: async ({ result }) => (results.push(result), result),
    };
    const spy = jest
      .spyOn(driver, 'use')
      .mockImplementation((work) => use((db) => work(db.withPlugin(counting))));
    const { battles } = await second.read('/campaign');
    spy.mockRestore();
    // Timed work looks for its due times meanwhile.
    const own = results.filter(({ rows }) => rows.some((row) => 'record' in row || 'hash' in row));
    return [battles.length, own.length];
  }
  const [, few] = await statementsToRead();
  let last = second;
  for (let count = 2; count < 100; count++) last = await last.sequel(SECOND);

  expect(few).toBeGreaterThan(0);
  expect(await statementsToRead()).toEqual([100, few]);
  expect(await first.referee('POST', '/sequel', SECOND)).toMatchObject(refusal('battle_full'));
  await last.order('1/attack/a').expect(200);
  await second.referee('DELETE', '').expect(204);
  await first.sequel(SECOND);
});

describe.each([...TRANSPORTS, ...UPDATE_TRANSPORTS])('over %s (%#)', (_name, follow) => {
  test('a stream ends when its token is replaced or revoked in a sibling, and not when one is deleted', async () => {
    const [first, second] = await twoBattles(service);
    const readers = await Promise.all(
      ['a', 'ilsa', 'b', 'c'].map((seat) => follow(service, second.id, second.as(seat))),
    );
    await until(() => readers.every(({ events }) => events.length > 0));
    const [a, ilsa, b, c] = readers;

    await replace(first, { role: 'army', army: 'a' });
    await a.end();
    await first.referee('DELETE', '/heroes/ilsa').expect(200);
    await ilsa.end();
    await first.referee('DELETE', '').expect(204);
    await b.end();
    await second.order('1/attack/c').expect(200);
    await until(() => c.events.length > 1);
    expect(readers.map(({ events }) => events.length)).toEqual([1, 1, 1, 2]);
    expect(c.ended).toBe(false);
  });
});

test('a sequel tells the active webhooks from its first event, under the same secret', async () => {
  const first = await openQuestBattle(service, FIRST);
  const [receiver, gone] = [await newReceiver(), await newReceiver(answering(410))];
  const { secret } = await addWebhook(first, { url: receiver.url });
  const dead = await addWebhook(first, { url: gone.url, after: 0 });
  await until(async () => (await dead.view()).status === 'disabled');
  const second = await first.sequel(SECOND);
  const letter = await until(() =>
    receiver.requests.find(({ json }) => json.data.battle.id === second.id),
  );

  const { data } = new Webhook(secret).verify(letter.body, letter.headers);
  expect(data.events).toMatchObject([{ seq: 1, type: 'battle_started' }]);
  expect((await second.read('/webhooks', 'gm')).webhooks).toHaveLength(1);
});

test("a sequel calls Discord's players by the same mentions", async () => {
  const first = await openQuestBattle(service, FIRST);
  const receiver = await newReceiver();
  const [a, b] = ['111111111111111111', '222222222222222222'];
  const mentions = [
    { army: 'a', userId: a },
    { army: 'b', userId: b },
  ];
  await addWebhook(first, {
    url: `http://127.0.0.1:${receiver.port}/api/webhooks/1/secret`,
    format: 'discord',
    mentions,
  });
  await until(() => receiver.requests.length > 0);
  await first.sequel(SECOND);
  const pings = () =>
    receiver.requests
      .map(({ json }) => json.allowed_mentions.users)
      .filter((users) => users.length > 0);
  await until(() => pings().length > 1);

  expect(pings()).toEqual([[a, b], [a]]);
});

describe('a host', () => {
  test("gives a sequel its forerunner's owner, and asks a game master for no key", async () => {
    const host = await serve(await emptyStore(), { API_KEYS: 'bot:secret,other:another' });
    const [first, second] = await twoBattles(host, { apiKey: 'secret' });
    const { body } = await host.get('/v1/battles', { apiKey: 'secret' }).expect(200);

    expect(body.battles.map(({ id }) => id)).toEqual([second.id, first.id]);
    await host.get(`${second.path}/campaign`, { apiKey: 'another' }).expect(401);
    const campaign = await host.get(`${second.path}/campaign`, { apiKey: 'secret' }).expect(200);
    expect(campaign.body.battles[0].seat.role).toBe('gm');
  });

  test('answers a retry after a restart', async () => {
    const url = await emptyStore();
    const before = await new Service().start({ DATABASE_URL: url });
    const first = await openQuestBattle(before, FIRST);
    const second = await first.sequel(SECOND, { key: 'once' }).finally(() => before.stop());
    first.api = await serve(url);

    expect(await first.sequel(SECOND, { key: 'once' })).toMatchObject({
      id: second.id,
      issued: second.issued,
    });
  });

  test('with a second process, still holds one token for each seat', async () => {
    const url = await emptyStore();
    const [here, there] = [await serve(url), await serve(url)];
    const [first, second] = await twoBattles(here);
    second.api = there;
    const newcomer = { armies: [army('a'), army('d')] };
    const sequels = await Promise.all(
      [first, second, first, second].map((table) => table.sequel(newcomer)),
    );
    const tokens = await Promise.all(
      [first, second, ...sequels].map((table) => replace(table, { role: 'army', army: 'a' })),
    );
    const roles = await Promise.all(
      [first.tokens.a, ...tokens].map((token) => rolesOf(token, second)),
    );

    expect(sequels.flatMap(({ issued }) => issued.armies)).toHaveLength(1);
    expect(roles.flat().filter((role) => role !== 401)).toEqual(['army']);
  });

  test("lets a campaign's battles expire only together", async () => {
    const url = await emptyStore();
    const forGood = await serve(url);
    const [idle, played] = [await twoBattles(forGood), await twoBattles(forGood)];
    const longAgo = new Date(Date.now() - 2 * 86_400_000);
    const rowsIn = (on) =>
      query(on, (db) => db.selectFrom('warcouncil_battles').selectAll().orderBy('id'));
    for (const row of (await rowsIn(forGood)).filter(({ id }) => id !== played[1].id)) {
      const record = JSON.stringify({ ...JSON.parse(row.record), updatedAt: longAgo });
      await update(forGood, row, { record, used_at: longAgo.getTime() });
    }
    const kept = await serve(url, { KEEP_DAYS: '1' });
    await until(async () => (await rowsIn(kept)).every((row) => row.used_at > longAgo.getTime()));

    expect((await rowsIn(kept)).map(({ id }) => id)).toEqual(played.map(({ id }) => id));
    expect(await rolesOf(idle[0].tokens.gm, ...idle)).toEqual([404, 404]);
    expect(await rolesOf(played[0].tokens.a, ...played)).toEqual(['army', 'army']);
  });

  test('copies a campaign whole, also without its first battle, and recovers it by any', async () => {
    const [from, to] = [await emptyStore(), await emptyStore()];
    const [first, second] = await twoBattles(await serve(from));
    const third = await second.sequel(FIRST, { key: 'once' });
    await first.referee('DELETE', '').expect(204);
    const campaign = await second.read('/campaign', 'ilsa');
    expect((await runNode([MAIN, 'copy', from, to])).stdout).toBe('Copied 2 battles.\n');
    second.api = third.api = await serve(to);

    expect(await third.read('/campaign', 'ilsa')).toEqual(campaign);
    expect((await second.sequel(FIRST, { key: 'once' })).id).toBe(third.id);
    const { stdout } = await runNode([MAIN, 'recover', third.id], { DATABASE_URL: to });
    expect(await rolesOf(stdout.trim().split('/').pop(), second, third)).toEqual(['gm', 'gm']);
    expect(await rolesOf(first.tokens.gm, second, third)).toEqual([401, 401]);
  });
});

describe.each(RELEASES)('what %s stored', (release) => {
  const { apiKeys, battles } = releasedJson(release, 'battles.json');

  async function restored() {
    const url = await emptyStore();
    await restoreRelease(release, url);
    // Its webhook's receiver is long gone.
    jest.spyOn(Sender.prototype, 'post').mockResolvedValue({ status: 200, headers: {}, body: '' });
    return serve(url, { API_KEYS: apiKeys });
  }

  test('begins a campaign from each battle, in which its tokens hold and no others', async () => {
    const host = await restored();
    const tables = battles.map((frozen) => new Table(host, frozen));
    for (const first of tables) {
      const make = first.created.ruleset === 'exalted' ? exaltedArmy : openQuestArmy;
      const [veteran = make('a')] = (await first.read('/sequel')).armies.filter(
        ({ key }) => key === 'a',
      );
      const second = await first.sequel({ armies: [veteran, make('new')] });
      const stranger = tables.findLast((other) => other !== first);

      expect(second.issued).toMatchObject({ armies: [{ army: 'new' }], heroes: [] });
      expect(await first.read('/campaign', 'a')).toMatchObject({
        id: first.id,
        battles: [{ id: first.id }, { id: second.id, seat: { role: 'army' }, yourMove: true }],
      });
      await host.get(`${second.path}/campaign/report`, first.as('b')).expect(200);
      expect(await rolesOf(stranger.tokens.gm, second)).toEqual([401]);
      await first.referee('DELETE', '').expect(204);
      expect(await rolesOf(first.tokens.a, second)).toEqual(['army']);
    }
  });

  if (release === '1.1.0') {
    test('counts the deeds that were spent before the upgrade, and since', async () => {
      const table = new Table(await restored(), releasedJson(release, 'campaign.json').resting);
      const deeds = async () => (await table.read('/campaign')).heroes.map((hero) => hero.deeds);

      expect(await deeds()).toEqual([1, 0, 0, 0]);
      await table.order('2/attack/b').expect(200);
      expect(await deeds()).toEqual([1, 0, 1, 0]);

      const [{ key, army }] = (await table.read('/campaign')).heroes;
      await table.referee('DELETE', `/heroes/${key}`).expect(200);
      await table.referee('POST', '/heroes', { key, army }).expect(201);
      expect((await deeds()).sort()).toEqual([0, 0, 0, 1]);
    });
  }
});
