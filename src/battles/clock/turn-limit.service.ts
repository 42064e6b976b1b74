import { Injectable } from '@nestjs/common';
import { dequal } from 'dequal';
import { logged } from '../../rules/battle/play.js';
import {
  turnLimitChanged,
  turnLimitOf,
  type TurnLimitSetup,
} from '../../rules/battle/turn-limit.js';
import type { Seat } from '../access/seat.js';
import { CommandRunner } from '../command-runner.js';
import type { BattleView } from '../../engine/view.js';

@Injectable()
export class TurnLimitService {
  constructor(private readonly commands: CommandRunner) {}

  /** Null removes the limit. The one that already holds changes nothing, not even the deadline. */
  set(seat: Seat, given: TurnLimitSetup | null): Promise<BattleView> {
    return this.commands.run(seat, {
      decide({ commander }, play, { stored }) {
        const limit = given && turnLimitOf(commander, given);
        const holds = dequal(limit, stored.record.clock?.turnLimit ?? null);
        return holds ? play : logged(play, turnLimitChanged(limit));
      },
    });
  }
}
