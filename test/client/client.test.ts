import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { createClient, WarcouncilError } from '../../src/client/index.js';
import { createLocalClient } from '../../src/local/index.js';
import { exaltedArmy, openQuestArmy } from '../support/battles.js';
import { useService } from '../support/service.js';

const service = useService({ API_KEYS: 'vtt:a-long-enough-secret' });
const apiKey = 'a-long-enough-secret';
const connect = (options = {}) => createClient({ baseUrl: service.url, apiKey, ...options });

const HOSTS = [
  ['the service', connect],
  ['the engine alone', createLocalClient],
];

const exalted = { armies: [exaltedArmy('a'), exaltedArmy('b')] };
const openQuest = { armies: [openQuestArmy('a'), openQuestArmy('b')] };
const TACTICS = { round: 1, phase: 'tactics', army: 'a' };

describe('the client and the OpenAPI document', () => {
  async function rollEverything(client) {
    expect(await client.rollPool({ dice: 2, faces: [10, 7] })).toMatchObject({ successes: 3 });
    expect(await client.rollCasualty({ red: 1, faces: [10, 3, 6] })).toMatchObject({ kept: 16 });
    expect(await client.rollCheck({ skill: 50, faces: [5] })).toMatchObject({ grade: 'critical' });
    const checks = [{ skill: 50 }, { skill: 50 }];
    expect(await client.rollOpposed({ checks, faces: [20, 40] })).toMatchObject({ winner: 1 });
    expect((await client.rollClash(openQuest)).attacks).toHaveLength(2);
    const rolls = [{ pool: { dice: 1 }, times: 3 }];
    expect((await client.rollBatch({ rolls })).results).toHaveLength(3);
  }

  async function weighEverything(client) {
    const near = (value) => expect.closeTo(value, 9);
    expect(await client.poolOdds({ dice: 2 })).toMatchObject({ mean: near(1) });
    expect(await client.casualtyOdds()).toMatchObject({ mean: near(55 / 9) });
    const objective = { dice: 1, difficulty: 1, rounds: 1, overcome: 'exceed' };
    expect(await client.objectiveOdds(objective)).toMatchObject({ byRound: [near(0.1)] });
    expect(await client.checkOdds({ skill: 75, modifier: -25 })).toMatchObject({
      critical: near(0.05),
    });
    const { wins } = await client.opposedOdds({ checks: [{ skill: 90 }, { skill: 10 }] });
    expect(wins[0]).toBeGreaterThan(wins[1]);
    expect((await client.clashOdds(openQuest)).armies).toHaveLength(2);
    expect(await client.exaltedForecast({ ...exalted, trials: 10 })).toMatchObject({ trials: 10 });
    expect(await client.openQuestForecast({ ...openQuest, trials: 10 })).toMatchObject({
      trials: 10,
    });
  }

  async function playEverything(client) {
    const { battle, tokens } = await client.createExaltedBattle(exalted);
    const gm = client.battle(battle.id, tokens.gm);
    const army = client.battle(battle.id, tokens.armies[0].token);
    expect(await army.get()).toEqual(battle);
    expect((await army.advice('a')).orders).toMatchObject([{ probability: 1 }]);
    expect((await army.submit(TACTICS, { bonusDice: 2 })).awaiting).toMatchObject([{ army: 'b' }]);
    expect(await army.seat()).toMatchObject({ role: 'army', sealedOrder: { bonusDice: 2 } });
    expect((await gm.patchArmy('b', { strength: 900 })).armies[1].strength).toBe(900);
    expect((await army.concede('a')).outcome).toEqual({ winner: 'b', reason: 'last_standing' });
    expect(await gm.rewind(battle)).toMatchObject({ status: 'active' });
    expect((await gm.end({ winner: null })).outcome).toEqual({ winner: null, reason: 'ruling' });

    const { token } = await gm.replaceToken({ role: 'spectator' });
    const spectator = client.battle(battle.id, token);
    const { events } = await spectator.export();
    expect((await spectator.events({ after: 1, limit: 2 })).events).toEqual(events.slice(1, 3));
    expect(await spectator.report()).toMatch(/^# /);
    const stream = spectator.follow({ after: 1 });
    expect((await stream.next()).value).toEqual(events[1]);
    await stream.return();
    const updates = spectator.watch({ after: 1 });
    expect((await updates.next()).value.events[0]).toEqual(events[1]);
    await updates.return();

    expect(await gm.delete()).toBeUndefined();
  }

  async function campaign(client) {
    const { battle, tokens } = await client.createOpenQuestBattle({
      ...openQuest,
      bonuses: 'ruled',
    });
    const gm = client.battle(battle.id, tokens.gm);
    const { etag } = await gm.poll();
    expect(await gm.poll(etag)).toBeNull();

    const hero = client.battle(battle.id, (await gm.addHero({ key: 'owl', army: 'a' })).token);
    const [{ id }] = (await hero.proposeDeed({ text: 'Scouts' })).deeds;
    expect((await gm.ruleOnDeed(id, { granted: true })).deeds).toMatchObject([{ worth: 25 }]);
    expect((await hero.withdrawDeed(id)).deeds).toEqual([]);
    expect((await gm.givePlan('a', { rounds: [{ round: 1, attack: {} }] })).awaiting).toHaveLength(
      1,
    );
    expect((await gm.withdraw({ ...battle, army: 'a' })).awaiting).toHaveLength(2);
    expect(await hero.addNote('Rain')).toEqual((await gm.poll(etag)).battle);
    expect((await gm.removeHero('owl')).armies[0].heroes).toEqual([]);
    expect((await gm.addArmy(openQuestArmy('c'))).tokens.armies).toMatchObject([{ army: 'c' }]);
    expect((await gm.sequel({ recovered: 50 })).armies).toHaveLength(3);
  }

  async function goOn(client) {
    const general = openQuestArmy('a', { doctrine: 'balanced', heroes: [{ key: 'owl' }] });
    const setup = { armies: [general, openQuestArmy('b')] };
    const { battle, tokens } = await client.createOpenQuestBattle(setup);
    const gm = client.battle(battle.id, tokens.gm);
    expect((await gm.patchHero('owl', { name: 'Owl' })).armies[0].heroes[0].name).toBe('Owl');
    expect((await gm.markReady(1, { hero: 'owl' })).awaitingHeroes).toEqual([]);

    const { battle: sequel } = await gm.beginSequel({ ...setup, name: 'The pursuit' });
    const hero = client.battle(sequel.id, tokens.heroes[0].token);
    expect((await hero.campaign()).battles).toMatchObject([{ id: battle.id }, { id: sequel.id }]);
    expect(await hero.campaignReport()).toContain('The pursuit');
  }

  const EVERYWHERE = [rollEverything, weighEverything, playEverything, campaign, goOn];

  async function list(client) {
    const { battle } = await client.createOpenQuestBattle({ ...openQuest, externalRef: 'a&b #1' });
    expect((await client.listBattles({ externalRef: 'a&b #1' })).battles).toEqual([battle]);
  }

  async function paceEverything(client) {
    const gm = client.battle((await client.createExaltedBattle(exalted)).battle.id);
    expect((await gm.setTurnLimit({ seconds: 60 })).turnLimit).toMatchObject({ seconds: 60 });
    expect((await gm.removeTurnLimit()).turnLimit).toBeNull();

    const { id } = await gm.addWebhook({ url: 'https://unknown.test/' });
    const { error } = await gm.testWebhook(id);
    expect(await gm.webhooks()).toMatchObject({ webhooks: [{ id, lastError: error }] });
    await gm.removeWebhook(id);
    expect(await gm.webhooks()).toEqual({ webhooks: [] });
  }

  async function monitor(client) {
    expect(await client.live()).toEqual({ status: 'ok' });
    expect(await client.ready()).toEqual({ status: 'ok' });
    expect(await client.metrics()).toContain('# HELP');
  }

  test('every operation has a method that works', async () => {
    const sent = [];
    const client = connect({
      fetch(request, init) {
        sent.push(`${request.method} ${new URL(request.url).pathname}`);
        return fetch(request, init);
      },
    });
    for (const use of [...EVERYWHERE, list, paceEverything, monitor]) await use(client);

    const { paths } = JSON.parse(readFileSync('openapi/openapi.json', 'utf8'));
    const operations = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
    );
    const wasSent = (operation) =>
      sent.some((line) => new RegExp(`^${operation.replace(/{\w+}/g, '[^/]+')}$`).test(line));
    // The client makes these rolls with a POST.
    expect(operations.filter((operation) => !wasSent(operation))).toEqual([
      'GET /v1/exalted/rolls/pool',
      'GET /v1/exalted/rolls/casualty',
      'GET /v1/openquest/rolls/check',
    ]);
  });

  test('the engine alone does all that needs no server', async () => {
    const client = createLocalClient();
    for (const use of EVERYWHERE) await use(client);
    expect(await client.ready()).toEqual({ status: 'ok' });
  });
});

