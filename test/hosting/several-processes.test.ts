import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { exaltedBattle } from '../support/battles.js';
import { newDatabase, newPostgres, newSqlite, POSTGRES_URL } from '../support/database.js';
import { withFakeIntervals } from '../support/intervals.js';
import { spawnService } from '../support/process.js';
import { range } from '../support/rules.js';
import { Service } from '../support/service.js';
import { closeStreams, followByStream, TRANSPORTS } from '../support/streams.js';

/** Opens each URL that it is sent. Being loaded already, several do so within a millisecond. */
const OPENER = `
  import { createInterface } from 'node:readline';
  import { Database } from '${new URL('../../dist/storage/database.js', import.meta.url)}';
  for await (const url of createInterface(process.stdin)) {
    try {
      const database = await Database.open(url, 'DATABASE_URL');
      const read = () =>
        database
          .use((db) => db.selectFrom('warcouncil_battles').selectAll().execute())
          .catch((error) => (error.code === 'unavailable' ? read() : Promise.reject(error)));
      const rows = await read();
      await database.close();
      console.log(rows.length + ' battles');
    } catch (error) {
      console.log(error.message);
    }
  }`;

function startOpener() {
  const args = ['--input-type=module', '-e', OPENER];
  const { stdin, stdout } = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface(stdout)[Symbol.asyncIterator]();
  return {
    async open(url) {
      stdin.write(`${url}\n`);
      return (await answers.next()).value;
    },
    stop: () => stdin.end(),
  };
}

test('processes that start together on an empty database all come up', async () => {
  const openers = range(1, 4).map(startOpener);
  const answers = new Set();
  for (let round = 0; round < (POSTGRES_URL ? 5 : 20); round++) {
    const { url, drop } = await newDatabase();
    for (const answer of await Promise.all(openers.map(({ open }) => open(url)))) {
      answers.add(answer);
    }
    await drop();
  }
  for (const { stop } of openers) stop();

  expect([...answers]).toEqual(['0 battles']);
});

test('with no notification, as on a shared SQLite file, a poll finds the events', async () => {
  const { url, drop } = newSqlite();
  const here = await new Service().start({ DATABASE_URL: url });
  const there = await new Service().start({ DATABASE_URL: url });
  await withFakeIntervals(async (advance) => {
    const table = await exaltedBattle(there);
    const reader = await followByStream(here, table.id, table.as('a'));
    await reader.reach(1);
    await table.order('1/tactics/a').expect(200);
    advance(10_000);

    expect(await reader.reach(2)).toEqual(await table.events());
  }).finally(() => Promise.all([here.stop(), there.stop()]).then(drop));
});

(POSTGRES_URL ? describe : describe.skip)('two processes on PostgreSQL', () => {
  let database, here, there;

  beforeAll(async () => {
    database = await newPostgres();
    const environment = { DATABASE_URL: database.url };
    [here, there] = await Promise.all([
      new Service().start(environment),
      spawnService(environment),
    ]);
  });

  afterEach(closeStreams);

  afterAll(async () => {
    await Promise.all([here.stop(), there.stop()]);
    await database.drop();
  });

  // With intervals stopped there is no poll, so only a notification can move these readers.
  describe.each(TRANSPORTS)('over %s', (_transport, follow) => {
    test('orders given at one reach a reader at the other', () =>
      withFakeIntervals(async () => {
        const table = await exaltedBattle(there, { seed: 'afar' });
        const reader = await follow(here, table.id, table.as('a'));
        await reader.reach(1);
        const { version } = await table.playUntil(({ round }) => round > 2);

        expect(await table.events()).toMatchObject(await reader.reach(version));
      }));

    test('a revocation and a deletion at one end streams at the other', () =>
      withFakeIntervals(async () => {
        const table = await exaltedBattle(there);
        const revoked = await follow(here, table.id, table.as('a'));
        const other = await follow(here, table.id, table.as('b'));
        await Promise.all([revoked.reach(1), other.reach(1)]);

        await table.referee('POST', '/tokens', { role: 'army', army: 'a' }).expect(200);
        expect((await revoked.end()).seqs).toEqual([1]);
        await other.reach(2);
        await table.referee('DELETE', '').expect(204);
        await other.end();
      }));
  });
});
