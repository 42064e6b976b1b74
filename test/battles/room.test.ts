import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { bothApis, refusal } from '../support/both-apis.js';
import { built } from '../support/built.js';
import { range } from '../support/rules.js';
import { useService } from '../support/service.js';
import { rewrite } from '../support/situations.js';
import { until } from '../support/until.js';

const { Allowance } = await built('platform/http/rate-limiter.js');

const service = useService();

const [KIB, MIB] = [2 ** 10, 2 ** 20];
const FULL = refusal('battle_full');
const NOTE = { text: '🐉'.repeat(1500) };
const heroes = [{ key: 'jade' }, { key: 'swan' }];
const party = (setup) => ({ armies: [exaltedArmy('a', { heroes }), exaltedArmy('b')], ...setup });
const sizeOf = (value) => Buffer.byteLength(JSON.stringify(value));

afterEach(() => jest.restoreAllMocks());

test('a seat that sends notes until it is refused has stored 1 MiB, and the others go on', async () => {
  const table = await exaltedBattle(service, party());
  let reply;
  for (let sent = 0; sent < 200 && reply?.status !== 409; sent++) {
    reply = await table.act('a', 'POST', '/notes', NOTE);
  }

  expect(reply).toMatchObject(FULL);
  expect(sizeOf(await table.events()) / MIB).toBeCloseTo(1, 1);
  for (const seat of ['jade', 'b', 'gm']) await table.act(seat, 'POST', '/notes', NOTE).expect(200);
  await table.referee('POST', '/rewinds', { round: 1, phase: 'tactics' }).expect(200);
  expect(await table.act('a', 'POST', '/notes', { text: 'Again' })).toMatchObject(FULL);
});

describe.each(bothApis(service))('in %s', (_name, api) => {
  /** A battle in which a seat has so many bytes of its share left. */
  async function nearlySpent(seat, left) {
    const table = await exaltedBattle(api, party());
    await table.order('1/tactics/a').expect(200);
    await rewrite(service, table, 'secrets', (secrets) => (secrets.spent = { [seat]: MIB - left }));
    return table;
  }

  test.each([
    ['an order taken back', 'army/a', 'DELETE', '/rounds/1/tactics/a', undefined],
    ['a changed order', 'army/a', 'PUT', '/rounds/1/tactics/a', { bonusDice: 1 }],
    ['a plan', 'army/a', 'PUT', '/armies/a/plan', { rounds: [{ round: 2, tactics: {} }] }],
    ['a note', 'hero/jade', 'POST', '/notes', { text: 'Hark' }],
    ['a deed', 'hero/jade', 'POST', '/deeds', { text: 'Leaps' }],
  ])('a share pays for %s and its key', async (_what, name, method, suffix, body) => {
    const table = await nearlySpent(name, 1);
    const send = (key) => table.act(name.split('/')[1], method, suffix, body, { key });
    await send('first').expect(200);
    await table.order('1/tactics/a', {}, table.as('gm')).expect(200);
    const before = await table.read();

    expect(await send('second')).toMatchObject(FULL);
    await send('first').expect(200);
    expect(await table.read()).toEqual(before);
  });

  test('a seat with no share left fights on, by orders or plans, and may concede', async () => {
    const table = await nearlySpent('army/a', 0);
    await table.playUntil(({ round }) => round === 2);
    const plan = { rounds: [{ round: 2, tactics: {} }] };
    await table.act('a', 'PUT', '/armies/a/plan', plan, { key: 'k' }).expect(200);
    const { body } = await table.act('a', 'PUT', '/armies/a/concession').expect(200);
    expect(body.status).toBe('finished');
  });

  test('a hero with no share left can still be ready', async () => {
    const table = await nearlySpent('hero/jade', 0);
    await table.referee('PATCH', '/armies/a', { doctrine: 'balanced' }).expect(200);
    const { body } = await table.act('jade', 'PUT', '/rounds/1/ready', {}, { key: 'k' });
    expect(body.awaitingHeroes).toEqual([{ hero: 'swan', army: 'a' }]);
  });

  describe('a view of 128 KiB', () => {
    const laden = (key) =>
      openQuestArmy(key, { specialForces: range(10, 29).map((n) => n + '🐉'.repeat(98)) });
    const hosts = (count) => range(1, count).map((index) => laden(`host${index}`));

    /** A battle whose view has so many bytes to spare, give or take the figures in it. */
    async function crowded(spare) {
      const armies = [openQuestArmy('a', { heroes }), ...hosts(14)];
      const table = await openQuestBattle(api, { armies, stakes: 'perilous' });
      const room = 128 * KIB - sizeOf(await table.read()) - spare;
      await rewrite(service, table, 'record', (record) => (record.name = 'x'.repeat(room)));
      return table;
    }

    test('is the most that a setup may have', async () => {
      const create = (count) => api.post('/v1/openquest/battles', { armies: hosts(count) });
      expect(sizeOf((await create(15).expect(201)).body.battle)).toBeGreaterThan(120 * KIB);
      expect(await create(16)).toMatchObject(FULL);
    });

    const long = '🐉'.repeat(100);

    test.each([
      ['an army', 'POST', '/armies', openQuestArmy('late')],
      ['a hero', 'POST', '/heroes', { key: 'owl', name: long, army: 'a' }],
      ['a patch', 'PATCH', '/armies/a', { name: long }],
      ["a hero's patch", 'PATCH', '/heroes/jade', { name: long }],
      ['a proposal', 'POST', '/deeds', { hero: 'jade', text: long }],
    ])('refuses %s that would pass it', async (_what, method, suffix, body) => {
      const table = await crowded(300);
      const before = await table.read();
      expect(await table.referee(method, suffix, body)).toMatchObject(FULL);
      expect(await table.read()).toEqual(before);
    });

    test('is no bar to a larger stored battle, which plays and may shrink', async () => {
      const table = await crowded(-20 * KIB);
      await table.referee('PATCH', '/armies/host1', { specialForces: [] }).expect(200);
      await table.act('jade', 'POST', '/notes', NOTE).expect(200);
      await table.referee('POST', '/rewinds', { round: 1, phase: 'attack' }).expect(200);
      await table.order('1/attack/a', { target: 'host1' }).expect(200);
    });

    test('takes or refuses a risky deed alike whatever its die shows', async () => {
      const table = await crowded(400);
      async function longestTaken(modifier) {
        let [taken, refused] = [0, 500];
        while (refused - taken > 1) {
          const length = (taken + refused) >> 1;
          const deed = { text: 'x'.repeat(length), check: { skill: 50, modifier } };
          const { status } = await table.act('jade', 'POST', '/deeds', deed);
          [taken, refused] = status === 200 ? [length, refused] : [taken, length];
          await table.referee('POST', '/rewinds', { round: 1, phase: 'attack' }).expect(200);
        }
        return taken;
      }

      // The figures in the view gain their second digits first.
      await longestTaken(100);
      await longestTaken(100);
      // Modifiers of one length, under which the same die succeeds or fails and wounds.
      const sure = await longestTaken(100);
      expect([sure > 0, sure < 499]).toEqual([true, true]);
      expect(await longestTaken(-99)).toBe(sure);
    });
  });
});

