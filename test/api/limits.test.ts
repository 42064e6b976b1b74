import { describe, expect, test } from '@jest/globals';
import { getIntrospectionQuery } from 'graphql';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { bothApis, refusal } from '../support/both-apis.js';
import { useService } from '../support/service.js';
import { afterTactics } from '../support/situations.js';

const service = useService();

const KIB = 1024;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const repeated = (count, make) => times(count, make).join(' ');
const text = (length) => 'x'.repeat(length);
const texts = (count) => times(count, (index) => `entry ${index}`);

/** A copy with one value set, at a path such as `armies.0.strength`. */
function withValue(root, path, value) {
  const [key, ...rest] = path.split('.');
  const inner = rest.length > 0 ? withValue(root?.[key], rest.join('.'), value) : value;
  return Object.assign(Array.isArray(root) ? [...root] : { ...root }, { [key]: inner });
}

const exalted = { armies: [exaltedArmy('a'), exaltedArmy('b')] };
const openQuest = { armies: [openQuestArmy('a'), openQuestArmy('b')] };
const hosts = (count) => times(count, (index) => openQuestArmy(`army${index}`));
const pools = (count, dice = 0) => times(count, () => ({ pool: { dice } }));

/** By route: a plain input, then each field with values that it takes and that it refuses. */
const BOUNDS = [
  [
    'exalted/rolls/pool',
    { dice: 1 },
    [
      ['dice', [0, 1000], [-1, 1001]],
      ['bonusSuccesses', [0, 50], [-1, 51]],
      ['seed', [text(500)], [text(501)]],
    ],
  ],
  [
    'exalted/rolls/casualty',
    { black: 499 },
    [
      ['red', [0, 500], [-1, 501]],
      ['subtract', [0, 1000], [-1, 1001]],
      ['strength', [1, 1e8], [0, 1e8 + 1]],
    ],
  ],
  [
    'openquest/rolls/check',
    { skill: 1 },
    [
      ['skill', [0, 500], [-1, 501]],
      ['modifier', [-1000, 1000], [-1001, 1001]],
    ],
  ],
  [
    'openquest/rolls/clash',
    { ...openQuest, orders: [{ army: 'a' }] },
    [
      ['orders.0.attack.heroics', [texts(20)], [texts(21)]],
      ['orders.0.morale.modifier', [-1000, 1000], [-1001, 1001]],
    ],
  ],
  [
    'rolls/batch',
    {},
    [
      ['rolls', [pools(100)], [[], pools(101)]],
      ['rolls', [], [[{ pool: { dice: 0 }, times: 10_000 }, ...pools(1)]]],
      ['rolls', [], [[{ pool: { dice: 1000 }, times: 100 }, ...pools(1, 1)]]],
    ],
  ],
  [
    'exalted/battles',
    exalted,
    [
      ['name', [text(100), '🐉'.repeat(100)], [text(101)]],
      ['externalRef', [text(500)], [text(501)]],
      ['armies.0.key', [text(40)], [text(41)]],
      ['armies.0.name', [text(100)], [text(101)]],
      ['armies.0.objective', [text(500)], [text(501)]],
      ['armies.0.strength', [1, 1e8], [0, 1e8 + 1]],
      ['armies.0.bonusDice', [-20, 50], [-21, 51]],
      ['armies.0.commander.intelligence', [1, 10], [0, 11]],
      ['armies.0.commander.lore', [0, 10], [-1, 11]],
      ['armies.0.commander.willpower', [0, 10], [-1, 11]],
      ['armies.0.commander.virtues.valor', [1, 10], [0, 11]],
      ['armies.0.commander.channels.valor', [0, 10], [-1, 11]],
    ],
  ],
  [
    'openquest/battles',
    openQuest,
    [
      ['armies', [hosts(32)], [hosts(33)]],
      ['armies.0.commander.tactics', [0, 500], [-1, 501]],
      ['armies.0.equipment', [-1000, 1000], [-1001, 1001]],
      ['armies.0.specialForces', [texts(20)], [texts(21)]],
    ],
  ],
].flatMap(([route, input, fields]) => fields.map((bounds) => [route, ...bounds, input]));

test.each(BOUNDS)('%s bounds %s, in both APIs', async (route, field, taken, refused, input) => {
  for (const [, api] of bothApis(service)) {
    const send = (value) => api.post(`/v1/${route}`, withValue(input, field, value));
    for (const value of taken) expect((await send(value)).status).toBeLessThan(300);
    for (const value of refused) {
      expect(await send(value)).toMatchObject(refusal('invalid_input', field));
    }
  }
});

