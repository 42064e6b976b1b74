import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, jest, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { bothApis, refusal } from '../support/both-apis.js';
import { built } from '../support/built.js';
import { newDatabase, restoreRelease } from '../support/database.js';
import { Service, useService } from '../support/service.js';
import { onTableDice } from '../support/situations.js';
import { until } from '../support/until.js';

const { MAX_BATTLE_BYTES } = await built('engine/room.js');
const { Timeouts } = await built('battles/schedule/timeouts.js');
const { Config } = await built('platform/config.js');
const { Database } = await built('storage/database.js');

const service = useService();

const DAY = 86_400;
const SOON = { turnLimit: { seconds: 2 } };

const timeoutsOf = async (table) =>
  (await table.events()).filter(({ type }) => type === 'timed_out');
const timeoutIn = (table) => until(async () => (await timeoutsOf(table))[0]);
const later = (time, seconds) => new Date(Date.parse(time) + seconds * 1000).toISOString();
const queryOf = ({ app }, work) => app.get(Database).transaction((db) => work(db).execute());

/** Runs `work` with a way to start services on one new database. */
async function onOneDatabase(work) {
  const database = await newDatabase();
  const services = [];
  async function start(environment) {
    services.push(await new Service().start({ ...environment, DATABASE_URL: database.url }));
    return services.at(-1);
  }
  try {
    await work(start, database.url);
  } finally {
    await Promise.all(services.map((started) => started.stop()));
    await database.drop();
  }
}

describe.each(bothApis(service))('a turn limit in %s', (_name, api) => {
  test('is set, logged and removed, and outlasts a rewind', async () => {
    const table = await exaltedBattle(api);
    expect(table.created).toMatchObject({ turnLimit: null, deadline: null, expiresAt: null });
    await table.order('1/tactics/a').expect(200);

    const turnLimit = { seconds: DAY, doctrine: 'master' };
    const { body: limited } = await table.referee('PUT', '/turn-limit', turnLimit).expect(200);
    expect(limited).toMatchObject({ turnLimit, deadline: later(limited.updatedAt, DAY) });
    expect((await table.referee('PUT', '/turn-limit', turnLimit)).body).toEqual(limited);
    expect((await table.order('1/tactics/a', { bonusDice: 1 })).body).toEqual(limited);

    const rewound = await table.referee('POST', '/rewinds', { round: 1, phase: 'tactics' });
    expect(rewound.body).toMatchObject({ turnLimit, deadline: null });
    expect((await table.api.get(`${table.path}/report`, table.as('a'))).text).toContain('1 day');
    const { body: again } = await table.order('1/tactics/b').expect(200);
    expect(again.deadline).toBe(later(again.updatedAt, DAY));

    const removed = await table.referee('DELETE', '/turn-limit').expect(200);
    expect(removed.body).toMatchObject({ turnLimit: null, deadline: null });
    const logged = (await table.events()).filter(({ type }) => type === 'turn_limit_changed');
    expect(logged).toMatchObject([{ turnLimit }, { turnLimit: null }]);
  });

  test('comes with a setup, and goes on to the sequel', async () => {
    const table = await openQuestBattle(api, { turnLimit: { seconds: DAY } });
    const turnLimit = { seconds: DAY, doctrine: 'balanced' };
    expect(table.created).toMatchObject({ turnLimit, deadline: null, version: 1 });

    const sequel = await table.read('/sequel');
    expect((await openQuestBattle(api, sequel)).created.turnLimit).toEqual(turnLimit);
    await service.post('/v1/openquest/forecasts', { ...sequel, trials: 1 }).expect(200);
  });

  test.each([
    ['seconds', { seconds: 1 }],
    ['seconds', { seconds: 30 * DAY + 1 }],
    ['doctrine', { seconds: DAY, doctrine: 'valor' }],
  ])('is refused for its %s: %j', async (field, turnLimit) => {
    const table = await openQuestBattle(api);
    const setup = { armies: onTableDice(openQuestArmy), turnLimit };

    expect(await table.referee('PUT', '/turn-limit', turnLimit)).toMatchObject(
      refusal('invalid_input', field),
    );
    for (const path of ['/v1/openquest/battles', '/v1/openquest/forecasts']) {
      expect(await api.post(path, setup)).toMatchObject(
        refusal('invalid_input', `turnLimit.${field}`),
      );
    }
  });
});

