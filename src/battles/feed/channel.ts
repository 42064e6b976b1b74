import type { BattleStore, LogPage } from '../../storage/battle-store.js';
import { PIECE } from '../../engine/paging.js';

/** Makes up for a lost nudge. */
const POLL_MS = 10_000;

export interface Nudgeable {
  nudge(): void;
}

/** One battle's followers in this process. Those at the same cursor share each read of the log. */
export class Channel {
  readonly followers = new Set<Nudgeable>();
  readonly #readings = new Map<number, Promise<LogPage>>();
  readonly #poll = setInterval(() => {
    this.nudge();
  }, POLL_MS).unref();

  constructor(
    private readonly store: BattleStore,
    private readonly battleId: string,
  ) {}

  join(follower: Nudgeable): void {
    // A read that is under way may have begun before this follower's token was issued.
    this.#readings.clear();
    this.followers.add(follower);
  }

  nudge(): void {
    // A read that is under way may have begun before the change.
    this.#readings.clear();
    this.#poll.refresh();
    for (const follower of this.followers) follower.nudge();
  }

  read(after: number): Promise<LogPage> {
    let reading = this.#readings.get(after);
    if (!reading) {
      reading = this.store
        .logPage(this.battleId, after, PIECE)
        .finally(() => this.#readings.delete(after));
      this.#readings.set(after, reading);
    }
    return reading;
  }

  close(): void {
    clearInterval(this.#poll);
  }
}
