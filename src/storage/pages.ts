import { type SelectQueryBuilder, sql } from 'kysely';
import type { Tables } from './tables.js';

/** A page ends at so many rows, or with the row that takes it to so many bytes. */
export interface PageSize {
  readonly count: number;
  readonly bytes: number;
}

export interface Page<Item> {
  readonly items: readonly Item[];
  readonly hasMore: boolean;
}

/** How many rows of these sizes one page takes. */
export function rowsThatFit(sizes: readonly number[], { count, bytes }: PageSize): number {
  let total = 0;
  const last = sizes.findIndex((size) => (total += size) >= bytes);
  return Math.min(count, last < 0 ? sizes.length : last + 1);
}

/** Reads a column of JSON. It asks for the rows' sizes first, so as never to hold them all. */
export async function readPage<Item, Table extends keyof Tables>(
  rows: SelectQueryBuilder<Tables, Table, object>,
  column: keyof Tables[Table] & string,
  size: PageSize,
): Promise<Page<Item>> {
  const json = sql.ref<string>(column);
  const weighed = rows.select(sql<number>`octet_length(${json})`.as('bytes')).limit(size.count);
  const sizes = (await weighed.execute()).map(({ bytes }) => bytes);
  const count = rowsThatFit(sizes, size);
  if (count === 0) return { items: [], hasMore: false };
  const found = await rows
    .select(json.as('json'))
    .limit(count + 1)
    .execute();
  return {
    items: found.slice(0, count).map((row) => JSON.parse(row.json) as Item),
    hasMore: found.length > count,
  };
}
