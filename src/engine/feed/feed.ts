import type { EventRow } from '../battle.js';
import type { Store } from '../host/store.js';
import { type PageSize, PIECE } from '../paging.js';
import { Problem } from '../problem.js';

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
    private readonly pollMs: number,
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
      await (this.#behind ? this.#catchUp() : this.#nudged());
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

  /** Each has its own timer, since thousands that read in the same instant would stall the host. */
  async #nudged(): Promise<void> {
    const poll = setInterval(this.nudge.bind(this), this.pollMs);
    await new Promise<void>((resolve) => (this.#wake = resolve));
    clearInterval(poll);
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

export const MAX_STREAMS = 200;
const RETRY_AFTER_SECONDS = 10;

/** A host's followers. The store is the truth: a nudge only tells them to read on. */
export class Feed {
  readonly channels = new Map<string, Channel>();

  /** A follower that has had no nudge for `pollMs` reads on anyway, in case one was lost. */
  constructor(
    private readonly store: FeedStore,
    private readonly pollMs: number,
    private readonly count?: (change: 1 | -1) => void,
  ) {}

  /** Call it once a change is stored. Null stands for every battle. */
  nudge(battleId: string | null): void {
    if (battleId !== null) this.channels.get(battleId)?.nudge();
    else for (const channel of this.channels.values()) channel.nudge();
  }

  follow(battleId: string, source: Source, pause: () => Promise<void>): Follower {
    const channel = this.channels.get(battleId) ?? new Channel(this.store, battleId);
    if (channel.followers.size >= MAX_STREAMS) {
      const detail = `This battle already has ${MAX_STREAMS} open streams. Close one, or poll its events.`;
      throw new Problem('rate_limited', detail, { retryAfter: RETRY_AFTER_SECONDS });
    }
    const read = (): ReturnType<Source> => source(channel);
    const follower = new Follower(read, pause, this.pollMs, () => {
      this.count?.(-1);
      channel.followers.delete(follower);
      if (channel.followers.size === 0) this.channels.delete(battleId);
    });
    this.channels.set(battleId, channel);
    channel.join(follower);
    this.count?.(1);
    return follower;
  }
}
