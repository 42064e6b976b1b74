import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { dequal } from 'dequal';
import { Problem } from '../../engine/problem.js';
import { timeOut } from '../../rules/battle/turn-limit.js';
import { BattleStore } from '../../storage/battle-store.js';
import { type Due, DueTimes } from '../../storage/due-times.js';
import { Thinkers } from '../../workers/thinkers.js';
import { serviceSeat } from '../access/seat.js';
import { CommandRunner } from '../command-runner.js';
import { Games } from '../games/games.js';
import type { Chore } from './alarm.js';
import { Schedule } from './schedule.js';

/** Gives the orders of those who let a deadline pass. The battle's lock lets that happen only once. */
@Injectable()
export class Timeouts implements Chore, OnApplicationBootstrap {
  readonly atOnce = 8;

  constructor(
    private readonly games: Games,
    private readonly store: BattleStore,
    private readonly dueTimes: DueTimes,
    private readonly thinkers: Thinkers,
    private readonly commands: CommandRunner,
    private readonly schedule: Schedule,
  ) {}

  onApplicationBootstrap(): void {
    this.schedule.start('timeouts', this);
  }

  due(now: number, limit: number): Promise<Due[]> {
    return this.dueTimes.upTo('deadlines', now, limit);
  }

  async perform(battleId: string): Promise<void> {
    const battle = await this.store.withSecrets(battleId);
    const { clock } = battle.record;
    if (!clock?.deadline || Date.parse(clock.deadline) > Date.now()) return;

    const game = this.games.of(battle.record);
    const seat = serviceSeat(battleId);
    const { doctrine } = clock.turnLimit;
    const seen = this.games.resume(battle);
    const orders = await this.thinkers.run(game, 'standIn', { play: seen, doctrine }, seat.budget);
    try {
      await this.commands.run(seat, {
        decide({ ruleset }, play, { stored }) {
          // Only what the orders depend on is compared, or a stream of notes could hold them off.
          const stands =
            dequal(stored.record.clock, clock) && dequal(play.state.armies, seen.state.armies);
          return stands ? timeOut(ruleset, play, orders, doctrine) : play;
        },
      });
    } catch (error) {
      if (!(error instanceof Problem && error.code === 'battle_full')) throw error;
      await this.dueTimes.dropDeadline(battleId, Date.parse(clock.deadline));
    }
  }
}
