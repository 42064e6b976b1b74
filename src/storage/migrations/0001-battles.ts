import { type Kysely, sql } from 'kysely';
import { createPart, type HasTable } from './migration.js';

/** Release 1.0.0 made these same tables and indexes, with no prefix. */
const TABLES = ['battles', 'tokens', 'events', 'checkpoints', 'stood_orders', 'idempotency_keys'];
const INDEXES = [
  { name: 'battles_by_owner', table: 'battles', columns: ['owner', 'id'] },
  { name: 'battles_by_ref', table: 'battles', columns: ['owner', 'external_ref', 'id'] },
  { name: 'tokens_by_battle', table: 'tokens', columns: ['battle_id'] },
];

async function createTables(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('warcouncil_battles')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('format', 'integer', (column) => column.notNull())
    .addColumn('owner', 'text')
    .addColumn('external_ref', 'text')
    .addColumn('status', 'text', (column) => column.notNull())
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('log_bytes', 'integer', (column) => column.notNull())
    .addColumn('record', 'text', (column) => column.notNull())
    .addColumn('secrets', 'text', (column) => column.notNull())
    .execute();

  await createPart(db, 'warcouncil_tokens')
    .addColumn('hash', 'text', (column) => column.primaryKey())
    .addColumn('role', 'text', (column) => column.notNull())
    .addColumn('army', 'text')
    .addColumn('pending', 'integer', (column) => column.notNull())
    .execute();

  await createPart(db, 'warcouncil_events')
    .addColumn('seq', 'integer', (column) => column.notNull())
    .addColumn('body', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('warcouncil_events_key', ['battle_id', 'seq'])
    .execute();

  await createPart(db, 'warcouncil_checkpoints')
    .addColumn('step', 'integer', (column) => column.notNull())
    .addColumn('next_seq', 'integer', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('warcouncil_checkpoints_key', ['battle_id', 'step'])
    .execute();

  await createPart(db, 'warcouncil_stood_orders')
    .addColumn('step', 'integer', (column) => column.notNull())
    .addColumn('orders', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('warcouncil_stood_orders_key', ['battle_id', 'step'])
    .execute();

  await createPart(db, 'warcouncil_idempotency_keys')
    .addColumn('hash', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('warcouncil_idempotency_keys_key', ['battle_id', 'hash'])
    .execute();
}

/** Another app may have a `kysely_migration` too, but not that and our oddest table. */
async function holdsFirstRelease(hasTable: HasTable): Promise<boolean> {
  return (await hasTable('stood_orders')) && hasTable('kysely_migration');
}

async function renameTables(db: Kysely<unknown>): Promise<void> {
  for (const table of TABLES) {
    await db.schema.alterTable(table).renameTo(`warcouncil_${table}`).execute();
  }
  for (const { name } of INDEXES) await db.schema.dropIndex(name).execute();
  // Release 1.0.0 refuses a database that has had a migration which it does not know.
  const now = new Date().toISOString();
  await sql`insert into kysely_migration values ('0002-prefixed-tables', ${now})`.execute(db);
}

export async function up(db: Kysely<unknown>, hasTable: HasTable): Promise<void> {
  await ((await holdsFirstRelease(hasTable)) ? renameTables(db) : createTables(db));
  for (const { name, table, columns } of INDEXES) {
    await db.schema
      .createIndex(`warcouncil_${name}`)
      .on(`warcouncil_${table}`)
      .columns(columns)
      .execute();
  }
}
