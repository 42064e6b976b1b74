import type { Kysely } from 'kysely';

/** The ledger of migrations is what keeps an earlier release from a later one's rows. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('warcouncil_battles').dropColumn('format').execute();
}
