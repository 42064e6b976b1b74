import type { EventRow } from '../battle.js';
import type { Store } from '../host/store.js';
import { type PageSize, PIECE } from '../paging.js';

/** A page of a battle's log, and who may read it. */
export interface LogPage {
  readonly events: readonly EventRow[];
  readonly hasMore?: boolean;
  /** None once the battle is deleted. */
  readonly tokenHashes: readonly string[];
}

export interface FeedStore extends Pick<Store, 'load'> {
  logPage(id: string, after: number, size: PageSize): Promise<LogPage>;
}

export interface Nudgeable {
  nudge(): void;
}

/** One battle's followers on this host. Those who want the same share each read. */
export class Channel {
  readonly followers = new Set<Nudgeable>();
  readonly #readings = new Map<string, Promise<unknown>>();

  constructor(
    readonly store: FeedStore,
    readonly battleId: string,
  ) {}

  join(follower: Nudgeable): void {
    // A read that is under way may have begun before this follower's token was issued.
    this.#readings.clear();
    this.followers.add(follower);
  }

  nudge(): void {
    // A read that is under way may have begun before the change.
    this.#readings.clear();
    for (const follower of this.followers) follower.nudge();
  }

  /** Joins the read of this name if it is under way. */
  share<Result>(name: string, read: () => Promise<Result>): Promise<Result> {
    const reading = this.#readings.get(name) ?? read().finally(() => this.#readings.delete(name));
    this.#readings.set(name, reading);
    return reading as Promise<Result>;
  }

  /** With a `version`, it joins no read that began before the battle had reached it. */
  page(after: number, version = 0): Promise<LogPage> {
    return this.share(`log ${after} ${version}`, () =>
      this.store.logPage(this.battleId, after, PIECE),
    );
  }
}
