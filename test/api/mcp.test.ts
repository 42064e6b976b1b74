import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestArmy } from '../support/battles.js';
import { outside } from '../support/built.js';
import { newDatabase } from '../support/database.js';
import { spawnService } from '../support/process.js';
import { useService } from '../support/service.js';

const { Client, StreamableHTTPClientTransport } = await outside.import(
  '@modelcontextprotocol/client',
);

const clients = [];
afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

async function connect({ url }, headers = {}, options = {}) {
  const client = new Client({ name: 'an agent', version: '1' }, options);
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit: { headers } }),
  );
  clients.push(client);
  const call = (name, sent = {}) => client.callTool({ name, arguments: sent });
  async function use(name, sent) {
    const { isError, content, structuredContent } = await call(name, sent);
    if (isError) throw new Error(content[0].text);
    // Many agents are shown only the text.
    if (!name.startsWith('roll'))
      expect(JSON.parse(content.at(-1).text)).toEqual(structuredContent);
    return structuredContent;
  }
  return { client, call, use };
}

const refused = (text) => ({ isError: true, content: [{ type: 'text', text }] });

const post = (api, body, headers = {}) =>
  api.post('/mcp', body, {
    headers: { accept: 'application/json, text/event-stream', ...headers },
  });
const LIST = { jsonrpc: '2.0', id: 1, method: 'tools/list' };

describe('the command as it is shipped', () => {
  let database, service;

  beforeAll(async () => {
    database = await newDatabase();
    service = await spawnService({ DATABASE_URL: database.url });
  });

  afterAll(async () => {
    await service.stop();
    await database.drop();
  });

  describe.each([
    ['legacy', {}],
    ['modern', { versionNegotiation: { mode: 'auto' } }],
  ])('with a %s client', (era, options) => {
    test('lists at most 16 tools in under 40 kB, each with a schema that stands alone', async () => {
      const { client } = await connect(service, {}, options);
      const { tools } = await client.listTools();
      const argumentsOf = (name) =>
        Object.keys(tools.find((tool) => tool.name === name).inputSchema.properties);

      expect(client.getProtocolEra()).toBe(era);
      expect(tools).toHaveLength(16);
      expect(Buffer.byteLength(JSON.stringify(tools))).toBeLessThan(40_000);
      expect(JSON.stringify(tools)).not.toContain('$ref');
      expect(argumentsOf('submitOrder').sort()).toEqual([
        'army',
        'id',
        'input',
        'phase',
        'round',
        'token',
      ]);
      expect(argumentsOf('events')).toEqual(['id', 'after', 'limit', 'token']);
    });

    test.each([
      ['Exalted', exaltedArmy],
      ['OpenQuest', openQuestArmy],
    ])(
      'plays a whole battle of %s, by advice and with a hero under a general',
      async (game, army) => {
        const { use, call } = await connect(service, {}, options);
        const armies = [army('a'), army('b', { doctrine: 'balanced', heroes: [{ key: 'ilsa' }] })];
        const { tokens, ...created } = await use(`create${game}Battle`, {
          input: { armies, seed: 'agents' },
        });
        const { id } = created.battle;
        const [own, hero] = [
          { id, token: tokens.armies[0].token },
          { id, token: tokens.heroes[0].token },
        ];
        let battle = await use('proposeDeed', { ...hero, input: { text: 'Scouts' } });
        while (battle.status === 'active') {
          const { round, phase, awaiting } = battle;
          if (awaiting.length === 0) {
            battle = await use('markReady', { ...hero, round });
            continue;
          }
          const [{ order: input }] = (await use('advice', { ...own, army: 'a' })).orders;
          battle = await use('submitOrder', { ...own, round, phase, army: 'a', input });
        }

        const { body } = await service.get(`/v1/battles/${id}`, own).expect(200);
        expect(body.outcome).not.toBeNull();
        expect(await call('battle', own)).toMatchObject({
          content: [{ text: body.summary }, { text: JSON.stringify(body) }],
          structuredContent: body,
        });
        const { events } = await use('events', { ...own, after: body.version - 1 });
        expect(events).toMatchObject([{ type: 'battle_finished' }]);
      },
    );
  });

  test('says which tools need an input, and gives a lone shape as a plain object', async () => {
    const { tools } = await (await connect(service)).client.listTools();
    const needy = tools.filter(({ inputSchema }) => inputSchema.required?.includes('input'));

    expect(needy.map(({ name }) => name).sort()).toEqual([
      'createExaltedBattle',
      'createOpenQuestBattle',
      'proposeDeed',
      'rollCheck',
      'rollPool',
      'ruleOnDeed',
    ]);
    expect(
      needy.find(({ name }) => name === 'rollCheck').inputSchema.properties.input,
    ).toMatchObject({
      type: 'object',
      description: expect.stringContaining('`seed` or `faces`'),
      properties: { houseRules: { type: 'object' } },
    });
  });

  test.each([
    ['Exalted', exaltedArmy],
    ['OpenQuest', openQuestArmy],
  ])('lets a game master rule on a deed that holds up a battle of %s', async (game, army) => {
    const { use } = await connect(service);
    const armies = [
      army('a', { doctrine: 'balanced', heroes: [{ key: 'ilsa' }] }),
      army('b', { doctrine: 'balanced' }),
    ];
    const input = { armies, bonuses: 'ruled', seed: 'agents' };
    const { battle, tokens } = await use(`create${game}Battle`, { input });
    const [gm, hero] = [tokens.gm, tokens.heroes[0].token].map((token) => ({
      id: battle.id,
      token,
    }));
    await use('proposeDeed', { ...hero, input: { text: 'Scouts' } });
    const { awaitsGameMaster, deeds } = await use('markReady', { ...hero, round: 1 });
    const ruling = { deed: deeds[0].id, input: { granted: true } };

    expect(awaitsGameMaster).toBe(true);
    await expect(use('ruleOnDeed', { ...hero, ...ruling })).rejects.toThrow('game master');
    expect(await use('ruleOnDeed', { ...gm, ...ruling })).toMatchObject({
      awaitsGameMaster: false,
      deeds: [],
    });
  });

  test('rolls and weighs as REST does, and reads input as kindly', async () => {
    const { call, use } = await connect(service);
    const input = { red: '2', strength: 5000, seed: 7, black: null };
    const { body } = await service.post('/v1/exalted/rolls/casualty', input).expect(200);

    expect(await call('rollCasualty', { input })).toEqual({
      content: [{ type: 'text', text: body.summary }],
      structuredContent: body,
    });
    expect(await use('checkOdds', { skill: '65', criticals: null })).toEqual(
      (await service.get('/v1/openquest/odds/check?skill=65')).body,
    );
  });

  test("refuses with REST's detail, and never drops an argument", async () => {
    const { call } = await connect(service);
    const { body } = await service.post('/v1/openquest/rolls/check', { skill: 'high' }).expect(400);

    expect(await call('rollCheck', { input: { skill: 'high' } })).toEqual(refused(body.detail));
    expect(await call('rollCasualty', { red: 2 })).toEqual(
      refused('red is not a field here: the fields are token and input.'),
    );
  });

  test("holds each token to its seat, and an argument's wins over the header's", async () => {
    const [table, other] = [await exaltedBattle(service), await exaltedBattle(service)];
    const { call, use } = await connect(service, { authorization: `Bearer ${table.tokens.a}` });
    const at = { id: table.id, round: 1, phase: 'tactics', army: 'a' };

    for (const token of [table.tokens.b, table.tokens.spectator, other.tokens.gm]) {
      const { body } = await table.order('1/tactics/a', {}, { token });
      expect(await call('submitOrder', { ...at, token })).toEqual(refused(body.detail));
    }
    expect((await use('submitOrder', at)).awaiting).toMatchObject([{ army: 'b' }]);
    expect(service.logs.join()).not.toContain(table.tokens.a);
  });

  test('takes one message to a POST, of at most 256 KiB, and holds no stream open', async () => {
    await service.get('/mcp').expect(405).expect('allow', 'POST');
    await post(service, [LIST, { ...LIST, id: 2 }]).expect(400);
    await post(service, undefined).expect(415);
    await post(service, { nonsense: true }).expect(400);
    await post(service, { ...LIST, params: { cursor: 'x'.repeat(300_000) } }).expect(413);
    const { client } = await connect(service, {}, { versionNegotiation: { mode: 'auto' } });
    await expect(client.listen({ toolsListChanged: true })).rejects.toThrow();
  });
});

