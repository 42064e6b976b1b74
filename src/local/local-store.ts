import { eventIn, type LoggedEvent, type PublicBattle } from '../engine/battle.js';
import { type Changes, sequelKeyOf } from '../engine/changes.js';
import type { FeedStore, LogPage } from '../engine/feed/feed.js';
import { type History, type HistoryNeeded, NO_HISTORY } from '../engine/history.js';
import type { Creation, Loaded, Store } from '../engine/host/store.js';
import type { Page, PageSize } from '../engine/paging.js';
import type { StoodOrder } from '../rules/battle/play.js';
import type { BattleState } from '../rules/battle/state.js';
import {
  addJournal,
  dropPast,
  eventsIn,
  type Journal,
  journalsOn,
  namesOf,
  rowsOf,
  stepsIn,
} from './journal.js';
import { alone, type Entry, type Head, Shelf } from './shelf.js';
import type { TextStore } from './types.js';

/** 64 bits tell one battle's keys apart. */
const shortened = (hash: string): string => hash.slice(0, 16);

function tokensAfter({ tokens: held }: Head, { tokens, sequel }: Changes): Head['tokens'] {
  const revoked = new Set(tokens?.revoked.map(({ hash }) => hash));
  const issued = [tokens, sequel?.tokens].flatMap((each) => each?.issued ?? []);
  return [...held.filter(({ hash }) => !revoked.has(hash)), ...issued];
}

function added(shelf: Shelf, before: Omit<Journal, 'battle'>, changes: Changes): Entry {
  const { battle, keyHash } = changes;
  const keys = keyHash === null ? before.keys : [...before.keys, shortened(keyHash)];
  const item = addJournal(shelf, { ...before, battle, keys }, rowsOf(changes));
  return { id: battle.record.id, revision: battle.revision, item };
}

function begun(shelf: Shelf, changes: Changes, creation: Journal['creation']): Entry {
  for (const name of namesOf({ battle: changes.battle, creation })) shelf.name(name);
  return added(shelf, { creation, keys: [], pages: [], tail: [] }, changes);
}

/** Battles in a store of text, by campaign. It holds none in memory, so that clients can share one. */
export class LocalStore implements Store, FeedStore {
  constructor(private readonly texts: TextStore) {}

  /** Null if there is no such battle. */
  #with<Result>(
    id: string,
    work: (shelf: Shelf, journal: Journal, entry: Entry) => Result | Promise<Result>,
  ): Promise<Result | null> {
    return alone(this.texts, async () => {
      const shelf = await Shelf.named(this.texts, id);
      const entry = shelf?.head.battles.find((each) => each.id === id);
      return shelf && entry ? work(shelf, await shelf.read(entry.item), entry) : null;
    });
  }

  load(
    id: string,
    tokenHash: string | null,
    keyHashes: readonly string[] = [],
  ): Promise<Loaded | null> {
    return this.#with(id, ({ head }, { battle, keys }, { revision }) => ({
      battle: { ...battle, revision },
      owner: null,
      token: head.tokens.find(({ hash }) => hash === tokenHash) ?? null,
      usedKeys: keyHashes.filter((hash) => keys.includes(shortened(hash))),
    }));
  }

  async history(id: string, needed: HistoryNeeded): Promise<History> {
    const history = await this.#with(id, async (shelf, journal): Promise<History> => {
      const { stood = [], checkpoint: step, campaign } = needed;
      const journals = campaign ? await journalsOn(shelf) : [];
      const steps = stood.length > 0 || step !== undefined ? await stepsIn(shelf, journal) : null;
      const row = step === undefined ? undefined : steps?.get(step)?.checkpoint;
      const closings = stood.flatMap((each) => steps?.get(each)?.closing ?? []);
      return {
        stood: new Map(closings.map((each) => [each.step, JSON.parse(each.body) as StoodOrder[]])),
        checkpoint: row
          ? { state: JSON.parse(row.body) as BattleState, nextSeq: row.nextSeq }
          : null,
        battles: journals.map(({ battle }) => battle.record),
        tokens: shelf.head.tokens,
      };
    });
    return history ?? NO_HISTORY;
  }

  async save({ battle }: Loaded, changes: Changes): Promise<boolean> {
    const saved = await this.#with(battle.record.id, async (shelf, journal, entry) => {
      if (entry.revision !== battle.revision) return false;
      const { siblings, sequel, keyHash } = changes;
      shelf.drop(entry.item);
      if (changes.deleted) dropPast(shelf, journal);
      const battles = shelf.head.battles.flatMap((each) => {
        if (each === entry) return changes.deleted ? [] : added(shelf, journal, changes);
        return siblings?.includes(each.id) ? { ...each, revision: each.revision + 1 } : each;
      });
      const creation = keyHash === null ? undefined : { keyHash: sequelKeyOf(entry.id, keyHash) };
      if (sequel) battles.push(begun(shelf, sequel, creation));
      await shelf.commit({
        battles,
        tokens: battles.length > 0 ? tokensAfter(shelf.head, changes) : [],
      });
      return true;
    });
    return saved ?? false;
  }

  create(changes: Changes, _owner: null, creation?: Creation): Promise<boolean> {
    return alone(this.texts, async () => {
      if (creation && (await this.#createdBy(creation.keyHash))) return false;
      const shelf = await Shelf.of(this.texts, changes.battle.record.id);
      const battles = [begun(shelf, changes, creation)];
      await shelf.commit({ battles, tokens: tokensAfter(shelf.head, changes) });
      return true;
    });
  }

  createdBy(keyHash: string): ReturnType<Store['createdBy']> {
    return alone(this.texts, () => this.#createdBy(keyHash));
  }

  async #createdBy(keyHash: string): ReturnType<Store['createdBy']> {
    const shelf = await Shelf.named(this.texts, keyHash);
    const journals = shelf ? await journalsOn(shelf) : [];
    const found = journals.find(({ creation }) => creation?.keyHash === keyHash);
    if (!found) return null;
    return { record: found.battle.record, setupHash: found.creation?.setupHash ?? null };
  }

  /** There are no API keys here, so no battle has an owner. */
  list(): Promise<Page<PublicBattle>> {
    return Promise.resolve({ items: [], hasMore: false });
  }

  async events(id: string, after: number, size: PageSize): Promise<Page<LoggedEvent>> {
    const { events, hasMore = false } = await this.logPage(id, after, size);
    return { items: events.map(eventIn), hasMore };
  }

  async logPage(id: string, after: number, size: PageSize): Promise<LogPage> {
    const page = await this.#with(id, async (shelf, journal) => {
      const { items: events, hasMore } = await eventsIn(shelf, journal, after, size);
      return { events, hasMore, tokenHashes: shelf.head.tokens.map(({ hash }) => hash) };
    });
    return page ?? { events: [], tokenHashes: [] };
  }
}
