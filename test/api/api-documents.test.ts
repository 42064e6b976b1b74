import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { buildClientSchema, getIntrospectionQuery, printSchema } from 'graphql';
import { Api } from '../support/api.js';
import { exaltedBattle, openQuestArmy, openQuestBattle, Table } from '../support/battles.js';
import { newDatabase } from '../support/database.js';
import { fromGraphql, operationOn, rootField, SCHEMA_TEXT } from '../support/graphql-schema.js';
import { OPENAPI, OPERATIONS } from '../support/openapi.js';
import { spawnService } from '../support/process.js';
import { afterTactics, awaitingMorale } from '../support/situations.js';
import { until } from '../support/until.js';

let database, service;

// Every route and field is called here, so this runs the bundled command as it is shipped.
beforeAll(async () => {
  database = await newDatabase();
  service = await spawnService({ DATABASE_URL: database.url, API_KEYS: 'key' });
});

afterAll(async () => {
  await service.stop();
  await database.drop();
});

const { schemas } = OPENAPI.components;
const operation = (id) => OPERATIONS.find(({ operationId }) => operationId === id);
const bodyOf = ({ requestBody }) => requestBody?.content['application/json'];

/** The document lets a result gain fields. Here it is closed, so that an undocumented one fails. */
const closed = Object.entries(schemas).map(([name, schema]) => [
  name,
  schema.properties ? { ...schema, additionalProperties: false } : schema,
]);
const ajv = addFormats(new Ajv2020({ strict: false, validateSchema: false }));
ajv.addSchema({ ...OPENAPI, components: { schemas: Object.fromEntries(closed) } }, 'openapi');

function faultsIn(value, ...pointer) {
  const steps = pointer.map((step) => encodeURIComponent(String(step).replaceAll('/', '~1')));
  const validate = ajv.getSchema(`openapi#/${steps.join('/')}`);
  if (!validate) return [`${pointer.join(' ')} is not documented`];
  return validate(value) ? [] : validate.errors;
}

function faultsInReply({ method, path }, { status, type, body, text }) {
  if (status === 204) return faultsIn(null, 'paths', path, method, 'responses', status);
  const content = type.endsWith('json') ? body : text;
  return faultsIn(content, 'paths', path, method, 'responses', status, 'content', type, 'schema');
}

/** Calls the service with its API key, and holds every reply to the document. */
const api = new Api();
api.request = (method, url, body, caller) => {
  const called = OPERATIONS.find(
    (candidate) =>
      candidate.method === method.toLowerCase() &&
      RegExp(`^${candidate.path.replaceAll(/{\w+}/g, '[^/]+')}(\\?|$)`).test(url),
  );
  return service.request(method, url, body, { apiKey: 'key', ...caller }).expect((reply) => {
    expect(faultsInReply(called, reply)).toEqual([]);
  });
};

describe('the committed document is the one served (if not: npm run openapi)', () => {
  test('in OpenAPI', async () => {
    expect((await service.get('/openapi.json')).body).toEqual(OPENAPI);
  });

  test('in GraphQL', async () => {
    const { data } = await service.graphql(getIntrospectionQuery({ schemaDescription: true }));
    expect(`${printSchema(buildClientSchema(data))}\n`).toBe(SCHEMA_TEXT);
  });
});

describe('a generator for a typed language', () => {
  /** Every schema within a part of the document, with its path. */
  function* schemasIn(part, path, isSchema = false) {
    if (isSchema) yield [path, part];
    const listsSchemas = /\/(schemas|properties|anyOf|oneOf)$/.test(path) && !isSchema;
    for (const [key, child] of Object.entries(part)) {
      if (typeof child !== 'object' || child === null || (key === 'examples' && !listsSchemas))
        continue;
      yield* schemasIn(
        child,
        `${path}/${key}`,
        listsSchemas || key === 'schema' || key === 'items',
      );
    }
  }

  function isTyped({ type, $ref, anyOf, oneOf, items, properties }) {
    const types = [type].flat();
    if (types.includes('array')) return items !== undefined;
    if (types.includes('object')) return properties !== undefined;
    return (type ?? $ref ?? anyOf?.[0] ?? oneOf?.[0]) !== undefined;
  }

  const untypedIn = (document) =>
    [...schemasIn(document, '')].filter(([, schema]) => !isTyped(schema)).map(([path]) => path);

  test('finds a type for every schema', () => {
    expect(untypedIn(OPENAPI)).toEqual([]);
  });

  test('would not, were one to lose it', () => {
    const document = structuredClone(OPENAPI);
    delete document.components.schemas.Change.properties.from.anyOf;
    expect(untypedIn(document)).toEqual(['/components/schemas/Change/properties/from']);
  });

  test("finds each game's phases listed", () => {
    for (const { properties } of [schemas.ExaltedBattle, schemas.Rewound, schemas.Advice]) {
      expect(properties.phase.enum).toEqual(expect.arrayContaining(['tactics', 'morale']));
    }
  });
});

