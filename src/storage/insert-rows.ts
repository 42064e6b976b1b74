import type { Insertable, Kysely } from 'kysely';
import type { Tables } from './tables.js';

/** Keeps a statement under both stores' limits on parameters. */
const ROWS_AT_ONCE = 500;

export async function insertRows<Table extends keyof Tables>(
  db: Kysely<Tables>,
  table: Table,
  rows: readonly Insertable<Tables[Table]>[],
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    await db
      .insertInto(table)
      .values(rows.slice(start, start + ROWS_AT_ONCE))
      .execute();
  }
}