test('a batch may have 10,000 results of 100,000 dice, and its summary tells those that fit in chat', async () => {
  const rolls = [{ pool: { dice: 10 }, times: 10_000 }];
  const { body } = await service.post('/v1/rolls/batch', { rolls }).expect(200);

  expect(body.results).toHaveLength(10_000);
  expect(body.summary.length).toBeLessThan(2000);
  const told = body.results.slice(0, body.summary.match(/10 dice/g).length);
  const more = (10_000 - told.length).toLocaleString('en');
  expect(body.summary).toBe(
    `10,000 rolls. ${told.map(({ pool }) => pool.summary).join(' ')} And ${more} more.`,
  );
});

test('an Objective pool stops growing at 1,000 dice', async () => {
  const table = await afterTactics(service, 4, 0);
  await table.referee('PATCH', '/armies/a', { objectiveDice: 999 }).expect(200);
  await table.order('1/valor/a').expect(200);
  const { body } = await table.order('1/conviction/a', { successes: 4 }).expect(200);
  expect(body.armies[0].objectiveDice).toBe(1000);
});

test('every summary is one line of under 2,000 characters, at the limits', async () => {
  const long = (length) => '🐉\n'.repeat(length / 2);
  const specialForces = (army) => times(20, (index) => `${army} ${index}${long(90)}`);
  const armies = times(32, (index) =>
    openQuestArmy(`army${index}`, {
      name: long(100),
      side: index === 0 ? 'lone' : 'many',
      // With more of them, the view would be past its size.
      specialForces: index < 8 ? specialForces(index) : [],
      doctrine: index === 0 ? null : 'balanced',
    }),
  );
  const attack = { target: 'army1', heroics: times(20, () => long(500)) };
  const field = await openQuestBattle(service, { armies });
  await field.referee('PATCH', '/armies/army0', { specialForces: [], note: long(500) }).expect(200);
  await field.order('1/attack/army0', attack).expect(200);

  const duel = await exaltedBattle(service);
  const giant = { name: long(100), objective: long(500), objectiveDice: 1000, bonusDice: 50 };
  await duel.referee('PATCH', '/armies/a', giant).expect(200);
  await duel.playUntil();

  const clash = { armies, orders: [{ army: 'army0', attack }] };
  const replies = [
    field.created,
    await field.read('/export'),
    await duel.read('/export'),
    (await service.post('/v1/openquest/rolls/clash', clash).expect(200)).body,
    (await service.post('/v1/exalted/rolls/pool', { dice: 1000 }).expect(200)).body,
    (await service.post('/v1/exalted/rolls/casualty', { red: 999 }).expect(200)).body,
  ];
  const summaries = [];
  JSON.stringify(replies, (key, value) => (key === 'summary' ? summaries.push(value) : value));
  const longest = Math.max(...summaries.map(({ length }) => length));

  expect(longest).toBeGreaterThan(1990);
  expect(longest).toBeLessThan(2000);
  expect(summaries.filter((line) => line.includes('\n') || !line.isWellFormed())).toEqual([]);
});

