import type { PageSize } from '../storage/pages.js';

export const DEFAULT_PAGE_SIZE = 100;
export const MAX_PAGE_SIZE = 1000;
const MAX_PAGE_BYTES = 2 ** 20;

/** What a stream, an export or a report reads at once, and so all that a stalled reader can hold. */
export const PIECE: PageSize = { count: 50, bytes: 64 * 1024 };

export function pageOf(count = DEFAULT_PAGE_SIZE): PageSize {
  return { count, bytes: MAX_PAGE_BYTES };
}
