import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  const battles = db.schema.alterTable('warcouncil_battles');
  await battles.addColumn('deadline', 'double precision').execute();
  await battles
    .addColumn('used_at', 'double precision', (column) => column.notNull().defaultTo(0))
    .execute();

  await db.schema
    .createIndex('warcouncil_battles_by_deadline')
    .on('warcouncil_battles')
    .column('deadline')
    .where(sql.ref('deadline'), 'is not', null)
    .execute();
  await db.schema
    .createIndex('warcouncil_battles_by_use')
    .on('warcouncil_battles')
    .column('used_at')
    .execute();
}