describe.each(HOSTS)('following on %s', (_host, connect) => {
  async function begun() {
    const client = connect();
    const { battle, tokens } = await client.createExaltedBattle(exalted);
    const [gm, spectator] = [tokens.gm, tokens.spectator].map((token) =>
      client.battle(battle.id, token),
    );
    return { gm, spectator };
  }

  test('gives each event and update as it happens', async () => {
    const { gm, spectator } = await begun();
    const [events, updates] = [spectator.follow({ after: 1 }), spectator.watch()];
    await updates.next();
    const [event, update, battle] = await Promise.all([
      events.next(),
      updates.next(),
      gm.addNote('Rain'),
    ]);
    expect([event.value]).toEqual((await gm.events({ after: 1 })).events);
    expect(update.value).toMatchObject({ battle, events: [event.value] });
    await Promise.all([events.return(), updates.return()]);
  });

  test.each([
    ['unauthenticated', (gm) => gm.replaceToken({ role: 'spectator' })],
    ['not_found', (gm) => gm.delete()],
  ])('ends with %s', async (code, act) => {
    const { gm, spectator } = await begun();
    const events = spectator.follow();
    await events.next();
    await act(gm);
    await expect(events.next()).rejects.toMatchObject({ code });
  });

  test('ends quietly on an abort', async () => {
    const caller = new AbortController();
    const events = (await begun()).spectator.follow({ signal: caller.signal });
    await events.next();
    const waiting = events.next();
    caller.abort();
    expect(await waiting).toMatchObject({ done: true });
  });
});