describe('GraphQL', () => {
  const twice = (field) => `{ a: ${field} b: ${field} }`;
  const batches = (rolls) =>
    `mutation ${twice(`rollBatch(input: { rolls: [${rolls}] }) { seed }`)}`;
  const refs = `battles(refs: [${'{ id: 1, token: "t" }'.repeat(51)}]) { id }`;
  const typeNames = (count) => repeated(count, (index) => `a${index}: __typename`);
  const doubling = (index) => `fragment f${index} on Query { ...f${index + 1} ...f${index + 1} }`;
  const withInput = 'mutation ($input: ClashInput!) { rollClash(input: $input) { seed } }';
  const reusing = `mutation ($faces: [Int!]) ${twice('rollCasualty(input: { faces: $faces }) { seed }')}`;

  test.each([
    ['batch entries', batches('{ pool: { dice: 0 } }'.repeat(51))],
    ['results', batches('{ pool: { dice: 0 }, times: 5001 }')],
    ['dice', batches('{ pool: { dice: 1000 }, times: 51 }')],
    ['battle refs', twice(refs)],
  ])('counts the %s of all aliases together', async (what, query) => {
    const { errors } = await service.graphql(query);
    expect(errors).toMatchObject([
      {
        path: ['b'],
        message: expect.stringContaining(what),
        extensions: { code: 'invalid_input' },
      },
    ]);
  });

  test.each([
    ['a list', 'a: results { label } b: results { label }', true],
    ['a field in a fragment', 'results { label ... on BatchRoll { again: label } }', true],
    [
      'nothing, under new names',
      'rolls: results { name: label } rolls: results { name: label }',
      false,
    ],
  ])('counts results again where aliases repeat %s', async (_case, selection, refused) => {
    const rolls = '[{ pool: { dice: 0 }, times: 5001 }]';
    const query = `mutation { rollBatch(input: { rolls: ${rolls} }) { ${selection} } }`;
    const { errors } = await service.graphql(query);
    expect(errors?.[0].message).toEqual(
      refused ? expect.stringContaining('10,002 results') : undefined,
    );
  });

  test.each([
    ['tokens', `{ ${'__typename '.repeat(4000)} }`],
    ['lines', `${'\n'.repeat(5000)}{ __typename }`],
    ['levels', `${'{ a '.repeat(17)}${'}'.repeat(17)}`],
    ['root fields', `{ ${typeNames(101)} }`],
    ['aliases', `{ __schema { ${typeNames(16)} } }`],
    ['characters of aliases', `{ __schema { ${text(501)}: description } }`],
    ['new battles', `mutation { ${repeated(21, (index) => `a${index}: createExaltedBattle`)} }`],
    ['repeated fields', `{ __schema { ${'description '.repeat(123)} } }`],
    ['fragments', `{ __typename } ${repeated(101, doubling)}`],
    ['selections', `{ ...f0 } ${repeated(40, doubling)}`],
    ['selections', '{ ...loop } fragment loop on Query { ...loop }'],
    ['levels', withInput, { input: JSON.parse(`${'['.repeat(11)}${']'.repeat(11)}`) }],
    ['objects', withInput, { input: { armies: times(3000, () => ({})) } }],
    ['keys', withInput, { input: { ...texts(501) } }],
    ['values', reusing, { faces: Array(70_001).fill(1) }],
  ])('refuses too many %s before any work', async (what, query, variables = {}) => {
    const { body } = await service.post('/graphql', { query, variables }).expect(400);
    expect(body).toMatchObject({
      errors: [{ message: expect.stringContaining(what), extensions: { code: 'invalid_input' } }],
    });
  });

  test.each([
    ['introspection', getIntrospectionQuery()],
    ['100 root fields', `{ ${typeNames(100)} }`],
  ])('takes %s', async (_what, query) => {
    expect(await service.graphql(query)).toEqual({ data: expect.any(Object) });
  });
});

describe('256 KiB of junk', () => {
  const ROOM = 255 * KIB;
  const fill = (piece, room = ROOM) => piece.repeat(room / piece.length);
  const headers = { 'content-type': 'application/json' };

  test.each([
    ['empty armies', `{"armies":[${fill('{},')}{}]}`],
    ['unknown keys', `{${times(ROOM / 12, (index) => `"k${index}":0`).join(',')}}`],
    ['nested lists', `{"armies":${fill('[', ROOM / 2)}${fill(']', ROOM / 2)}}`],
    ['nested objects', `${'{"a":'.repeat(ROOM / 6)}1${'}'.repeat(ROOM / 6)}`],
    ['brackets never closed', fill('[')],
    ['one long name', `{"name":"${fill('x')}"}`],
    ['one long key', `{"${fill('x')}":1}`],
    ['one long number', `{"strength":${fill('9')}}`],
    ['faces that are objects', `{"faces":[${fill('{},')}{}]}`],
    ['broken characters', `{"seed":"${fill('\\ud800')}"}`],
  ])('as %s gets a short 400 everywhere, and changes nothing', async (_shape, junk) => {
    const table = await openQuestBattle(service);
    const query = 'mutation ($input: ClashInput!) { rollClash(input: $input) { seed } }';

    for (const [method, path, body = junk] of [
      ['POST', '/v1/exalted/rolls/casualty'],
      ['POST', '/v1/openquest/battles'],
      ['PUT', `${table.path}/rounds/1/attack/a`],
      ['PATCH', `${table.path}/armies/a`],
      ['POST', '/graphql'],
      ['POST', '/graphql', JSON.stringify({ query: junk.slice(0, 128 * KIB) })],
      ['POST', '/graphql', `{"query":"${query}","variables":{"input":${junk}}}`],
    ]) {
      const reply = await service.request(method, path, body, table.as('gm', { headers }));
      expect([path, reply.status]).toEqual([path, 400]);
      expect(reply.text.length).toBeLessThan(16 * KIB);
    }
    expect(await table.read()).toEqual(table.created);
  });

  test('is the most that a body may be', async () => {
    const send = (size) =>
      service.post('/v1/exalted/rolls/casualty', '{}'.padEnd(size), { headers });
    await send(256 * KIB).expect(200);
    await send(256 * KIB + 1).expect(413);
  });
});
