import { randomUUID } from 'node:crypto';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import pg from 'pg';
import { exaltedArmy, exaltedBattle } from '../support/battles.js';
import { built, outside } from '../support/built.js';
import { newPostgres, POSTGRES_URL } from '../support/database.js';
import { range } from '../support/rules.js';
import { Service } from '../support/service.js';
import { TcpProxy } from '../support/tcp-proxy.js';
import { until } from '../support/until.js';

const { sql } = await outside.import('kysely');
const { default: outsidePg } = await outside.import('pg');
const { Database } = await built('storage/database.js');

(POSTGRES_URL ? describe : describe.skip)('on PostgreSQL', () => {
  let store, proxy, database, outsider;

  beforeEach(async () => {
    store = await newPostgres();
    proxy = await new TcpProxy().start(store.url);
    database = await Database.open(proxy.url, 'DATABASE_URL');
    outsider = new pg.Client(store.url);
    await outsider.connect();
  });

  afterEach(async () => {
    await Promise.all([database.close(), outsider.end()]);
    await proxy.stop();
    await store.drop();
  });

  const rows = async (text) => (await outsider.query(text)).rows;

  describe('a transaction', () => {
    beforeEach(() => outsider.query('create table notes (text text primary key)'));

    const write = (db, text) => db.insertInto('notes').values({ text }).execute();
    const read = (db) => db.selectFrom('notes').select('text').orderBy('text').execute();
    const committed = () => rows('select text from notes order by text');

    test('in which a write fails is undone whole', async () => {
      const failing = database.transaction(async (db) => {
        for (const text of ['a', 'a', 'b']) await write(db, text);
      });

      await expect(failing).rejects.toMatchObject({ constraint: 'notes_pkey' });
      await database.transaction(async (db) => {
        await write(db, 'later');
        await read(db);
      });
      expect(await committed()).toEqual([{ text: 'later' }]);
    });

    test('that gives up is undone', async () => {
      const refusal = new Error('refused');
      const failing = database.transaction(async (db) => {
        await write(db, 'a');
        throw refusal;
      });

      await expect(failing).rejects.toBe(refusal);
      await database.transaction((db) => write(db, 'later'));
      expect(await committed()).toEqual([{ text: 'later' }]);
    });

    test('whose connection breaks before its writes arrive is not answered as done', async () => {
      const failing = database.transaction(async (db) => {
        await read(db);
        proxy.cut();
        await write(db, 'a');
      });

      await expect(failing).rejects.toMatchObject({ code: 'unavailable' });
      expect(await committed()).toEqual([]);
    });

    test('that the server ends keeps the cause, and the next one has a new connection', async () => {
      const failing = database.transaction((db) =>
        sql`select pg_terminate_backend(pg_backend_pid())`.execute(db),
      );

      await expect(failing).rejects.toMatchObject({
        code: 'unavailable',
        cause: { code: '57P01' },
      });
      await database.transaction((db) => write(db, 'later'));
      expect(await committed()).toEqual([{ text: 'later' }]);
    });

    test('of one statement outlasts a race, where the server would have it fail', async () => {
      await outsider.query("insert into notes values ('a')");
      await outsider.query(
        `alter database ${outsider.database} set default_transaction_isolation = serializable`,
      );
      const other = await Database.open(store.url, 'DATABASE_URL');
      await outsider.query("begin; update notes set text = text || 'b'");
      const racing = other.statement((db) => sql`update notes set text = text || 'c'`.execute(db));
      const waiting = 'select from pg_locks where pg_backend_pid() = any(pg_blocking_pids(pid))';
      await until(async () => (await rows(waiting)).length > 0);
      await outsider.query('commit');
      await racing.finally(() => other.close());

      expect(await committed()).toEqual([{ text: 'abc' }]);
    });

    test('limits its own waits, and leaves the connection as it found it', async () => {
      const limits = async (db) =>
        (
          await sql`select current_setting('lock_timeout') as lock,
          current_setting('idle_in_transaction_session_timeout') as idle`.execute(db)
        ).rows;

      expect(await database.transaction(limits)).toEqual([{ lock: '10s', idle: '30s' }]);
      expect(await database.use(limits)).toEqual([{ lock: '0', idle: '0' }]);
    });
  });

  test('a burst of nudges reaches another process whole, in a few notifications', async () => {
    const other = await Database.open(store.url, 'DATABASE_URL');
    const [heard, heardBySender, notifications] = [[], [], []];
    const stops = [
      other.driver.listen((id) => heard.push(id)),
      database.driver.listen((id) => heardBySender.push(id)),
    ];
    outsider.on('notification', ({ payload }) => notifications.push(payload));
    await outsider.query('listen warcouncil');
    await until(() => heard.length > 0 && heardBySender.length > 0);

    const ids = range(1, 500).map(() => randomUUID());
    for (const id of ids) database.driver.announce(id);
    await until(() => heard.length > ids.length && notifications.length >= 4);
    await Promise.all(stops.map((stop) => stop()));
    await other.close();

    expect(heard.slice(1).sort()).toEqual(ids.sort());
    expect(heardBySender).toEqual([null]);
    expect(notifications).toHaveLength(4);
  });

  test('a lock that is not won in time is an outage, not an aborted transaction', async () => {
    const service = await new Service().start({ DATABASE_URL: `${store.url}?lock_timeout=50` });
    const table = await exaltedBattle(service);
    await outsider.query('begin; select from warcouncil_battles for update');

    const refused = await table.order('1/tactics/a');
    await outsider.query('commit');
    const retried = await table.order('1/tactics/a');
    await service.stop();

    expect([refused.status, retried.status]).toEqual([503, 200]);
  });

  test('a locked battle holds one connection, and delays no other battle', async () => {
    const service = await new Service().start({ DATABASE_URL: store.url });
    const [locked, free] = [await exaltedBattle(service), await exaltedBattle(service)];
    await outsider.query(
      `begin; select from warcouncil_battles where id = '${locked.id}' for update`,
    );
    const notes = Promise.all(
      range(1, 30).map((n) =>
        locked.act(['a', 'b', 'gm'][n % 3], 'POST', '/notes', { text: 'Hm' }),
      ),
    );
    const waiting = () =>
      rows(
        'select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))',
      );
    await until(async () => (await waiting()).length > 0);

    await free.order('1/tactics/a').expect(200);
    const held = await waiting();
    await outsider.query('commit');
    const statuses = (await notes).map(({ status }) => status);
    await service.stop();

    expect(held).toHaveLength(1);
    expect(statuses).toEqual(Array(30).fill(200));
  });

  test('an order is two statements, also with a key and a reveal', async () => {
    const query = jest.spyOn(outsidePg.Client.prototype, 'query');
    const service = await new Service().start({ DATABASE_URL: store.url });
    const table = await exaltedBattle(service);
    await table.order('1/tactics/a').expect(200);
    query.mockClear();

    await table.order('1/tactics/b', {}, table.as('b', { key: 'counted' })).expect(200);
    // Nudges and timed work have statements of their own, which serve all battles at once.
    const sent = query.mock.calls
      .map(([sent]) => (sent.text ? sent : { text: sent }))
      .filter(({ text }) => !/pg_notify|select min\(|listen |pg_backend_pid/.test(text));
    query.mockRestore();
    await service.stop();

    expect(sent).toEqual([
      { name: expect.any(String), text: expect.stringMatching(/^select/) },
      { name: expect.any(String), text: expect.stringMatching(/^with saved/) },
    ]);
  });

  test('a database that its host has made read-only refuses commands with 503', async () => {
    await outsider.query(
      `alter database ${outsider.database} set default_transaction_read_only = on`,
    );
    const service = await new Service().start({ DATABASE_URL: store.url });
    const armies = [exaltedArmy('a'), exaltedArmy('b')];

    const { status } = await service.post('/v1/exalted/battles', { armies });
    await service.stop();

    expect(status).toBe(503);
    expect(await rows('select from warcouncil_battles')).toEqual([]);
  });

  test.each(['read committed', 'serializable'])(
    'where the default is %s, a retry that waits behind its first try counts once',
    async (level) => {
      await outsider.query(
        `alter database ${outsider.database} set default_transaction_isolation = '${level}'`,
      );
      const start = () => new Service().start({ DATABASE_URL: store.url });
      const services = [await start(), await start()];
      const table = await exaltedBattle(services[0]);
      await outsider.query('begin; select from warcouncil_battles for update');
      const caller = table.as('gm', { key: 'once' });
      const path = `${table.path}/rounds/1/tactics/a`;
      const tries = Promise.all(services.map((each) => each.request('PUT', path, {}, caller)));
      await until(async () => (await rows('select from pg_locks where not granted')).length >= 2);
      await outsider.query('commit');

      const statuses = (await tries).map(({ status }) => status);
      const events = await table
        .events()
        .finally(() => Promise.all(services.map((each) => each.stop())));

      expect(statuses).toEqual([200, 200]);
      expect(events.map(({ type }) => type)).toEqual(['battle_started', 'order_sealed']);
    },
  );
});
