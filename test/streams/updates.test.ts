import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { startPgBouncer } from '../../bench/support/pgbouncer.js';
import { exaltedBattle } from '../support/battles.js';
import { built } from '../support/built.js';
import { newPostgres, POSTGRES_URL } from '../support/database.js';
import { withFakeIntervals } from '../support/intervals.js';
import { range } from '../support/rules.js';
import { Service, useService } from '../support/service.js';
import { closeStreams, UPDATE_TRANSPORTS } from '../support/streams.js';

const { PIECE } = await built('engine/paging.js');
const { Nudges } = await built('battles/feed/nudges.js');
const { BattleStore } = await built('storage/battle-store.js');

const apiKey = 'a-long-enough-secret';
const service = useService({ API_KEYS: apiKey });
const create = (setup) => exaltedBattle(service, setup, { apiKey });

afterEach(() => {
  closeStreams();
  jest.restoreAllMocks();
});

const atVersion = (version) => (update) => update.battle.version === version;
const withBonus = (dice) => (update) => update.seat.sealedOrder?.bonusDice === dice;

describe.each(UPDATE_TRANSPORTS)('updates over %s', (_transport, watchBy) => {
  async function watch(table, caller, api = service) {
    const reader = await watchBy(api, table.id, caller);
    await reader.find(() => true);
    return reader;
  }

  /** Army `a` seals an order and changes it, and then a note is added. `api` serves the readers. */
  async function changeOfMind(table, api) {
    const [own, other] = [
      await watch(table, table.as('a'), api),
      await watch(table, table.as('b'), api),
    ];
    for (const bonusDice of [1, 2]) {
      await table.order('1/tactics/a', { bonusDice }).expect(200);
      await Promise.all([own.find(withBonus(bonusDice)), other.find(atVersion(2))]);
    }
    await table.referee('POST', '/notes', { text: 'Dusk' }).expect(200);
    await Promise.all([own.find(atVersion(3)), other.find(atVersion(3))]);

    const seqs = ({ updates }) => updates.map(({ events }) => events.map(({ seq }) => seq));
    expect(seqs(own)).toEqual([[], [2], [], [3]]);
    expect(seqs(other)).toEqual([[], [2], [3]]);
  }

  test('come at once, then for each command that the seat can see', async () => {
    await changeOfMind(await create(), service);
  });

  (POSTGRES_URL ? test : test.skip).each(['directly', 'through a pooler'])(
    'do so from another process that reaches PostgreSQL %s',
    async (way) => {
      const store = await newPostgres();
      const pooler =
        way !== 'directly' && (await startPgBouncer(store.url, { pool_mode: 'transaction' }));
      const serve = () => new Service().start({ DATABASE_URL: (pooler || store).url });
      // With intervals stopped there is no slow poll to move the readers.
      await withFakeIntervals(async () => {
        const [here, there] = [await serve(), await serve()];
        try {
          await changeOfMind(await exaltedBattle(there), here);
        } finally {
          closeStreams();
          for (const running of [here, there, pooler]) await running.stop?.();
          await store.drop();
        }
      });
    },
  );

  test('joined while orders flow, have no gap or repeat and never run ahead of their battle', async () => {
    const table = await create({ seed: 'resumed' });
    const opening = [];
    const { version } = await table.playUntil((battle) => {
      const after = battle.version - 1;
      opening.push(watch(table, table.as('a', { after })).then((reader) => [after, reader]));
      return battle.version > 30;
    });

    for (const [after, reader] of await Promise.all(opening)) {
      await reader.find(({ events }) => events.at(-1)?.seq === version);
      expect(reader.logged()).toEqual(range(after + 1, version));
      const ahead = ({ battle, events }) => events.some(({ seq }) => seq > battle.version);
      expect(reader.updates.filter(ahead)).toEqual([]);
    }
  });

  test('leave to the next one the events of a command that comes between two reads', async () => {
    const table = await create();
    const store = service.app.get(BattleStore);
    const read = store.logPage.bind(store);
    jest.spyOn(store, 'logPage').mockImplementationOnce(async (...page) => {
      await table.order('1/tactics/a').expect(200);
      return read(...page);
    });
    const reader = await watch(table, table.as('b', { after: 0 }));
    await reader.find(atVersion(2));

    expect(reader.updates).toMatchObject([
      { battle: { version: 1 }, events: [{ seq: 1 }] },
      { battle: { version: 2 }, events: [{ seq: 2 }] },
    ]);
  });

  test('bring a backlog a page at a time, also to an API key', async () => {
    const table = await create({ seed: 'resumed' });
    const { version } = await table.playUntil((battle) => battle.version > PIECE.count);
    const reader = await watch(table, { apiKey, after: 0 });
    await reader.find(({ events }) => events.at(-1).seq === version);

    expect(reader.updates.map(({ battle, events }) => [battle.version, events.length])).toEqual([
      [version, PIECE.count],
      [version, version - PIECE.count],
    ]);
  });

  test('are read once for all who hold one token', async () => {
    const table = await create();
    const readers = await Promise.all(range(1, 5).map(() => watch(table, table.as('spectator'))));
    const store = service.app.get(BattleStore);
    const [loads, pages] = [jest.spyOn(store, 'load'), jest.spyOn(store, 'logPage')];
    await table.order('1/tactics/a').expect(200);
    for (const reader of readers) await reader.find(atVersion(2));

    // One load is the order's own.
    expect([loads.mock.calls.length, pages.mock.calls.length]).toEqual([2, 1]);
  });

  test('end with nothing more for a revoked token, though that nudge is lost', async () => {
    const table = await create();
    const reader = await watch(table, table.as('a'));
    jest.spyOn(service.app.get(Nudges), 'publish').mockReturnValueOnce(undefined);
    const { body } = await table.referee('POST', '/tokens', { role: 'army', army: 'a' });
    await table.order('1/tactics/a', {}, body).expect(200);

    expect(await reader.end()).toMatchObject({ updates: [{ events: [] }], refusal: null });
    const again = await watchBy(service, table.id, table.as('a'));
    expect((await again.end()).refusal.code).toBe('unauthenticated');
  });

  test('end when the battle is deleted', async () => {
    const table = await create();
    const reader = await watch(table, table.as('gm'));
    await table.referee('DELETE', '').expect(204);

    expect(await reader.end()).toMatchObject({ updates: [{ events: [] }], refusal: null });
  });
});

test("in GraphQL, an update's battle has the subscriber's seat", async () => {
  const table = await create();
  await table.order('1/tactics/a', { bonusDice: 2 }).expect(200);
  const query = `subscription ($id: ID!, $token: String) {
    battleUpdates(id: $id, token: $token) {
      battle { seat { army sealedOrder { ... on TacticsOrder { bonusDice } } } }
    }
  }`;
  const [, [, watchBy]] = UPDATE_TRANSPORTS;
  const reader = await watchBy(service, table.id, table.as('a', { query }));

  expect((await reader.find(() => true)).battle.seat).toEqual({
    army: 'a',
    sealedOrder: { bonusDice: 2 },
  });
});

test('an EventSource resumes from the id of its last update', async () => {
  const [[, watchBy]] = UPDATE_TRANSPORTS;
  const table = await create();
  const first = await watchBy(service, table.id, table.as('a'));
  await first.find(() => true);
  first.close();
  await table.order('1/tactics/b').expect(200);
  const headers = { 'last-event-id': first.ids[0] };
  const second = await watchBy(service, table.id, table.as('a', { after: 0, headers }));

  expect(await second.find(() => true)).toMatchObject({ events: [{ seq: 2 }] });
});
