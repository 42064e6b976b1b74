import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Feed } from '../../engine/feed/feed.js';
import { Metrics } from '../../platform/metrics.js';
import { BattleStore } from '../../storage/battle-store.js';
import { Database } from '../../storage/database.js';

const POLL_MS = 10_000;

/** This process's feed, and the nudges between it and the others'. */
@Injectable()
export class Nudges implements OnModuleInit, OnModuleDestroy {
  readonly feed: Feed;
  #stopListening: (() => Promise<void>) | undefined;

  constructor(
    private readonly database: Database,
    store: BattleStore,
    { streams }: Metrics,
  ) {
    this.feed = new Feed(store, POLL_MS, (change) => {
      streams.inc(change);
    });
  }

  onModuleInit(): void {
    const nudge = this.feed.nudge.bind(this.feed);
    this.#stopListening = this.database.driver.listen?.(nudge, () => [
      ...this.feed.channels.keys(),
    ]);
  }

  async onModuleDestroy(): Promise<void> {
    await this.#stopListening?.();
  }

  /** Call it after the commit. The command's own answer goes out first. */
  publish(battleId: string): void {
    setImmediate(() => {
      this.feed.nudge(battleId);
      this.database.driver.announce?.(battleId);
    });
  }
}
