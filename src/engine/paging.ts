/** A page ends at so many rows, or with the row that takes it to so many bytes. */
export interface PageSize {
  readonly count: number;
  readonly bytes: number;
}

export interface Page<Item> {
  readonly items: readonly Item[];
  readonly hasMore: boolean;
}

export const DEFAULT_PAGE_SIZE = 100;
export const MAX_PAGE_SIZE = 1000;
const MAX_PAGE_BYTES = 2 ** 20;

/** What a stream, an export or a report reads at once, and so all that a stalled reader can hold. */
export const PIECE: PageSize = { count: 50, bytes: 64 * 1024 };

export function pageOf(count = DEFAULT_PAGE_SIZE): PageSize {
  return { count, bytes: MAX_PAGE_BYTES };
}

/** How many rows of these sizes one page takes. */
export function rowsThatFit(sizes: readonly number[], { count, bytes }: PageSize): number {
  let total = 0;
  const last = sizes.findIndex((size) => (total += size) >= bytes);
  return Math.min(count, last < 0 ? sizes.length : last + 1);
}