describe("an address's day", () => {
  const keyed = useService({ RATE_LIMIT: '1000000', API_KEYS: 'secret' });
  const LIMITED = refusal('rate_limited');

  /** Has the next write weigh 100 MiB, which would take minutes to send. */
  function spendDay() {
    const { charge } = Allowance.prototype;
    jest.spyOn(Allowance.prototype, 'charge').mockImplementationOnce(function (weight) {
      charge.call(this, { storedBytes: weight.storedBytes && 100 * MIB });
    });
  }

  describe.each(['REST', 'GraphQL'])('in %s', (name) => {
    const open = useService({ RATE_LIMIT: '1000000', TRUST_PROXY: 'on' });
    const api = new Map(bothApis(open)).get(name);

    test('refuses its writes until the next, but none that a battle needs', async () => {
      const table = await exaltedBattle(api, party({ turnLimit: { seconds: 2 } }));
      const led = [exaltedArmy('a', { heroes, doctrine: 'balanced' }), exaltedArmy('b')];
      const general = await exaltedBattle(api, { armies: led });
      spendDay();
      await table.act('a', 'POST', '/notes', NOTE).expect(200);

      expect(await table.act('b', 'POST', '/notes', NOTE)).toMatchObject(LIMITED);
      expect(await table.referee('PATCH', '/armies/a', { name: 'A' })).toMatchObject(LIMITED);
      expect(await api.post('/v1/exalted/battles', party())).toMatchObject(LIMITED);
      const elsewhere = { headers: { 'x-forwarded-for': '192.0.2.1' } };
      await open.post(`${table.path}/notes`, NOTE, table.as('b', elsewhere)).expect(200);

      await api.post('/v1/exalted/rolls/pool', { dice: 1 }).expect(200);
      for (const seat of ['jade', 'gm'])
        await general.act(seat, 'PUT', '/rounds/1/ready').expect(200);
      await table.order('1/tactics/a').expect(200);
      expect(await table.order('1/tactics/a', { bonusDice: 1 })).toMatchObject(LIMITED);
      await until(async () => (await table.read()).phase !== 'tactics');
      const { body } = await table.referee('POST', '/tokens', { role: 'gm' }).expect(200);
      table.tokens.gm = body.token;
      await table.act('a', 'PUT', '/armies/a/concession').expect(200);
      await table.referee('DELETE', '').expect(204);

      const { headers } = await open.post('/v1/exalted/battles', party()).expect(429);
      expect(headers['retry-after'] / 86_400).toBeCloseTo(1);
    });
  });

  test.each([
    ['an API key', keyed, { apiKey: 'secret' }],
    ['RATE_LIMIT=0', service, {}],
  ])('has no end with %s', async (_what, host, caller) => {
    spendDay();
    const table = await exaltedBattle(host, {}, caller);
    await exaltedBattle(host, {}, caller);
    await table.act('a', 'POST', '/notes', NOTE, caller).expect(200);
  });
});
