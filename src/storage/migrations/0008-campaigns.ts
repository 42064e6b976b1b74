import { type Kysely, sql } from 'kysely';

/** Null stands for the row's own battle, so no row is rewritten and a lone battle is in no index. */
export async function up(db: Kysely<unknown>): Promise<void> {
  for (const table of ['warcouncil_battles', 'warcouncil_tokens']) {
    await db.schema.alterTable(table).addColumn('campaign_id', 'text').execute();
  }
  await db.schema
    .createIndex('warcouncil_battles_by_campaign')
    .on('warcouncil_battles')
    .column('campaign_id')
    .where(sql.ref('campaign_id'), 'is not', null)
    .execute();
}
