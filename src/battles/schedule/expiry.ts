import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Config } from '../../platform/config.js';
import { BattleStore } from '../../storage/battle-store.js';
import { type Due, DueTimes } from '../../storage/due-times.js';
import { Nudges } from '../feed/nudges.js';
import { type Chore, Schedule } from './schedule.js';

/** Deletes the campaigns that have had no command for `KEEP_DAYS`. */
@Injectable()
export class Expiry implements Chore, OnApplicationBootstrap {
  readonly atOnce = 8;
  readonly #keepMs: number;

  constructor(
    config: Config,
    private readonly store: BattleStore,
    private readonly dueTimes: DueTimes,
    private readonly nudges: Nudges,
    private readonly schedule: Schedule,
  ) {
    this.#keepMs = config.keepMs ?? Infinity;
  }

  onApplicationBootstrap(): void {
    if (this.#keepMs < Infinity) this.schedule.start('expiry', this);
  }

  async due(now: number, limit: number): Promise<Due[]> {
    const uses = await this.dueTimes.upTo('uses', now - this.#keepMs, limit);
    return uses.map(({ id, at }) => ({ id, at: at + this.#keepMs }));
  }

  async perform(battleId: string): Promise<void> {
    const deleted = await this.store.expire(battleId, Date.now() - this.#keepMs);
    for (const id of deleted) this.nudges.publish(id);
  }
}
