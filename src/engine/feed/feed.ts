import { Problem } from '../problem.js';
import { Channel, type FeedStore, Follower, type Source } from './follower.js';

export const MAX_STREAMS = 200;
const RETRY_AFTER_SECONDS = 10;

/** A host's followers. The store is the truth: a nudge only tells them to read on. */
export class Feed {
  readonly channels = new Map<string, Channel>();

  constructor(
    private readonly store: FeedStore,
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
    const follower = new Follower(read, pause, () => {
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
