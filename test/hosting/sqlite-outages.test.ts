import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle } from '../support/battles.js';
import { built, outside } from '../support/built.js';
import { newSqlite } from '../support/database.js';
import { spawnService } from '../support/process.js';
import { Service } from '../support/service.js';

const { sql } = await outside.import('kysely');
const { Database } = await built('storage/database.js');
const { openSqlite } = await built('storage/sqlite-library.js');

const onLinux = process.platform === 'linux' ? test : test.skip;
const armies = [exaltedArmy('a'), exaltedArmy('b')];
let database, service;

beforeEach(() => {
  database = newSqlite();
  service = undefined;
});

afterEach(async () => {
  await service?.stop();
  await database.drop();
});

async function expectUnavailable(call) {
  const { body } = await call.expect(503).expect('retry-after', '2');
  expect(body.code).toBe('unavailable');
}

const roll = () => service.post('/v1/exalted/rolls/pool', { dice: 3 }).expect(200);

test('a full database refuses writes with 503 until there is room', async () => {
  service = await new Service().start({ DATABASE_URL: database.url });
  const pragma = (text) => service.app.get(Database).use((db) => sql.raw(text).execute(db));
  const table = await exaltedBattle(service);
  await pragma('pragma max_page_count = 1');

  const long = armies.map((army) => ({ ...army, objective: '🐘'.repeat(250) }));
  await expectUnavailable(service.post('/v1/exalted/battles', { armies: long }));
  await roll();

  await pragma('pragma max_page_count = 100000');
  expect((await table.playUntil()).status).toBe('finished');
});

onLinux('a disk that takes no more gives 503, loses nothing, and needs no restart', async () => {
  service = await spawnService({ DATABASE_URL: database.url });
  const limitFiles = (size) =>
    execFileSync('prlimit', [`--pid=${service.pid}`, `--fsize=${size}:`]);
  const table = await exaltedBattle(service);
  const { body: before } = await table.order('1/tactics/a').expect(200);
  limitFiles(0);

  await expectUnavailable(table.order('1/tactics/b', {}, table.as('b', { key: 'retried' })));
  await expectUnavailable(service.post('/v1/exalted/battles', { armies }));
  expect(await table.read()).toEqual(before);
  await roll();

  limitFiles('unlimited');
  const { body } = await table.order('1/tactics/b', {}, table.as('b', { key: 'retried' }));
  expect(body.phase).not.toBe('tactics');
  expect(await table.events()).toHaveLength(body.version);
});

onLinux('a log that cannot be written does not end the process', async () => {
  const logger = new URL('../../dist/platform/logger.js', import.meta.url);
  const script = `import { createLogger } from '${logger}';
    const logger = createLogger('info');
    logger.info('lost');
    setImmediate(() => logger.info('lost too'));`;
  const stdio = ['ignore', openSync('/dev/full', 'w'), 'inherit'];
  const child = spawn(process.execPath, ['--input-type=module', '-e', script], { stdio });
  expect(await once(child, 'close')).toEqual([0, null]);
});

test('while another program holds the write lock, writes answer 503 and reads go on', async () => {
  service = await new Service().start({ DATABASE_URL: database.url });
  const table = await exaltedBattle(service);
  const other = openSqlite(database.url.replace('sqlite:', '')).exec('begin immediate');

  await expectUnavailable(table.order('1/tactics/a'));
  await table.read();
  other.close();
  await table.order('1/tactics/a').expect(200);
});

test('a write that waits for the lock holds up no read, and goes on once it is free', async () => {
  const opened = await Database.open(database.url, 'DATABASE_URL');
  const other = openSqlite(database.url.replace('sqlite:', '')).exec('begin immediate');
  const writing = opened.transaction((db) => db.deleteFrom('warcouncil_battles').execute());

  await sleep(50);
  await opened.use((db) => db.selectFrom('warcouncil_battles').selectAll().execute());
  other.close();
  await expect(writing.finally(() => opened.close())).resolves.toHaveLength(1);
});

test('a service starts while another is creating its file', async () => {
  const other = openSqlite(database.url.replace('sqlite:', '')).exec('begin immediate');
  service = await new Service().start({ DATABASE_URL: database.url });
  await expectUnavailable(service.get('/health/ready'));

  other.close();
  await exaltedBattle(service);
});
