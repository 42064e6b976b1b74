import { describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { bothApis, refusal } from '../support/both-apis.js';
import { newDatabase } from '../support/database.js';
import { Service, useService } from '../support/service.js';
import { until } from '../support/until.js';

const service = useService();

const heroes = [
  { key: 'jade', name: 'Jade' },
  { key: 'swan', name: 'Swan' },
];

const led = (army, setup = {}) => ({
  armies: [army('a', { doctrine: 'master', heroes }), army('b', { doctrine: 'balanced' })],
  houseRules: { preset: 'pitched' },
  stakes: 'perilous',
  ...setup,
});

const ready = (table, seat, round = 1, body = {}, caller = {}) =>
  table.act(seat, 'PUT', `/rounds/${round}/ready`, body, caller);
const awaitedIn = ({ awaitingHeroes }) => awaitingHeroes.map(({ hero }) => hero);

describe.each(bothApis(service))('in %s', (_name, api) => {
  describe.each([
    ['Exalted', exaltedBattle, exaltedArmy, 'tactics', { dice: 0 }],
    ['OpenQuest', openQuestBattle, openQuestArmy, 'attack', { skill: 0 }],
  ])('a party in %s', (_game, create, army, phase, hopeless) => {
    test('fights a round at a time between two doctrines, to the end', async () => {
      const table = await create(api, led(army));
      expect(table.created).toMatchObject({
        status: 'active',
        stakes: 'perilous',
        awaiting: [],
        awaitingHeroes: heroes.map(({ key }) => ({ hero: key, army: 'a' })),
        awaitsGameMaster: false,
      });

      let battle = table.created;
      for (let round = 1; battle.status === 'active'; round++) {
        expect(battle.round).toBe(round);
        if (round <= 2)
          await table.act('jade', 'POST', '/deeds', { text: 'Leaps', check: hopeless }).expect(200);
        if (round === 1) await ready(table, 'a', round, { hero: 'jade' }).expect(200);
        battle = (await ready(table, 'swan', round).expect(200)).body;
      }
      expect(battle.armies[0].heroes.map(({ condition }) => condition)).toEqual(['down', 'fit']);
      expect(await table.read('/sequel')).toMatchObject({ stakes: 'perilous' });
    });

    test('is not readied by a retry that comes after a rewind, or a round late', async () => {
      const table = await create(api, led(army));
      await ready(table, 'jade', 1, {}, { key: 'k' }).expect(200);
      await ready(table, 'gm', 1, {}, { key: 'k' }).expect(200);
      const next = await table.read();
      for (const seat of ['jade', 'gm']) expect((await ready(table, seat)).body).toEqual(next);

      const { body } = await table.referee('POST', '/rewinds', { round: 1, phase }).expect(200);
      for (const seat of ['jade', 'gm']) {
        expect((await ready(table, seat, 1, {}, { key: 'k' })).body).toEqual(body);
      }
      expect(awaitedIn(body)).toEqual(['jade', 'swan']);
    });
  });

  test.each([
    ['a later round', 'jade', 2, {}, refusal('phase_not_open')],
    ['an army that names no hero', 'a', 1, {}, refusal('invalid_input', 'hero')],
    ['an unknown hero', 'gm', 1, { hero: 'owl' }, refusal('not_found')],
  ])('to be ready is refused for %s', async (_case, seat, round, body, expected) => {
    const table = await exaltedBattle(api, led(exaltedArmy));
    expect(await ready(table, seat, round, body)).toMatchObject(expected);
  });

  test("a hero's patch changes only what it names, and its token follows it", async () => {
    const table = await openQuestBattle(api, led(openQuestArmy));
    const patch = (changes) => table.referee('PATCH', '/heroes/jade', changes);
    await table.referee('POST', '/armies', openQuestArmy('c')).expect(201);
    await patch({ condition: 'wounded', note: 'An arrow' }).expect(200);
    const { body } = await patch({ army: 'c' }).expect(200);

    const jade = { key: 'jade', name: 'Jade', condition: 'wounded' };
    expect(body.armies[2].heroes).toEqual([jade]);
    expect(await table.read('/seat', 'jade')).toMatchObject({ role: 'hero', army: 'c' });
    expect(await table.act('a', 'POST', '/deeds', { hero: 'jade', text: 'Spies' })).toMatchObject(
      refusal('forbidden'),
    );
    expect(await patch({ army: 'z' })).toMatchObject(refusal('not_found'));

    table.tokens.jade = (
      await table.referee('POST', '/tokens', { role: 'hero', hero: 'jade' })
    ).body.token;
    await table.referee('POST', '/rewinds', { round: 1, phase: 'attack' }).expect(200);
    expect((await table.read()).armies[0].heroes).toContainEqual(jade);
    expect(await table.read('/seat', 'jade')).toMatchObject({ role: 'hero', army: 'a' });
  });

  test('only OpenQuest has deeds for morale', async () => {
    const deed = { text: 'Raises the banner', for: 'morale' };
    const [field, duel] = [
      await openQuestBattle(api, led(openQuestArmy)),
      await exaltedBattle(api, led(exaltedArmy)),
    ];
    expect((await field.act('jade', 'POST', '/deeds', deed)).body.deeds).toMatchObject([deed]);
    expect((await duel.act('jade', 'POST', '/deeds', deed)).status).toBe(400);
  });
});

test('readiness, wounds and a deadline outlast a restart, and hold in a second process', async () => {
  const database = await newDatabase();
  const start = () => new Service().start({ DATABASE_URL: database.url });
  const first = await start();
  const table = await exaltedBattle(first, led(exaltedArmy));
  await table.act('jade', 'POST', '/deeds', { text: 'Leaps', check: { dice: 0 } }).expect(200);
  await ready(table, 'jade').expect(200);
  const before = (await table.referee('PUT', '/turn-limit', { seconds: 2 }).expect(200)).body;
  await first.stop();

  const processes = [await start(), await start()];
  try {
    [table.api] = processes;
    await until(async () => (await table.read()).round === 2);
    expect((await table.events()).filter(({ type }) => type === 'timed_out')).toMatchObject([
      { hero: 'swan' },
    ]);
    await table.referee('DELETE', '/turn-limit').expect(200);

    const path = `${table.path}/rounds/2/ready`;
    await Promise.all(
      heroes.map(({ key }, at) => processes[at].put(path, {}, table.as(key)).expect(200)),
    );
    const { round, armies } = await table.read();
    expect([round, armies[0].heroes]).toEqual([3, before.armies[0].heroes]);
  } finally {
    await Promise.all(processes.map((each) => each.stop()));
    await database.drop();
  }
});

test('a forecast of a party says what it takes the heroes to do', async () => {
  const { body } = await service
    .post('/v1/openquest/forecasts', { ...led(openQuestArmy), trials: 50 })
    .expect(200);
  expect(body.caveat).toMatch(/the most hurt does the safe one.*60%.*1%/);
});
