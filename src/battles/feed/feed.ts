import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { Loaded } from '../../engine/host/store.js';
import { Problem } from '../../engine/problem.js';
import { Metrics } from '../../platform/metrics.js';
import { BattleStore } from '../../storage/battle-store.js';
import { Database } from '../../storage/database.js';
import { Channel } from './channel.js';
import { Follower } from './follower.js';

export const MAX_STREAMS = 200;
const RETRY_AFTER_SECONDS = 10;

/** Live events. The log is the truth: a nudge only tells followers to read on from their cursors. */
@Injectable()
export class Feed implements OnModuleInit, OnModuleDestroy {
  readonly #channels = new Map<string, Channel>();
  #stopListening: (() => Promise<void>) | undefined;

  constructor(
    private readonly database: Database,
    private readonly store: BattleStore,
    private readonly metrics: Metrics,
  ) {}

  onModuleInit(): void {
    this.#stopListening = this.database.driver.listen?.(
      (battleId) => {
        if (battleId !== null) this.#channels.get(battleId)?.nudge();
        else for (const channel of this.#channels.values()) channel.nudge();
      },
      () => [...this.#channels.keys()],
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.#stopListening?.();
  }

  /** Call it after the commit. The command's own answer goes out first. */
  publish(battleId: string): void {
    setImmediate(() => {
      this.#channels.get(battleId)?.nudge();
      this.database.driver.announce?.(battleId);
    });
  }

  follow({ battle, token }: Loaded, after: number, pause: () => Promise<void>): Follower {
    const battleId = battle.record.id;
    const channel = this.#channels.get(battleId) ?? new Channel(this.store, battleId);
    if (channel.followers.size >= MAX_STREAMS) {
      const detail = `This battle already has ${MAX_STREAMS} open streams. Close one, or poll its events.`;
      throw new Problem('rate_limited', detail, { retryAfter: RETRY_AFTER_SECONDS });
    }
    const follower = new Follower(channel, token?.hash ?? null, after, pause, () => {
      this.metrics.streams.dec();
      channel.followers.delete(follower);
      if (channel.followers.size > 0) return;
      channel.close();
      this.#channels.delete(battleId);
    });
    this.#channels.set(battleId, channel);
    channel.join(follower);
    this.metrics.streams.inc();
    return follower;
  }
}
