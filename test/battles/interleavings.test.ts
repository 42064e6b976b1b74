import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle } from '../support/battles.js';
import { built } from '../support/built.js';
import { range } from '../support/rules.js';
import { Service, useService } from '../support/service.js';
import { until } from '../support/until.js';

const { Hosts } = await built('battles/hosts.js');
const { Workers } = await built('workers/workers.js');
const { BattleStore } = await built('storage/battle-store.js');

/** A second process on the same database. Within one, a battle's commands never overlap. */
const second = new Service();
afterAll(() => second.stop());
const service = useService();
beforeAll(() => second.start({ DATABASE_URL: service.databaseUrl }));

afterEach(() => jest.restoreAllMocks());

const elsewhere = (table) => Object.assign(Object.create(table), { api: second });

/** Lets another request run to its end just before the service next takes this step. */
function justBefore(provider, method, interlude, times = 1) {
  const target = service.app.get(provider);
  const step = target[method].bind(target);
  let left = times;
  return jest.spyOn(target, method).mockImplementation(async (...args) => {
    if (left-- > 0) await interlude();
    return step(...args);
  });
}

describe('while a doctrine thinks over an order', () => {
  const againstDoctrine = () =>
    exaltedBattle(service, {
      armies: [
        exaltedArmy('a', { bonusDice: 20 }),
        exaltedArmy('b', { doctrine: 'balanced', bonusDice: 20 }),
      ],
      seed: 'interleavings',
    });
  const replace = (table, seat) => elsewhere(table).referee('POST', '/tokens', seat).expect(200);

  test('replacing its token refuses the order', async () => {
    const table = await againstDoctrine();
    justBefore(Workers, 'run', () => replace(table, { role: 'army', army: 'a' }));

    const { body } = await table.order('1/tactics/a').expect(401);

    expect(body.code).toBe('unauthenticated');
    expect((await table.events()).map(({ type }) => type)).toEqual([
      'battle_started',
      'token_replaced',
    ]);
  });

  test("replacing another seat's token does not", async () => {
    const table = await againstDoctrine();
    justBefore(Workers, 'run', () => replace(table, { role: 'spectator' }));

    expect((await table.order('1/tactics/a').expect(200)).body.phase).toBe('valor');
  });

  test('its orders are kept through notes, and the third try takes the lock', async () => {
    const table = await againstDoctrine();
    const note = () => elsewhere(table).act('a', 'POST', '/notes', { text: 'Wait' }).expect(200);
    const thoughts = jest.spyOn(service.app.get(Workers), 'run');
    const locks = jest.spyOn(service.app.get(BattleStore), 'locked');
    justBefore(BattleStore, 'save', note, Infinity);

    expect((await table.order('1/tactics/a').expect(200)).body.phase).toBe('valor');

    expect([thoughts.mock.calls.length, locks.mock.calls.length]).toEqual([1, 1]);
    const types = (await table.events()).map(({ type }) => type);
    expect(types.slice(1, 4)).toEqual(['note_added', 'note_added', 'order_sealed']);
  });
});

describe('a token that is replaced after it admitted a command', () => {
  async function supersede(table) {
    const { body } = await table.referee('POST', '/tokens', { role: 'gm' }).expect(200);
    table.tokens.gm = body.token;
    await table.read('', 'gm');
  }

  test.each([
    ['gives no order', 'PUT', '/rounds/1/tactics/a', {}],
    ['makes no ruling', 'PUT', '/outcome', { winner: 'a' }],
    ['replaces no token', 'POST', '/tokens', { role: 'spectator' }],
    ['deletes nothing', 'DELETE', '', undefined],
  ])('%s', async (_name, method, suffix, body) => {
    const table = await exaltedBattle(service);
    justBefore(BattleStore, 'save', () => supersede(elsewhere(table)));

    await table.referee(method, suffix, body).expect(401);

    expect((await table.events()).map(({ type }) => type)).toEqual([
      'battle_started',
      'token_replaced',
    ]);
  });
});

test("a game master's new token that is displaced as it is first used locks nobody out", async () => {
  const table = await exaltedBattle(service);
  const issue = async () =>
    (await elsewhere(table).referee('POST', '/tokens', { role: 'gm' })).body;
  const displaced = await issue();
  justBefore(BattleStore, 'save', issue);

  await service.get(table.path, displaced).expect(401);

  await service.get(table.path, table.as('gm')).expect(200);
});

test("a slow first use of a game master's new token spares the one issued after it", async () => {
  const table = await exaltedBattle(service);
  const issue = async (caller) =>
    (await elsewhere(table).referee('POST', '/tokens', { role: 'gm' }, caller)).body;
  const first = await issue();
  let next;
  justBefore(BattleStore, 'save', async () => (next = await issue(first)));

  await service.get(table.path, first).expect(200);

  await service.get(table.path, next).expect(200);
  await service.get(table.path, first).expect(401);
});

test('battles(refs) gives null for a battle that is deleted as it is read', async () => {
  const [deleted, kept] = [await exaltedBattle(service), await exaltedBattle(service)];
  const refs = [deleted, kept].map(({ id, tokens }) => ({ id, token: tokens.a }));
  const store = service.app.get(BattleStore);
  const load = store.load.bind(store);
  jest.spyOn(store, 'load').mockImplementation(async (id, ...rest) => {
    if (id === deleted.id) await elsewhere(deleted).referee('DELETE', '').expect(204);
    return load(id, ...rest);
  });

  const query = 'query ($refs: [BattleRef!]!) { battles(refs: $refs) { id } }';

  expect(await service.graphql(query, { refs })).toEqual({
    data: { battles: [null, { id: kept.id }] },
  });
});

describe.each([
  ['the same process', (table) => table],
  ['another', elsewhere],
])('a seat that sends empty plans to %s without a pause', (_where, reach) => {
  async function whileFlooded(table, play) {
    let stopped = false;
    const flood = range(1, 8).map(async () => {
      for (let sent = 0; !stopped && sent < 5000; sent++) {
        await reach(table).act('a', 'PUT', '/armies/a/plan', {}).expect(200);
      }
      return stopped;
    });
    await play().finally(() => (stopped = true));
    expect(await Promise.all(flood)).toEqual(Array(8).fill(true));
  }

  test('holds off no deadline', async () => {
    const table = await exaltedBattle(service, { turnLimit: { seconds: 2, doctrine: 'master' } });
    await table.order('1/tactics/a').expect(200);
    await whileFlooded(table, () =>
      until(async () => (await table.events()).some(({ type }) => type === 'timed_out')),
    );
  });

  test('holds off no order that a doctrine must answer', async () => {
    const table = await exaltedBattle(service, { seed: 'flood' });
    await table.order('1/tactics/a').expect(200);
    await whileFlooded(table, async () => {
      await table.referee('PATCH', '/armies/b', { doctrine: 'master' }).expect(200);
    });
  });
});

test.each([
  ['reads', 'load', (table) => service.get(table.path, table.as('gm')).expect(200)],
  ['new battles', 'create', () => exaltedBattle(service)],
])("a caller's flood of %s uses the store four at a time", async (_what, method, send) => {
  const table = await exaltedBattle(service);
  const requests = jest.spyOn(service.app.get(Hosts), 'for');
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const atStore = justBefore(BattleStore, method, () => held, 4);
  const flood = Promise.all(range(1, 12).map(() => send(table)));
  await until(() => requests.mock.calls.length === 12);
  await nextTurn();

  expect(atStore).toHaveBeenCalledTimes(4);
  await table.order('1/tactics/a').expect(200);
  release();
  await flood;
});
