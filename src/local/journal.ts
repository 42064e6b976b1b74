import type { EventRow, StoredBattle } from '../engine/battle.js';
import { bytesIn, type Changes, type CheckpointRow } from '../engine/changes.js';
import type { Creation } from '../engine/host/store.js';
import { type Page, type PageSize, rowsThatFit } from '../engine/paging.js';
import type { Shelf } from './shelf.js';

/** One line of a battle's past. A rewind is a line too, so no full page is ever rewritten. */
export interface Row {
  readonly event?: EventRow;
  readonly checkpoint?: CheckpointRow;
  readonly closing?: Changes['closings'][number];
  readonly reopened?: number;
}

/** The one item of a battle that a command reads and replaces. */
export interface Journal {
  readonly battle: StoredBattle;
  /** A sequel's has only a key. */
  readonly creation?: Pick<Creation, 'keyHash'> & Partial<Creation>;
  /** The starts of the hashes of its used idempotency keys. */
  readonly keys: readonly string[];
  readonly pages: readonly { readonly item: number; readonly lastSeq: number }[];
  /** The rows that do not yet fill a page. */
  readonly tail: readonly Row[];
}

/** Deflate looks back no further, so a longer page would pack no better. */
const PAGE_LENGTH = 32 * 1024;

export function rowsOf({ reopened, events, checkpoints, closings }: Changes): Row[] {
  return [
    ...(reopened === null ? [] : [{ reopened }]),
    ...events.map((event) => ({ event })),
    ...checkpoints.map((checkpoint) => ({ checkpoint })),
    ...closings.map((closing) => ({ closing })),
  ];
}

/** Adds a journal with more rows to a shelf, and gives its item. */
export function addJournal(shelf: Shelf, journal: Journal, rows: readonly Row[]): number {
  const pages = [...journal.pages];
  let [tail, length, lastSeq] = [[] as Row[], 0, pages.at(-1)?.lastSeq ?? 0];
  for (const row of [...journal.tail, ...rows]) {
    tail.push(row);
    lastSeq = row.event?.seq ?? lastSeq;
    length += (row.event ?? row.checkpoint ?? row.closing)?.body.length ?? 0;
    if (length < PAGE_LENGTH) continue;
    pages.push({ item: shelf.add(tail), lastSeq });
    [tail, length] = [[], 0];
  }
  return shelf.add({ ...journal, pages, tail });
}

export function namesOf({ battle, creation }: Pick<Journal, 'battle' | 'creation'>): string[] {
  return [battle.record.id, ...(creation ? [creation.keyHash] : [])];
}

/** A campaign's battles, oldest first. */
export function journalsOn(shelf: Shelf): Promise<Journal[]> {
  return Promise.all(shelf.head.battles.map(({ item }) => shelf.read<Journal>(item)));
}

/** Drops all that a battle has but the journal's own item. */
export function dropPast(shelf: Shelf, journal: Journal): void {
  for (const { item } of journal.pages) shelf.drop(item);
  for (const name of namesOf(journal)) shelf.unname(name);
}

/** It leaves out the pages that end at or before the event `after`. */
export async function* rowsIn(shelf: Shelf, journal: Journal, after = -1): AsyncGenerator<Row> {
  for (const { item, lastSeq } of journal.pages) {
    if (lastSeq > after) yield* await shelf.read<Row[]>(item);
  }
  yield* journal.tail;
}

export async function eventsIn(
  shelf: Shelf,
  journal: Journal,
  after: number,
  size: PageSize,
): Promise<Page<EventRow>> {
  const events: EventRow[] = [];
  for await (const { event } of rowsIn(shelf, journal, after)) {
    if (event && event.seq > after && events.push(event) > size.count) break;
  }
  const sizes = events.map(({ body }) => bytesIn(body));
  const count = rowsThatFit(sizes, size);
  return { items: events.slice(0, count), hasMore: events.length > count };
}

/** The checkpoint and the closing of each step that no rewind has undone. */
export async function stepsIn(shelf: Shelf, journal: Journal): Promise<Map<number, Row>> {
  const steps = new Map<number, Row>();
  for await (const row of rowsIn(shelf, journal)) {
    const { reopened, checkpoint, closing } = row;
    const step = (checkpoint ?? closing)?.step;
    if (step !== undefined) steps.set(step, { ...steps.get(step), ...row });
    if (reopened === undefined) continue;
    for (const undone of steps.keys()) if (undone >= reopened) steps.delete(undone);
  }
  return steps;
}
