import { Injectable } from '@nestjs/common';
import { Metrics } from '../platform/metrics.js';
import { Problem } from '../engine/problem.js';
import { urgently } from '../platform/queues.js';
import { BattleStore } from '../storage/battle-store.js';
import { callerOf, type Seat } from './access/seat.js';
import { attempt, type Done, type Draft } from './attempt.js';
import type { Command } from './command.js';
import { Doctrines } from './doctrines.js';
import { Feed } from './feed/feed.js';
import { Games } from './games/games.js';
import { Schedule } from './schedule/schedule.js';
import type { BattleView } from '../engine/view.js';

const MAX_ATTEMPTS = 16;

/**
 * Carries out each command in one transaction. If doctrines must answer it, they think between
 * two attempts, outside any lock, and their orders are stored with the command. So a stored battle
 * never waits for a doctrine, and a crash in mid-thought loses only an unanswered request.
 */
@Injectable()
export class CommandRunner {
  constructor(
    private readonly games: Games,
    private readonly store: BattleStore,
    private readonly doctrines: Doctrines,
    private readonly feed: Feed,
    private readonly schedule: Schedule,
    private readonly metrics: Metrics,
  ) {}

  async run(seat: Seat, command: Command): Promise<BattleView> {
    const caller = callerOf(seat);
    const { keyHash } = caller;
    let answered: Draft | undefined;
    for (let tries = 0; tries < MAX_ATTEMPTS; tries++) {
      const result = await urgently(
        this.store.locked(seat.battleId, caller, (battle, standing) =>
          attempt(this.games, battle, standing, { seat, keyHash, command, answered }),
        ),
      );
      if ('record' in result) {
        this.metrics.events.inc(result.eventsAdded);
        if (result.eventsAdded > 0 || command.write) this.feed.publish(seat.battleId, result.news);
        this.#setAlarms(result);
        return this.games.viewOf(result.record);
      }
      const { game, play, occasion } = result;
      const entry = await this.doctrines.playOn(game, play, occasion, seat.budget);
      answered = { ...result, entry, awaitsDoctrines: false };
    }
    const detail = 'The battle kept changing while its doctrines were thinking. Retry.';
    throw new Problem('unavailable', detail, { retryAfter: 1 });
  }

  #setAlarms({ record: { clock }, toDeliver }: Done): void {
    if (toDeliver) this.schedule.nudge('deliveries');
    if (clock?.deadline) this.schedule.nudge('timeouts', Date.parse(clock.deadline));
  }
}
