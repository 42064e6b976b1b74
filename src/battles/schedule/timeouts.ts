import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { executeOwn } from '../../engine/host/execute.js';
import { Problem } from '../../engine/problem.js';
import { type Due, DueTimes } from '../../storage/due-times.js';
import { Hosts } from '../hosts.js';
import { type Chore, Schedule } from './schedule.js';

/** Gives the orders of those who let a deadline pass. It is a command, and so happens only once. */
@Injectable()
export class Timeouts implements Chore, OnApplicationBootstrap {
  readonly atOnce = 8;

  constructor(
    private readonly hosts: Hosts,
    private readonly dueTimes: DueTimes,
    private readonly schedule: Schedule,
  ) {}

  onApplicationBootstrap(): void {
    this.schedule.start('timeouts', this);
  }

  due(now: number, limit: number): Promise<Due[]> {
    return this.dueTimes.upTo('deadlines', now, limit);
  }

  async perform(battleId: string): Promise<void> {
    const now = Date.now();
    try {
      await executeOwn(this.hosts.own(), battleId, { type: 'timeOut' });
    } catch (error) {
      if (!(error instanceof Problem && error.code === 'battle_full')) throw error;
      await this.dueTimes.dropDeadline(battleId, now);
    }
  }
}
