import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createIndex('warcouncil_battles_by_status')
    .on('warcouncil_battles')
    .columns(['owner', 'status', 'id'])
    .execute();
}
