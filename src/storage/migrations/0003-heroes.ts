import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('warcouncil_tokens').addColumn('hero', 'text').execute();
}
