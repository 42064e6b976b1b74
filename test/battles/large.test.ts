import { once } from 'node:events';
import { afterEach, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { built } from '../support/built.js';
import { range } from '../support/rules.js';
import { useService } from '../support/service.js';

const { BattleStore } = await built('storage/battle-store.js');
const { Workers } = await built('workers/workers.js');

const service = useService({ API_KEYS: 'lister,other' });
const CALLER = { apiKey: 'other' };
const MIB = 2 ** 20;

afterEach(() => jest.restoreAllMocks());

const aliases = (count, field) =>
  range(1, count)
    .map((index) => `f${index}: ${field}`)
    .join(' ');

/** About 75 KB of armies, which can neither win nor leave. */
const hosts = (doctrine = undefined) => ({
  houseRules: { bothFail: 'indecisive', cornered: 'fights_on' },
  armies: range(1, 32).map((army) =>
    openQuestArmy(`army${army}`, {
      doctrine,
      strength: 100_000_000,
      fortifications: true,
      canRetreat: false,
      commander: { tactics: 0, influence: 500 },
      specialForces: range(1, 20).map((force) => `${force} `.padEnd(100, 'x')),
    }),
  ),
});

/** With no objective, they fight for all 200 rounds. */
const titans = (doctrine, name = undefined) => ({
  armies: ['a', 'b'].map((key) =>
    exaltedArmy(key, { doctrine, name, strength: 100_000_000, bonusDice: 50, objective: null }),
  ),
});

describe('doctrines alone', () => {
  test('are stopped before they fill a battle, and nothing is stored', async () => {
    const create = jest.spyOn(service.app.get(BattleStore), 'create');
    const { body } = await service
      .post('/v1/openquest/battles', hosts('balanced'), CALLER)
      .expect(409);

    expect(body).toMatchObject({
      code: 'battle_full',
      detail: expect.stringContaining('forecast'),
    });
    expect(create).not.toHaveBeenCalled();
  });
});

describe('a caller that hangs up', () => {
  /** Resolves once the pool has the job, which the caller has then left. */
  function abandon(method, path, body) {
    const pool = service.app.get(Workers);
    const caller = new AbortController();
    return new Promise((resolve) => {
      jest.spyOn(pool, 'run').mockImplementationOnce((...terms) => {
        const { signal } = terms.at(-2);
        caller.abort();
        const work = once(signal, 'abort').then(() => Workers.prototype.run.apply(pool, terms));
        work.then(
          () => resolve('finished'),
          ({ message }) => resolve(message),
        );
        return work;
      });
      fetch(service.url + path, {
        method,
        headers: { 'content-type': 'application/json', 'x-api-key': CALLER.apiKey },
        body: JSON.stringify(body),
        signal: caller.signal,
      }).catch(() => null);
    });
  }

  test('gets no battle, nor do its later aliases', async () => {
    const create = jest.spyOn(service.app.get(BattleStore), 'create');
    const field = 'createExaltedBattle(input: $input) { battle { id } }';
    const query = `mutation ($input: ExaltedBattleInput!) { ${aliases(20, field)} }`;
    const body = { query, variables: { input: titans('MASTER') } };

    expect(await abandon('POST', '/graphql', body)).toMatch(/hung up/);
    await service.get('/health/ready').expect(200);
    expect(service.app.get(Workers).run).toHaveBeenCalledTimes(1);
    expect(create).not.toHaveBeenCalled();
  });

  test('leaves a battle as it was, if its order was waiting on a doctrine', async () => {
    const armies = [exaltedArmy('a'), exaltedArmy('b', { doctrine: 'master' })];
    const table = await exaltedBattle(service, { armies, seed: 'left' }, CALLER);

    expect(await abandon('PUT', `${table.path}/rounds/1/tactics/a`, {})).toMatch(/hung up/);
    expect(await table.read()).toEqual(table.created);
  });
});

describe('large battles', () => {
  const LISTER = { apiKey: 'lister' };
  const ids = [];

  beforeAll(async () => {
    while (ids.length < 20) ids.unshift((await openQuestBattle(service, hosts(), LISTER)).id);
  });

  test('are listed in shorter pages, which miss none', async () => {
    const { body: first, text } = await service.get('/v1/battles?limit=1000', LISTER).expect(200);
    const { body: second } = await service.get(`/v1/battles?after=${first.nextAfter}`, LISTER);

    expect(text.length).toBeLessThan(1.5 * MIB);
    expect([first.hasMore, second.hasMore]).toEqual([true, false]);
    expect([...first.battles, ...second.battles].map(({ id }) => id)).toEqual(ids);
  });

  const battles = (fields) =>
    `{ ${aliases(50, `battle(id: "${ids[0]}") { armies { ... on OpenQuestArmy { ${fields} } } }`)} }`;

  test('come whole and in order through many aliases', async () => {
    const { data } = await service.graphql(battles('key specialForces'), {}, LISTER);
    const armies = hosts().armies.map(({ key, specialForces }) => ({ key, specialForces }));
    expect(Object.values(data)).toEqual(Array(50).fill({ armies }));
  });

  test('are refused past the size of an answer, which holds up no later one', async () => {
    const query = battles(aliases(6, 'specialForces'));
    for (let again = 0; again < 3; again++) {
      const { body } = await service.post('/graphql', { query }, LISTER).expect(400);
      expect(body.errors).toMatchObject([
        { message: expect.stringContaining('16 MiB'), extensions: { code: 'invalid_input' } },
      ]);
    }
  });
});

describe('a long log', () => {
  let table;

  beforeAll(async () => {
    table = await exaltedBattle(service, titans('compassion', '🐉'.repeat(100)), CALLER);
  });

  test('comes in shorter pages, which add up to its export', async () => {
    const pages = [{ events: [], nextAfter: 0, hasMore: true }];
    while (pages.at(-1).hasMore) {
      pages.push(await table.read(`/events?limit=1000&after=${pages.at(-1).nextAfter}`));
    }
    const { events, battle } = await table.read('/export');

    expect(pages[1].events.length).toBeLessThan(1000);
    expect(Buffer.byteLength(JSON.stringify(pages[1]))).toBeLessThan(1.1 * MIB);
    expect(events).toHaveLength(battle.version);
    expect(JSON.stringify(pages.flatMap((page) => page.events))).toBe(JSON.stringify(events));
  });

  test('is reported with each round once', async () => {
    const { text } = await service.get(`${table.path}/report`, table.as('spectator')).expect(200);
    expect(text.match(/(?<=\n\n## Round )\d+(?=\n\n- )/g).map(Number)).toEqual(range(1, 200));
  });

  test('that is deleted in mid-export cuts the connection', async () => {
    const store = service.app.get(BattleStore);
    const read = store.events.bind(store);
    jest
      .spyOn(store, 'events')
      .mockImplementationOnce(read)
      .mockImplementationOnce(async (...page) => {
        await table.referee('DELETE', '').expect(204);
        return read(...page);
      });
    const headers = { 'x-api-key': CALLER.apiKey };
    const text = fetch(`${service.url}${table.path}/export`, { headers }).then((reply) =>
      reply.text(),
    );
    await expect(text).rejects.toMatchObject({ name: 'TypeError' });
  });
});
