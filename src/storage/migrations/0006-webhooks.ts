import { type Kysely, sql } from 'kysely';
import { createPart } from './migration.js';

export async function up(db: Kysely<unknown>): Promise<void> {
  await createPart(db, 'warcouncil_webhooks')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('key_hash', 'text')
    .addColumn('url', 'text', (column) => column.notNull())
    .addColumn('format', 'text', (column) => column.notNull())
    .addColumn('secret', 'text', (column) => column.notNull())
    .addColumn('mentions', 'text', (column) => column.notNull())
    .addColumn('status', 'text', (column) => column.notNull())
    .addColumn('last_error', 'text')
    .addColumn('failing_since', 'double precision')
    .addColumn('delivered_seq', 'integer', (column) => column.notNull())
    .addColumn('sending_seq', 'integer')
    .addColumn('logged_seq', 'integer', (column) => column.notNull())
    .addColumn('called', 'text', (column) => column.notNull())
    .addColumn('due_at', 'double precision')
    .addColumn('lease', 'text')
    .addUniqueConstraint('warcouncil_webhooks_key', ['battle_id', 'key_hash'])
    .execute();

  await db.schema
    .createIndex('warcouncil_webhooks_by_due_time')
    .on('warcouncil_webhooks')
    .column('due_at')
    .where(sql.ref('due_at'), 'is not', null)
    .execute();
}
