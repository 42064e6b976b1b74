import type { CreateTableBuilder, Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('battles')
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
  await db.schema.createIndex('battles_by_owner').on('battles').columns(['owner', 'id']).execute();
  await db.schema
    .createIndex('battles_by_ref')
    .on('battles')
    .columns(['owner', 'external_ref', 'id'])
    .execute();

  const part = (table: string): CreateTableBuilder<string, 'battle_id'> =>
    db.schema
      .createTable(table)
      .addColumn('battle_id', 'text', (column) =>
        column.notNull().references('battles.id').onDelete('cascade'),
      );

  await part('tokens')
    .addColumn('hash', 'text', (column) => column.primaryKey())
    .addColumn('role', 'text', (column) => column.notNull())
    .addColumn('army', 'text')
    .addColumn('pending', 'integer', (column) => column.notNull())
    .execute();
  await db.schema.createIndex('tokens_by_battle').on('tokens').column('battle_id').execute();

  await part('events')
    .addColumn('seq', 'integer', (column) => column.notNull())
    .addColumn('body', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('events_key', ['battle_id', 'seq'])
    .execute();

  await part('checkpoints')
    .addColumn('step', 'integer', (column) => column.notNull())
    .addColumn('next_seq', 'integer', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('checkpoints_key', ['battle_id', 'step'])
    .execute();

  await part('stood_orders')
    .addColumn('step', 'integer', (column) => column.notNull())
    .addColumn('orders', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('stood_orders_key', ['battle_id', 'step'])
    .execute();

  await part('idempotency_keys')
    .addColumn('hash', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('idempotency_keys_key', ['battle_id', 'hash'])
    .execute();
}
