import type { EventRow } from '../battle.js';
import { Problem } from '../problem.js';
import type { Channel, Nudgeable } from './channel.js';

const RETRY_MS = 1000;
/** The store may come back. The others say that the battle or the seat is gone. */
const EXPECTED = ['unavailable', 'not_found', 'unauthenticated'];

/** What a stream sends: its JSON, and the `seq` to resume from. */
export interface Message<Value = unknown> extends EventRow {
  /** Where the JSON alone would not tell GraphQL its types. */
  readonly value?: Value;
}

/** One follower's next messages. It gives null, or refuses, once that follower has no seat. */
export type Source = (
  channel: Channel,
) => Promise<{ messages: readonly Message[]; hasMore: boolean } | null>;

/**
 * A source's messages, for as long as a token lasts. It reads only when its reader asks for more.
 * It is no generator, since `return` must also end it while it waits.
 */
export class Follower implements AsyncIterableIterator<Message, undefined>, Nudgeable {
  #unsent: Message[] = [];
  #behind = true;
  /** Whether its next read may be a whole page, rather than one command's events. */
  #backlog = true;
  #ended = false;
  /** Set only while it has sent all that it knows of, and its reader waits for more. */
  #wake: (() => void) | undefined;

  constructor(
    private readonly read: () => ReturnType<Source>,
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

  async next(): Promise<IteratorResult<Message, undefined>> {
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
      const batch = await this.read();
      if (!batch) this.end();
      this.#unsent = [...(batch?.messages ?? [])];
      this.#backlog = batch?.hasMore ?? false;
      if (this.#backlog) this.#behind = true;
    } catch (error) {
      const code = error instanceof Problem && error.code;
      if (code === 'unavailable') setTimeout(this.nudge.bind(this), RETRY_MS);
      else this.end();
      if (!code || !EXPECTED.includes(code)) throw error;
    }
  }
}
