import type { LoggedEvent, PublicBattle, StoredBattle } from '../battle.js';
import type { Changes } from '../changes.js';
import type { BattleQueryDto } from '../dto/address.dto.js';
import type { History, HistoryNeeded } from '../history.js';
import type { Page, PageSize } from '../paging.js';
import type { StoredToken } from '../tokens.js';

/** A battle, and what the store knows of its caller. */
export interface Loaded {
  readonly battle: StoredBattle;
  /** The name behind the API key that created it. */
  readonly owner: string | null;
  /** The token that was presented, if it opens this battle. */
  readonly token: StoredToken | null;
  /** Those of the idempotency keys asked about that have been used. */
  readonly usedKeys: readonly string[];
  readonly hasWebhooks?: boolean;
}

/** How a creation's retry is recognised: by hashes of its key and of its setup. */
export interface Creation {
  readonly keyHash: string;
  readonly setupHash: string;
}

export type BattleFilter = Omit<BattleQueryDto, 'limit'>;

/** All that a command needs of a store. */
export interface CommandStore {
  /** Null if there is no such battle. Only a load with `keyHashes`, even none, may be saved on. */
  load(id: string, tokenHash: string | null, keyHashes?: readonly string[]): Promise<Loaded | null>;
  history(id: string, needed: HistoryNeeded): Promise<History>;
  /** False, and nothing is stored, if the battle's revision is no longer the one that was loaded. */
  save(loaded: Loaded, changes: Changes): Promise<boolean>;
}

/** Where a host keeps its battles. It knows rows, and no rule. */
export interface Store extends CommandStore {
  /** False, and nothing is stored, if another battle has the creation's key. */
  create(changes: Changes, owner: string | null, creation?: Creation): Promise<boolean>;
  createdBy(keyHash: string): Promise<{ record: PublicBattle; setupHash: string | null } | null>;
  /** Newest first. */
  list(owner: string, filter: BattleFilter, size: PageSize): Promise<Page<PublicBattle>>;
  events(id: string, after: number, size: PageSize): Promise<Page<LoggedEvent>>;
}
