import type { CreateTableBuilder, Kysely } from 'kysely';

export type HasTable = (name: string) => Promise<boolean>;

export interface Migration {
  readonly up: (db: Kysely<unknown>, hasTable: HasTable) => Promise<void>;
}

/** Begins a table whose rows belong to one battle, and go when it goes. */
export function createPart(
  db: Kysely<unknown>,
  table: string,
): CreateTableBuilder<string, 'battle_id'> {
  return db.schema
    .createTable(table)
    .addColumn('battle_id', 'text', (column) =>
      column.notNull().references('warcouncil_battles.id').onDelete('cascade'),
    );
}
