import { afterEach, beforeEach, expect, test } from '@jest/globals';
import pg from 'pg';
import { exaltedBattle } from '../support/battles.js';
import { built, outside } from '../support/built.js';
import { newDatabase, restoreRelease } from '../support/database.js';
import { Service } from '../support/service.js';

const { Kysely, Migrator, PostgresDialect, sql, SqliteDialect } = await outside.import('kysely');
const { Database, sqlitePathIn } = await built('storage/database.js');
const { openSqlite } = await built('storage/sqlite-library.js');
const { BATTLE_PARTS } = await built('storage/tables.js');

let store, other;

beforeEach(async () => {
  store = await newDatabase();
  const path = sqlitePathIn(store.url);
  const dialect = path
    ? new SqliteDialect({ database: async () => openSqlite(path) })
    : new PostgresDialect({ pool: new pg.Pool({ connectionString: store.url }) });
  other = new Kysely({ dialect });
});

afterEach(async () => {
  await other.destroy();
  await store.drop();
});

const migrateOther = (migrations) =>
  new Migrator({
    db: other,
    provider: { getMigrations: async () => migrations },
  }).migrateToLatest();

const migrateOurs = async () => (await Database.open(store.url, 'DATABASE_URL')).close();

async function tableNames() {
  return (await other.introspection.getTables()).map(({ name }) => name).sort();
}

test('another app keeps its migrations, and its tables of the likeliest names', async () => {
  async function up(db) {
    for (const name of ['battles', 'events', 'tokens']) {
      await sql`create table ${sql.id(name)} (id text primary key)`.execute(db);
    }
    await db.insertInto('events').values({ id: 'theirs' }).execute();
  }
  await migrateOther({ '0001-battles': { up } });

  const service = await new Service().start({ DATABASE_URL: store.url });
  await exaltedBattle(service).finally(() => service.stop());

  expect(await migrateOther({ '0001-battles': { up } })).toEqual({ results: [] });
  expect(await other.selectFrom('events').selectAll().execute()).toEqual([{ id: 'theirs' }]);
});

test('every table that is made has the prefix, and is one that a copy carries', async () => {
  await migrateOurs();

  expect(await tableNames()).toEqual(
    ['warcouncil_migrations', 'warcouncil_battles', ...BATTLE_PARTS].sort(),
  );
  for (const name of BATTLE_PARTS) expect(name).toMatch(/^warcouncil_/);
});

test('release 1.0.0 refuses its database once that is migrated, rather than finding it empty', async () => {
  await restoreRelease('1.0.0', store.url);
  await migrateOurs();
  await migrateOurs();

  const { error } = await migrateOther({ '0001-battles': { up: async () => {} } });
  expect(error.message).toMatch(/^corrupted migrations/);
});