describe('a host with API keys, a rate limit and a list of origins', () => {
  const origin = 'https://vtt.example.com';
  const service = useService({
    API_KEYS: 'bot:secret,hog:greedy',
    RATE_LIMIT: '30',
    CORS_ORIGINS: origin,
  });

  test('asks for a key, or for a token to roll', async () => {
    const [keyed, guest] = [
      await connect(service, { 'x-api-key': 'secret' }),
      await connect(service),
    ];
    const input = { armies: [exaltedArmy('a'), exaltedArmy('b')] };
    const { battle, tokens } = await keyed.use('createExaltedBattle', { input });

    expect(await keyed.use('battle', { id: battle.id })).toEqual(battle);
    await expect(guest.use('rollCasualty')).rejects.toThrow('X-API-Key');
    await expect(guest.use('createExaltedBattle', { input, token: tokens.gm })).rejects.toThrow(
      'X-API-Key',
    );
    expect(await guest.use('rollCasualty', { token: tokens.spectator })).toHaveProperty('kept');
  });

  test('refuses a page of another origin', async () => {
    await post(service, LIST, { origin: 'https://elsewhere.example.com' }).expect(403);
    await post(service, LIST, { origin }).expect(200).expect('access-control-allow-origin', origin);
  });

  test('counts each message', async () => {
    const headers = { 'x-api-key': 'greedy' };
    for (let count = 0; count < 30; count++)
      await post(service, { ...LIST, method: 'ping' }, headers).expect(200);
    await post(service, LIST, headers).expect(429);
  });
});