describe('an example works as it stands', () => {
  const examplesOf = (called) => Object.entries(bodyOf(called)?.examples ?? {});

  async function exampleBattle(id, changes = {}) {
    const [[, { value }]] = examplesOf(operation(id));
    const armies = value.armies.map((army) => ({ ...army, ...changes }));
    return new Table(api, (await api.post(operation(id).path, { ...value, armies })).body);
  }

  /** What the explorer fills in where an operation has no example of its own. */
  function fromFields(called) {
    const { properties = {} } = schemas[bodyOf(called)?.schema.$ref?.split('/').pop()] ?? {};
    const shown = Object.entries(properties).filter(([, { examples }]) => examples);
    return bodyOf(called) && Object.fromEntries(shown.map(([name, it]) => [name, it.examples[0]]));
  }

  function urlOf({ path, parameters = [] }, ids) {
    const shown = parameters.filter(({ schema }) => schema.examples);
    const valuesIn = (place) =>
      Object.fromEntries(
        shown.filter((it) => it.in === place).map(({ name, schema }) => [name, schema.examples[0]]),
      );
    const filled = path.replaceAll(
      /{(\w+)}/g,
      (_, name) => ({ ...ids, ...valuesIn('path') })[name],
    );
    return `${filled}?${new URLSearchParams(valuesIn('query'))}`;
  }

  const STREAMS = ['battleEvents', 'battleUpdates'].map((name) => operation(name));
  const CALLS = OPERATIONS.filter((called) => !STREAMS.includes(called)).flatMap((called) => {
    const own = examplesOf(called).map(([title, { value }]) => [title, value]);
    const bodies = own.length > 0 ? own : [['from its fields', fromFields(called)]];
    return bodies.map(([title, body]) => [called.operationId, title, called, body]);
  });

  test.each(CALLS)('%s: %s', async (_id, _title, called, body) => {
    const game = called.operationId === 'addArmy' ? 'OpenQuest' : 'Exalted';
    const table = called.path.includes('{id}') ? await exampleBattle(`create${game}Battle`) : null;
    if (called.path.includes('{deed}')) {
      await table.referee('POST', '/deeds', { hero: 'jade', text: 'Scouts ahead' }).expect(200);
    }
    const ids = { id: table?.id };
    if (called.path.includes('{webhook}')) {
      const webhook = fromFields(operation('addWebhook'));
      ids.webhook = (await table.referee('POST', '/webhooks', webhook)).body.id;
    }
    const reply = await api.request(called.method, urlOf(called, ids), body);
    expect(reply.body.detail ?? reply.ok).toBe(true);
  });

  /** `b` spends its one success on a red die, and `a` passes in the phases named. */
  async function duelAfter(successes, ...phases) {
    const table = await afterTactics(api, successes, 1);
    await table.order('1/valor/b', { successes: 1 }).expect(200);
    for (const phase of phases) await table.order(`1/${phase}/a`).expect(200);
    return table;
  }

  async function inObjective() {
    const table = await exaltedBattle(api);
    await table.playUntil(({ phase }) => phase === 'objective');
    return table;
  }

  async function inMorale() {
    const table = await awaitingMorale(api);
    await table.referee('PATCH', '/armies/b', { dice: 'server' }).expect(200);
    return table;
  }

  const MOMENTS = [
    ['1/tactics/legion', () => exampleBattle('createExaltedBattle')],
    ['1/valor/a', () => duelAfter(4)],
    ['1/compassion/a', () => duelAfter(4, 'valor', 'conviction')],
    ['1/casualty/a', () => duelAfter(0)],
    ['1/objective/a', inObjective],
    ['1/attack/rome', () => exampleBattle('createOpenQuestBattle')],
    ['1/morale/b', inMorale],
  ];

  test.each(bodyOf(operation('submitOrder')).schema.examples.map((it, index) => [it, index]))(
    'the order %j',
    async (order, index) => {
      const [at, arrange] = MOMENTS[index];
      await (await arrange()).order(at, order).expect(200);
    },
  );

  test("each field's, by its own schema", () => {
    const faults = Object.entries(schemas).flatMap(([name, { properties = {} }]) =>
      Object.entries(properties).flatMap(([field, { examples = [] }]) =>
        examples.flatMap((it) => faultsIn(it, 'components', 'schemas', name, 'properties', field)),
      ),
    );
    expect(faults).toEqual([]);
  });
});

