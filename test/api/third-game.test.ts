import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { createApp } from '../../src/app.module.js';
import { BattlesModule } from '../../src/battles/battles.module.js';
import { EventDto, EventOfType } from '../../src/engine/dto/event.dto.js';
import { GAMES } from '../../src/games/games.js';
import { Config } from '../../src/platform/config.js';
import { createLogger } from '../../src/platform/logger.js';
import { Api } from '../support/api.js';
import { openQuestBattle, Table } from '../support/battles.js';
import { refusal } from '../support/both-apis.js';
import { newDatabase } from '../support/database.js';
import { SKIRMISH } from '../support/skirmish/definition.js';

describe('a third game, handed to the service as one value', () => {
  const api = new Api();
  let app, database;

  beforeAll(async () => {
    database = await newDatabase();
    const config = new Config({ DATABASE_URL: database.url });
    app = await createApp(config, createLogger('silent'), [...GAMES, SKIRMISH]);
    await app.listen(0, '127.0.0.1');
    api.url = await app.getUrl();
  });

  afterAll(async () => {
    await app.close();
    await database.drop();
  });

  async function skirmish(b = {}) {
    const armies = [
      { key: 'a', strength: 100 },
      { key: 'b', strength: 2, ...b },
    ];
    return new Table(api, (await api.post('/v1/skirmish/battles', { armies }).expect(201)).body);
  }

  test('is played over REST, against its own doctrine, and can be patched and rewound', async () => {
    const table = await skirmish({ doctrine: 'reckless' });
    expect(await table.order('1/attack/a', { target: 'b' })).toMatchObject(
      refusal('invalid_input', 'target'),
    );
    await table.referee('PATCH', '/armies/a', { name: 'Slingers' }).expect(200);
    const { body } = await table.order('1/attack/a', { stones: 2 }).expect(200);

    expect(body.outcome).toEqual({ winner: 'a', reason: 'last_standing' });
    const volleys = (await table.events()).filter(({ type }) => type === 'stones_hurled');
    expect(volleys.map(({ faces }) => faces.length)).toEqual([2, 3]);
    const report = await api.get(`${table.path}/report`, table.as('a'));
    expect(report.text).toContain('Slingers hurled stones.');
    const rewound = await table.referee('POST', '/rewinds', { round: 1, phase: 'attack' });
    expect(rewound.body).toMatchObject({ status: 'active', awaiting: [{ army: 'a', max: 3 }] });
  });

  test('has heroes and deeds, by saying only what their worth and check mean', async () => {
    const table = await skirmish({ doctrine: 'reckless' });
    await table.referee('POST', '/heroes', { key: 'david', army: 'a' }).expect(201);
    const deed = { hero: 'david', text: 'Takes up a sling', check: { needs: 1 } };
    await table.referee('POST', '/deeds', deed).expect(200);
    const { body } = await table.order('1/attack/a').expect(200);

    expect(body.deeds).toEqual([]);
    expect((await table.events()).find(({ type }) => type === 'stones_hurled').faces).toHaveLength(
      2,
    );
  });

  test('has a general who waits and stakes, by saying nothing more', async () => {
    const armies = [
      { key: 'a', strength: 100, doctrine: 'reckless', heroes: [{ key: 'david' }] },
      { key: 'b', strength: 100, doctrine: 'reckless' },
    ];
    const setup = { armies, stakes: 'perilous', seed: 'sling' };
    const table = new Table(api, (await api.post('/v1/skirmish/battles', setup).expect(201)).body);
    const round = async (number) => {
      await table
        .act('david', 'POST', '/deeds', { text: 'Slings', check: { needs: 6 } })
        .expect(200);
      return (await table.act('david', 'PUT', `/rounds/${number}/ready`)).body;
    };

    expect(await round(1)).toMatchObject({ round: 2, awaitingHeroes: [{ hero: 'david' }] });
    expect(await round(2)).toMatchObject({ code: 'not_awaited' });
    expect((await table.referee('PUT', '/rounds/2/ready')).body).toMatchObject({
      round: 3,
      awaitsGameMaster: true,
      armies: [{ heroes: [{ condition: 'down' }] }, {}],
    });
  });

  test('is played over GraphQL', async () => {
    const { data } = await api.graphql(`mutation {
      made: createSkirmishBattle(input: {armies: [{key: "a", strength: 100}, {key: "b", strength: 2}]}) {
        battle { id ruleset } tokens { gm armies { token } }
      }
    }`);
    const { battle, tokens } = data.made;
    const ask = (query, token = tokens.gm) => api.graphql(query, { id: battle.id }, { token });
    const hurl = (army) =>
      ask(`mutation ($id: ID!) {
        submitSkirmishAttack(at: {battleId: $id, round: 1, army: "${army}"}, order: {stones: 2}) { status }
      }`);

    expect(battle.ruleset).toBe('SKIRMISH');
    await hurl('a');
    const seat =
      'query ($id: ID!) { seat(battleId: $id) { sealedOrder { ... on Volley { stones } } } }';
    expect((await ask(seat, tokens.armies[0].token)).data.seat.sealedOrder).toEqual({ stones: 2 });
    expect((await hurl('b')).data.submitSkirmishAttack.status).toBe('FINISHED');

    const log = await ask(`query ($id: ID!) { events(battleId: $id) { nodes {
      type ... on StonesHurled { faces } ... on CasualtiesTaken { strength }
    } } }`);
    expect(log.data.events.nodes.slice(-3)).toEqual([
      { type: 'STONES_HURLED', faces: [expect.any(Number), expect.any(Number)] },
      { type: 'CASUALTIES_TAKEN', strength: 0 },
      { type: 'BATTLE_FINISHED' },
    ]);
  });

  test("leaves OpenQuest its own attack phase, and neither takes the other's orders", async () => {
    const [field, toy] = [await openQuestBattle(api), await skirmish()];
    const attack = ({ id, tokens }) =>
      api.graphql(
        'mutation ($id: ID!) { submitAttack(at: {battleId: $id, round: 1, army: "a"}) { version } }',
        { id },
        { token: tokens.a },
      );

    expect(await attack(field)).toEqual({ data: { submitAttack: { version: 2 } } });
    expect((await attack(toy)).errors).toMatchObject([{ extensions: { code: 'not_found' } }]);
  });

  test('is in the OpenAPI document', async () => {
    const { paths, components } = (await api.get('/openapi.json')).body;
    expect(paths['/v1/skirmish/battles'].post.operationId).toBe('createSkirmishBattle');
    expect(components.schemas.Battle.discriminator.mapping).toHaveProperty('skirmish');
    expect(components.schemas.Event.discriminator.mapping).toHaveProperty('stones_hurled');
  });
});

describe('games that collide fail at start', () => {
  @EventOfType('attack_rolled', 'Something else by the same name.')
  class RivalDto extends EventDto {}

  test.each([
    [{ orderPrefix: 'submit' }, 'Two games have the mutation submitAttack'],
    [{ events: [RivalDto] }, 'AttackRolled and Rival are both the Event attack_rolled'],
    [{ ruleset: { ...SKIRMISH.ruleset, name: 'exalted' } }, 'Two games have the name exalted'],
  ])('%#', (changes, message) => {
    expect(() => BattlesModule.serving([...GAMES, { ...SKIRMISH, ...changes }])).toThrow(message);
  });
});