describe('a deadline', () => {
  test.concurrent('gives the awaited order and no other, and then the battle waits', async () => {
    const armies = [exaltedArmy('a'), exaltedArmy('b', { dice: 'table' })];
    const table = await exaltedBattle(service, { armies, seed: 'late', ...SOON });
    const { deadline } = (await table.order('1/tactics/a').expect(200)).body;

    expect((await timeoutIn(table)).at >= deadline).toBe(true);
    expect((await table.events()).slice(2)).toMatchObject([
      { type: 'timed_out', army: 'b', phase: 'tactics', doctrine: 'balanced' },
      { type: 'tactics_rolled', army: 'a' },
      { type: 'tactics_rolled', army: 'b', dice: 'server' },
    ]);
    expect(await table.read()).toMatchObject({
      deadline: null,
      awaiting: [{ army: 'a' }, { army: 'b' }],
      armies: [{}, { dice: 'table', doctrine: null }],
    });
    expect(await table.order('1/tactics/b', { faces: [1, 1, 1, 1, 1, 1] })).toMatchObject(
      refusal('phase_closed'),
    );
  });

  test.concurrent('is never set in a solo battle', async () => {
    const armies = [exaltedArmy('a'), exaltedArmy('b', { doctrine: 'balanced' })];
    const table = await exaltedBattle(service, { armies, ...SOON });
    expect([table.created, (await table.order('1/tactics/a')).body]).toMatchObject([
      { deadline: null },
      { deadline: null },
    ]);
  });

  test.concurrent(
    'is followed by the orders of armies that have a doctrine of their own',
    async () => {
      const armies = [
        openQuestArmy('a'),
        openQuestArmy('b'),
        openQuestArmy('c', { doctrine: 'master' }),
      ];
      const table = await openQuestBattle(service, {
        armies,
        houseRules: { preset: 'pitched' },
        ...SOON,
      });
      await table.order('1/attack/a', { target: 'b' }).expect(200);

      expect(await timeoutIn(table)).toMatchObject({ army: 'b' });
      expect(await table.read()).toMatchObject({
        round: 2,
        awaiting: [{ army: 'a' }, { army: 'b' }],
      });
    },
  );

  test.concurrent('passes once in a full battle, and is not tried again', async () => {
    const table = await exaltedBattle(service, SOON);
    const { body: before } = await table.order('1/tactics/a').expect(200);
    await queryOf(service, (db) =>
      db
        .updateTable('warcouncil_battles')
        .set({ log_bytes: MAX_BATTLE_BYTES })
        .where('id', '=', table.id),
    );
    const perform = jest.spyOn(service.app.get(Timeouts), 'perform');
    const tries = () => perform.mock.calls.filter(([id]) => id === table.id).length;
    await until(tries);
    await until(async () => {
      const due = await service.app.get(Timeouts).due(Date.now(), 100);
      return due.every(({ id }) => id !== table.id);
    });

    expect(tries()).toBeLessThanOrEqual(2);
    expect(await table.read()).toEqual(before);
  });

  test('that passed while nothing ran is met once, by two services that start together', () =>
    onOneDatabase(async (start) => {
      const first = await start();
      const tables = await Promise.all(
        Array.from({ length: 12 }, () => exaltedBattle(first, SOON)),
      );
      await Promise.all(tables.map((table) => table.order('1/tactics/a').expect(200)));
      await first.stop();
      first.app = undefined;
      await sleep(2000);

      const services = await Promise.all([start(), start()]);
      for (const table of tables) table.api = services[0];
      await Promise.all(tables.map(timeoutIn));
      for (const table of tables) expect(await timeoutsOf(table)).toHaveLength(1);
      expect(services.flatMap(({ logs }) => logs).join()).not.toContain('chore failed');
    }));
});

describe('with KEEP_DAYS', () => {
  const idsIn = async (kept) =>
    (await queryOf(kept, (db) => db.selectFrom('warcouncil_battles').select('id'))).map(
      ({ id }) => id,
    );

  /** Moves all that a battle has stored of time two days back. */
  async function age(kept, { id }) {
    const [row] = await queryOf(kept, (db) =>
      db.selectFrom('warcouncil_battles').selectAll().where('id', '=', id),
    );
    const record = JSON.parse(row.record);
    record.updatedAt = later(record.updatedAt, -2 * DAY);
    const aged = { record: JSON.stringify(record), used_at: row.used_at - 2 * DAY * 1000 };
    await queryOf(kept, (db) =>
      db.updateTable('warcouncil_battles').set(aged).where('id', '=', id),
    );
  }

  test('a battle goes unless it has had a command, seen or unseen, and so do those of 1.0.0', () =>
    onOneDatabase(async (start, url) => {
      await restoreRelease('1.0.0', url);
      const forGood = await start();
      const released = await idsIn(forGood);
      const tables = [];
      for (let count = 0; count < 3; count++) tables.push(await exaltedBattle(forGood));
      for (const table of tables) await table.order('1/tactics/a').expect(200);
      for (const id of [...released, ...tables.map((table) => table.id)])
        await age(forGood, { id });

      const [idle, played, changed] = tables;
      const { updatedAt } = await changed.read();
      await played.order('1/tactics/b').expect(200);
      await changed.order('1/tactics/a', { bonusDice: 1 }).expect(200);
      const kept = await start({ KEEP_DAYS: '1.5' });
      for (const table of tables) table.api = kept;
      await until(async () => (await idsIn(kept)).length <= 2);

      expect(released.length).toBeGreaterThan(0);
      expect(await kept.get(idle.path, idle.as('a'))).toMatchObject(refusal('not_found'));
      const view = await played.read();
      expect(view.expiresAt).toBe(later(view.updatedAt, 1.5 * DAY));
      expect(await changed.read()).toMatchObject({
        updatedAt,
        expiresAt: later(updatedAt, 1.5 * DAY),
      });
    }));

  test('a battle of 1.0.0 counts from its last event', () =>
    onOneDatabase(async (start, url) => {
      await restoreRelease('1.0.0', url);
      const kept = await start({ KEEP_DAYS: '10000' });
      const rows = () => queryOf(kept, (db) => db.selectFrom('warcouncil_battles').selectAll());
      await until(async () => (await rows()).every(({ used_at }) => used_at > 0));

      expect((await rows()).length).toBeGreaterThan(0);
      for (const { used_at, record } of await rows()) {
        expect(used_at).toBe(Date.parse(JSON.parse(record).updatedAt));
      }
    }));
});

test.each([
  ['KEEP_DAYS', '0'],
  ['KEEP_DAYS', '30d'],
  ['WEBHOOKS', 'maybe'],
  ['WEBHOOK_ALLOW', 'app.test'],
  ['PUBLIC_URL', 'war.test'],
  ['PUBLIC_URL', 'https://war.test/#/join/a/token'],
])('%s=%s stops the start', (name, value) => {
  expect(() => new Config({ [name]: value })).toThrow(name);
});
