import type { EventRow } from '../../engine/battle.js';
import { Problem } from '../../engine/problem.js';
import type { LogPage } from '../../storage/battle-store.js';
import type { Channel, Nudgeable } from './channel.js';

const RETRY_MS = 1000;

/**
 * A battle's events after a cursor, for as long as a token lasts. It reads the log only when its
 * reader asks for more. It is no generator, since `return` must also end it while it waits.
 */
export class Follower implements AsyncIterableIterator<EventRow, undefined>, Nudgeable {
  #unsent: EventRow[] = [];
  #behind = true;
  /** Whether its next read may be a whole page, rather than one command's events. */
  #backlog = true;
  #ended = false;
  /** Set only while it has sent all that it knows of, and its reader waits for more. */
  #wake: (() => void) | undefined;

  constructor(
    private readonly channel: Channel,
    private readonly tokenHash: string | null,
    private cursor: number,
    private readonly pause: () => Promise<void>,
    private readonly onEnd: () => void,
  ) {}

  [Symbol.asyncIterator](): this {
    return this;
  }

  nudge(): void {
    this.#behind = true;
    this.#wake?.();
    this.#wake = undefined;
  }

  async next(): Promise<IteratorResult<EventRow, undefined>> {
    while (!this.#ended) {
      const value = this.#unsent.shift();
      if (value) return { done: false, value };
      if (this.#behind) await this.#catchUp();
      else await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    return { done: true, value: undefined };
  }

  return(): Promise<IteratorReturnResult<undefined>> {
    this.end();
    return Promise.resolve({ done: true, value: undefined });
  }

  end(): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#wake?.();
    this.onEnd();
  }

  async #catchUp(): Promise<void> {
    this.#behind = false;
    try {
      // Else a crowd that is catching up would stand before every command at the database.
      if (this.#backlog) await this.pause();
      this.#take(await this.channel.read(this.cursor));
    } catch (error) {
      if (!(error instanceof Problem && error.code === 'unavailable')) {
        this.end();
        throw error;
      }
      setTimeout(() => {
        this.nudge();
      }, RETRY_MS).unref();
    }
  }

  #take({ events, tokenHashes, hasMore }: LogPage): void {
    const { tokenHash } = this;
    const admitted = tokenHash === null ? tokenHashes.length > 0 : tokenHashes.includes(tokenHash);
    if (!admitted) {
      this.end();
      return;
    }
    this.#unsent = [...events];
    this.cursor = events.at(-1)?.seq ?? this.cursor;
    this.#backlog = hasMore ?? false;
    if (hasMore) this.#behind = true;
  }
}
