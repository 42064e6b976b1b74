import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const column of ['creation_hash', 'setup_hash']) {
    await db.schema.alterTable('warcouncil_battles').addColumn(column, 'text').execute();
  }
  await db.schema
    .createIndex('warcouncil_battles_by_creation')
    .unique()
    .on('warcouncil_battles')
    .column('creation_hash')
    .execute();
}
