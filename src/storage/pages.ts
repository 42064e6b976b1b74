import { type SelectQueryBuilder, sql } from 'kysely';
import { type Page, type PageSize, rowsThatFit } from '../engine/paging.js';
import type { Tables } from './tables.js';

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