describe('battles in which everything happens', () => {
  let tables;

  beforeAll(async () => {
    const duel = await exaltedBattle(api, { seed: 'everything' });
    const commander = { willpower: 3, virtues: { conviction: 2 } };
    await duel
      .referee('PATCH', '/armies/a', { commander, progress: 6, name: 'Legion' })
      .expect(200);
    await duel.referee('POST', '/tokens', { role: 'gm' }).expect(200);
    await duel.order('1/tactics/a').expect(200);
    await duel.referee('DELETE', '/rounds/1/tactics/a').expect(200);
    await duel.order('1/tactics/a', { channel: 'conviction', designate: 'Hold' }).expect(200);
    await duel.read('/seat', 'a');
    await duel.order('1/valor/a').expect(409);
    await duel.playUntil();
    await duel.referee('POST', '/rewinds', { round: 1, phase: 'objective' }).expect(200);

    const field = await awaitingMorale(api);
    await field
      .referee('PATCH', '/armies/a', { specialForces: ['Cavalry'], canRetreat: false })
      .expect(200);
    await field.order('1/morale/b').expect(422);
    await field.order('1/morale/b', { faces: [90] }).expect(200);

    const saga = await openQuestBattle(api, { seed: 'everything' });
    const commanded = { commander: { tactics: 0, influence: 0, heroPoints: 1 } };
    for (const [method, suffix, body] of [
      ['POST', '/armies', openQuestArmy('c', { side: 'a', ...commanded })],
      ['POST', '/heroes', { key: 'owl', army: 'c' }],
      ['POST', '/deeds', { hero: 'owl', text: 'Scouts' }],
      ['DELETE', '/deeds/4'],
      ['POST', '/deeds', { hero: 'owl', text: 'Duels', check: { skill: 50 } }],
      ['PUT', '/deeds/6/ruling', { granted: false }],
      ['POST', '/deeds', { hero: 'owl', text: 'Feints' }],
      ['PUT', '/rounds/1/attack/a'],
      ['PUT', '/rounds/1/attack/b', { target: 'a' }],
      ['PUT', '/rounds/1/attack/c', { reroll: true }],
      ['POST', '/rewinds', { round: 1, phase: 'attack' }],
      ['POST', '/heroes', { key: 'fox', army: 'a' }],
      ['POST', '/heroes', { key: 'elk', army: 'a' }],
      ['DELETE', '/heroes/elk'],
      ['POST', '/deeds', { hero: 'fox', text: 'Steals in', check: { skill: 50 } }],
      ['POST', '/notes', { text: 'Rain' }],
      ['POST', '/sequel', { armies: [openQuestArmy('a'), openQuestArmy('d')] }],
    ]) {
      expect((await saga.referee(method, suffix, body)).body.detail).toBeUndefined();
    }

    const party = await openQuestBattle(api, { seed: 'everything', stakes: 'perilous' });
    for (const [method, suffix, body] of [
      ['POST', '/heroes', { key: 'owl', army: 'a' }],
      ['PATCH', '/armies/a', { doctrine: 'balanced' }],
      ['PATCH', '/heroes/owl', { name: 'Owl' }],
      ['POST', '/deeds', { hero: 'owl', text: 'Duels', check: { skill: 1 } }],
      ['PUT', '/rounds/1/ready', { hero: 'owl' }],
    ]) {
      expect((await party.referee(method, suffix, body)).body.detail).toBeUndefined();
    }

    const late = await openQuestBattle(api);
    await late.referee('PUT', '/turn-limit', { seconds: 2 }).expect(200);
    const { body: waiting } = await late.order('1/attack/a').expect(200);
    await until(async () => (await late.read()).version > waiting.version);
    await late.referee('PUT', '/turn-limit', { seconds: 3600 }).expect(200);
    tables = [duel, field, saga, party, late];
  });

  test('have an event of each documented type, each true to its schema', async () => {
    const events = (await Promise.all(tables.map((table) => table.events()))).flat();
    expect(new Set(events.map(({ type }) => type))).toEqual(
      new Set(Object.keys(schemas.Event.discriminator.mapping)),
    );
  });

  test('are the same in GraphQL, with every field selected', async () => {
    for (const table of tables) {
      const ask = async (name, variables) => {
        const field = rootField(name);
        const { data, errors } = await service.graphql(
          operationOn(field),
          variables,
          table.as('a'),
        );
        expect(errors).toBeUndefined();
        return fromGraphql(data[name], field.type);
      };
      const { battle, events } = await table.read('/export');

      expect(await ask('battle', { id: table.id })).toEqual(battle);
      expect((await ask('events', { battleId: table.id })).nodes).toEqual(events);
    }
  });

  test('would fail these checks with one field more', () => {
    const battle = { ...tables[0].created, secret: 1 };
    expect(faultsIn(battle, 'components', 'schemas', 'Battle')).toContainEqual(
      expect.objectContaining({ params: { additionalProperty: 'secret' } }),
    );
  });
});