describe.each(HOSTS)('errors of %s', (_host, connect) => {
  test("carry the service's code, detail and fields", async () => {
    const error = await connect()
      .rollPool({ dice: -1 })
      .catch((thrown) => thrown);
    const { body } = await service.post('/v1/exalted/rolls/pool', { dice: -1 }, { apiKey });
    expect(error).toBeInstanceOf(WarcouncilError);
    expect(error).toMatchObject({
      name: 'WarcouncilError',
      code: 'invalid_input',
      status: 400,
      message: body.detail,
      errors: [{ field: 'dice' }],
    });
  });

  test('say which dice the table must roll next', async () => {
    await expect(connect().rollCasualty({ faces: [10] })).rejects.toMatchObject({
      code: 'bad_faces',
      needs: { count: 1, sides: 10 },
    });
  });

  test("an army's key cannot reach another route", async () => {
    const client = connect();
    const { battle, tokens } = await client.createExaltedBattle(exalted);
    const gm = client.battle(battle.id, tokens.gm);
    await expect(gm.concede('a/concession?')).rejects.toMatchObject({ code: 'not_found' });
    expect(await gm.get()).toEqual(battle);
  });

  test("a request that cannot be built is the caller's mistake, not a lost connection", async () => {
    await expect(connect().rollPool({ dice: 1n })).rejects.toMatchObject({ name: 'TypeError' });
  });
});

describe('settings', () => {
  test('a token admits rolls, and is the default seat', async () => {
    const { battle, tokens } = await connect().createExaltedBattle(exalted);
    const guest = connect({ apiKey: undefined, token: ` ${tokens.spectator}\n` });
    expect(await guest.rollCasualty()).toMatchObject({ dice: [{ color: 'white' }] });
    expect(await guest.battle(battle.id).seat()).toMatchObject({ role: 'spectator' });
    expect(await guest.battle(battle.id, tokens.gm).seat()).toMatchObject({ role: 'gm' });
  });

  test('blank credentials are none', async () => {
    const refused = connect({ apiKey: '', token: ' ' }).rollCasualty();
    await expect(refused).rejects.toMatchObject({ code: 'unauthenticated', status: 401 });
  });

  test.each(['/', '/?from=chat#seat', ' '])('the address may end in "%s"', async (end) => {
    expect(await connect({ baseUrl: service.url + end }).live()).toEqual({ status: 'ok' });
  });

  test.each(['localhost:3000', '/war', '', undefined])('%p is no address', (baseUrl) => {
    expect(() => createClient({ baseUrl })).toThrow('baseUrl must be an http or https URL');
  });
});
