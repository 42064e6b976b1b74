import { existsSync } from 'node:fs';
import { afterEach, expect, jest, test } from '@jest/globals';
import { exaltedBattle, openQuestBattle } from '../support/battles.js';
import { built } from '../support/built.js';
import { newPostgres, newSqlite, POSTGRES_URL } from '../support/database.js';
import { MAIN, runNode } from '../support/process.js';
import { Service } from '../support/service.js';
import { TcpProxy } from '../support/tcp-proxy.js';

const { copyBattles } = await built('storage/copy.js');
const { Database } = await built('storage/database.js');

const KEY = { apiKey: 'secret' };
const STORES = Object.entries({
  SQLite: newSqlite,
  ...(POSTGRES_URL && { PostgreSQL: newPostgres }),
});
const cleanUps = [];

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function emptyStore(create = newSqlite) {
  const { url, drop } = await create();
  cleanUps.push(drop);
  return url;
}

async function serve(DATABASE_URL) {
  const service = await new Service().start({ DATABASE_URL, API_KEYS: 'bot:secret' });
  cleanUps.push(() => service.stop());
  return service;
}

const copy = (from, to) => runNode([MAIN, 'copy', from, to]);
const success = (line) => ({ status: 0, stdout: `${line}\n`, stderr: '' });
const refusal = (line) => ({ status: 1, stdout: '', stderr: expect.stringMatching(line) });

test.each(
  STORES.flatMap(([from, newFrom]) => STORES.map(([to, newTo]) => [from, to, newFrom, newTo])),
)('from %s to %s, play goes on where it stopped', async (_from, _to, newFrom, newTo) => {
  const [from, to] = [await emptyStore(newFrom), await emptyStore(newTo)];
  const source = await serve(from);
  const finished = await openQuestBattle(source, { name: 'Zama 🐘', externalRef: 'é' }, KEY);
  await finished.playUntil();
  const table = await exaltedBattle(source, { seed: 'copied' }, KEY);
  await table.playUntil(({ round }) => round > 1);
  await table.order('2/tactics/a', { bonusSuccesses: 2 }, table.as('a', { key: 'k' })).expect(200);
  await table.referee('POST', '/tokens', { role: 'spectator' }).expect(200);
  const before = [await finished.read('/export'), await table.read('/export', 'a')];

  expect(await copy(from, to)).toEqual(success('Copied 2 battles.'));
  expect(await copy(from, to)).toEqual(success('Copied 0 battles. Already there: 2.'));

  const target = await serve(to);
  table.api = finished.api = target;
  expect([await finished.read('/export'), await table.read('/export', 'a')]).toEqual(before);
  await target.get(table.path, table.as('spectator')).expect(401);
  expect((await target.get('/v1/battles?externalRef=%C3%A9', KEY)).body.battles).toHaveLength(1);
  await table.order('2/tactics/a', {}, table.as('a', { key: 'k' })).expect(200);
  expect((await table.read('/seat', 'a')).sealedOrder).toMatchObject({ bonusSuccesses: 2 });
  await table.order('1/tactics/b').expect(200);
  await table.order('2/tactics/b').expect(200);
  await table.referee('POST', '/rewinds', { round: 1, phase: 'tactics' }).expect(200);
});

test.each(STORES)(
  'from %s in play, a copy is of one moment and holds up nobody',
  async (_store, newFrom) => {
    const urls = [await emptyStore(newFrom), await emptyStore()];
    const table = await exaltedBattle(await serve(urls[0]), {}, KEY);
    const before = await table.read('/export');
    const [from, to] = await Promise.all(urls.map((url) => Database.open(url, 'FROM or TO')));
    cleanUps.push(() => Promise.all([from.close(), to.close()]));
    const playAfterEachRead = {
      transformQuery: ({ node }) => node,
      async transformResult({ result }) {
        await table.referee('POST', '/rewinds', { round: 1, phase: 'tactics' }).expect(200);
        return result;
      },
    };
    const snapshot = from.snapshot.bind(from);
    jest
      .spyOn(from, 'snapshot')
      .mockImplementation((work) => snapshot((db) => work(db.withPlugin(playAfterEachRead))));

    await copyBattles(from, to);

    expect((await table.read()).version).toBeGreaterThan(before.battle.version);
    table.api = await serve(urls[1]);
    expect(await table.read('/export')).toEqual(before);
    expect((await table.read('/events')).events).toEqual(before.events);
  },
);

test('a battle that has moved on is named and left alone, and the rest are copied', async () => {
  const [from, to] = [await emptyStore(), await emptyStore()];
  const source = await serve(from);
  const table = await exaltedBattle(source, {}, KEY);
  await copy(from, to);
  await exaltedBattle(source, {}, KEY);
  table.api = await serve(to);
  await table.order('1/tactics/a').expect(200);

  expect(await copy(from, to)).toEqual({
    status: 1,
    stdout: 'Copied 1 battle.\n',
    stderr: expect.stringContaining(table.id),
  });
  expect((await table.read()).version).toBe(2);
});

test('a FROM that names no file is refused, and nothing is created', async () => {
  const urls = [await emptyStore(), await emptyStore()];
  expect(await copy(...urls)).toEqual(refusal(/FROM names no file/));
  expect(urls.filter((url) => existsSync(url.replace('sqlite:', '')))).toEqual([]);
});

test('a URL that cannot be used is refused by its place, showing no password', async () => {
  const good = await emptyStore();
  await (await Database.open(good, 'FROM')).close();
  const proxy = await new TcpProxy().start('postgres://me:hunter2@127.0.0.1/db');
  proxy.cut();
  cleanUps.push(() => proxy.stop());

  expect(await copy('battles.db', good)).toEqual(refusal(/FROM cannot be used: it must be/));
  expect(await copy(good, good)).toEqual(refusal(/TO must be another database/));
  expect(await copy(proxy.url, good)).toEqual(refusal(/: FROM cannot be used: (?!.*hunter2)/));
  expect(await copy(good, proxy.url)).toEqual(refusal(/: TO cannot be used: (?!.*hunter2)/));
});
