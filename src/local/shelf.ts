import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import pLimit from 'p-limit';
import { FORMAT_VERSION } from '../engine/battle.js';
import { Problem } from '../engine/problem.js';
import type { StoredToken } from '../engine/tokens.js';
import type { TextStore } from './types.js';

export interface Entry {
  readonly id: string;
  readonly revision: number;
  /** Its journal. */
  readonly item: number;
}

/** A campaign's one item that is ever overwritten, so that writing it commits all the others. */
export interface Head {
  readonly id: string;
  readonly formatVersion: number;
  readonly tokens: readonly StoredToken[];
  /** Oldest first. */
  readonly battles: readonly Entry[];
  /** The number of the next item. What a crash left from there on is written over. */
  readonly next: number;
  /** Items that the last change made needless, which a crash may have left. */
  readonly dropped: readonly number[];
}

export class MemoryStore implements TextStore {
  readonly #items = new Map<string, string>();
  getItem = (key: string): string | undefined => this.#items.get(key);
  setItem = (key: string, value: string): unknown => this.#items.set(key, value);
  removeItem = (key: string): unknown => this.#items.delete(key);
}

/** For all stores, since two objects may stand for the same one. */
const LINE = pLimit(1);

interface Browser {
  readonly navigator?: { locks?: { request<Result>(name: string, work: () => Result): Result } };
}

/** Gives one piece of work the store to itself, in a browser also against other tabs. */
export function alone<Result>(store: TextStore, work: () => Promise<Result>): Promise<Result> {
  // No other tab shares memory, and a frame that is denied storage is denied locks too.
  const locks = store instanceof MemoryStore ? null : (globalThis as Browser).navigator?.locks;
  return LINE(() => (locks ? locks.request('warcouncil', work) : work())).catch(
    (cause: unknown) => {
      if (cause instanceof Problem) throw cause;
      const detail = `This device's store failed or is full, so nothing was changed. Make room, or delete a battle. ${String(cause)}`;
      throw new Problem('unavailable', detail);
    },
  );
}

export function checkFormat(version: number, code: 'unavailable' | 'invalid_input'): void {
  if (version <= FORMAT_VERSION) return;
  const detail = `A later release of Warcouncil wrote this campaign, in format ${version}. This one reads up to format ${FORMAT_VERSION}: upgrade it.`;
  throw new Problem(code, detail);
}

const keyOf = (...parts: (string | number)[]): string => ['warcouncil', ...parts].join('/');

export class Damage extends Problem {}

function parsed(key: string, unpack: () => string): unknown {
  try {
    return JSON.parse(unpack());
  } catch {
    throw new Damage('unavailable', `This campaign is damaged: ${key} is lost or changed.`);
  }
}

/** One campaign's items, and a change to them that is made whole or not at all. */
export class Shelf {
  readonly #added = new Map<string, string>();
  readonly #unnamed: string[] = [];
  readonly #dropped: number[] = [];
  #next: number;

  constructor(
    private readonly store: TextStore,
    id: string,
    readonly head: Head = { id, formatVersion: 0, tokens: [], battles: [], next: 0, dropped: [] },
  ) {
    this.#next = head.next;
  }

  static async of(store: TextStore, id: string): Promise<Shelf> {
    const key = keyOf('campaign', id);
    const text = await store.getItem(key);
    const shelf = new Shelf(store, id, text ? (parsed(key, () => text) as Head) : undefined);
    checkFormat(shelf.head.formatVersion, 'unavailable');
    return shelf;
  }

  /** By a battle's id or a creation key's hash. After a crash, a name may lead to no battle. */
  static async named(store: TextStore, name: string): Promise<Shelf | null> {
    const id = await store.getItem(keyOf('name', name));
    return id ? Shelf.of(store, id) : null;
  }

  async read<Value>(item: number): Promise<Value> {
    const key = keyOf(this.head.id, item);
    const text = (await this.store.getItem(key)) ?? '';
    return parsed(key, () => strFromU8(inflateSync(strToU8(atob(text), true)))) as Value;
  }

  add(value: unknown): number {
    const text = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(value))), true));
    this.#added.set(keyOf(this.head.id, this.#next), text);
    return this.#next++;
  }

  drop(item: number): void {
    this.#dropped.push(item);
  }

  name(name: string): void {
    this.#added.set(keyOf('name', name), this.head.id);
  }

  unname(name: string): void {
    this.#unnamed.push(keyOf('name', name));
  }

  async commit({ tokens, battles }: Pick<Head, 'tokens' | 'battles'>): Promise<void> {
    const { id } = this.head;
    const [next, dropped] = [this.#next, this.#dropped];
    const head: Head = { id, formatVersion: FORMAT_VERSION, tokens, battles, next, dropped };
    const written: string[] = [];
    await this.#remove(this.head.dropped.map((item) => keyOf(id, item)));
    try {
      for (const [key, text] of this.#added) {
        if ((await this.store.getItem(key)) === text) continue;
        written.push(key);
        await this.store.setItem(key, text);
      }
      await this.store.setItem(keyOf('campaign', id), JSON.stringify(head));
    } catch (error) {
      // A store may fail after it has written, and the head must then keep its items.
      if ((await this.store.getItem(keyOf('campaign', id))) !== JSON.stringify(head)) {
        await this.#remove(written);
        throw error;
      }
    }
    await this.#remove([
      ...dropped.map((item) => keyOf(id, item)),
      ...this.#unnamed.filter((key) => !this.#added.has(key)),
      ...(battles.length === 0 ? [keyOf('campaign', id)] : []),
    ]);
  }

  /** What cannot be removed only takes room. */
  async #remove(keys: readonly string[]): Promise<void> {
    await Promise.allSettled(keys.map(async (key) => await this.store.removeItem(key)));
  }
}
