import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle } from '../support/battles.js';
import { built } from '../support/built.js';
import { newSqlite } from '../support/database.js';
import { MAIN, spawnService } from '../support/process.js';

const { Database, sqlitePathIn } = await built('storage/database.js');

const hasNamespaces = spawnSync('unshare', ['--map-root-user', '--mount', 'true']).status === 0;
let database, path, service;

beforeEach(() => {
  database = newSqlite();
  path = sqlitePathIn(database.url);
});

afterEach(async () => {
  await service?.stop();
  await database.drop();
});

test('the reserve is there only while some process has the file open', async () => {
  const opened = await Database.open(database.url, 'DATABASE_URL');
  await (await Database.open(database.url, 'DATABASE_URL')).close();
  const whileOpen = existsSync(`${path}-reserve`);
  await opened.close();

  expect([whileOpen, existsSync(`${path}-reserve`)]).toEqual([true, false]);
});

(hasNamespaces ? describe : describe.skip)('in a namespace of its own', () => {
  // There even root is bound by a file's mode.
  const AS_USER = ['--map-user=1000'];

  function expectRefused(launcher, file, cause) {
    const args = [...launcher, process.execPath, MAIN, '-p', '0', '-d', `sqlite:${file}`];
    expect(spawnSync('unshare', args, { encoding: 'utf8', timeout: 45_000 })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`^warcouncil: DATABASE_URL cannot be used: ${cause}.*\n$`),
    });
  }

  test.each([
    ['the folder', '', '/test.db', ''],
    ['the folder’s parent', '', '/new/test.db', '/new'],
    ['the file', '/test.db', '/test.db', '/test.db'],
    ['a log left by another user', '/test.db-wal', '/test.db', '/test.db-wal'],
  ])(
    'if %s cannot be written, the start names it, the user and the cure',
    (_, shut, file, named) => {
      const folder = dirname(path);
      if (shut) writeFileSync(folder + shut, '');
      chmodSync(folder + shut, 0o555);

      const cause = `user 1000 may not write to ${folder + named}\\. .*"chown 1000"`;
      expectRefused(AS_USER, folder + file, cause);
    },
  );

  test('a read-only disk is named as such', () => {
    const mount = `mount -t tmpfs -o ro tmpfs ${dirname(path)} && exec "$@"`;
    const launcher = ['--map-root-user', '--mount', 'sh', '-c', mount, 'sh'];
    expectRefused(launcher, path, `${dirname(path)} is on a read-only disk`);
  });

  test('a database in memory needs no folder', async () => {
    chmodSync(dirname(path), 0o555);
    const launcher = ['unshare', ...AS_USER, `--wd=${dirname(path)}`];
    service = await spawnService({ DATABASE_URL: 'sqlite::memory:' }, [], launcher);
    await service.get('/health/ready').expect(200);
  });

  test('on a full disk a deletion makes room, time after time', async () => {
    const mount = `mount -t tmpfs -o size=12m tmpfs ${dirname(path)} && exec "$@"`;
    const launcher = ['unshare', '--map-root-user', '--mount', 'sh', '-c', mount, 'sh'];
    service = await spawnService({ DATABASE_URL: database.url }, [], launcher);
    const disk = `/proc/${service.pid}/root${dirname(path)}`;
    const armies = ['a', 'b'].map((key) => exaltedArmy(key, { objective: '🐘'.repeat(250) }));
    const create = async () => (await service.post('/v1/exalted/battles', { armies })).status;
    const tables = [];
    for (let made = 0; made < 9; made++) tables.push(await exaltedBattle(service, { armies }));
    const { bavail, bsize } = statfsSync(disk);
    writeFileSync(`${disk}/clutter`, Buffer.alloc(bavail * bsize));

    while (tables.length > 0) {
      while ((await create()) === 201);
      expect(await create()).toBe(503);
      for (const table of tables.splice(0, 3)) await table.referee('DELETE', '').expect(204);
      expect(await create()).toBe(201);
    }

    rmSync(`${disk}/clutter`);
    for (let made = 0; made < 9; made++) expect(await create()).toBe(201);
    expect(existsSync(`${disk}/test.db-reserve`)).toBe(true);
  });
});
