import { Injectable } from '@nestjs/common';
import { readInput } from '../../platform/shapes/read-input.js';
import { shape } from '../../platform/shapes/shapes.js';
import { checkRetry } from '../../rules/battle/orders.js';
import { entriesOf, givePlan, type PlannedRound } from '../../rules/battle/plans/give.js';
import { stepOf } from '../../rules/battle/round.js';
import { commandingRole, type Seat } from '../access/seat.js';
import { CommandRunner } from '../command-runner.js';
import { stoodAt } from '../history.js';
import type { BattleView } from '../view.js';

@Injectable()
export class PlansService {
  constructor(private readonly commands: CommandRunner) {}

  /** `body` is read here, because only the battle says which game's plan it is. */
  give(seat: Seat, army: string, body: unknown): Promise<BattleView> {
    return this.commands.run(seat, {
      async decide({ ruleset, plan }, play, battle) {
        const { rounds = [] } = readInput(shape(plan), body) as { rounds?: PlannedRound[] };
        const { state } = play;
        const entries = entriesOf(ruleset, rounds);
        const planned = givePlan(ruleset, play, army, entries, commandingRole(seat));
        // As with a single order, one for a past phase passes only if it is the one that stood.
        for (const entry of entries) {
          if (stepOf(ruleset, entry) >= stepOf(ruleset, state)) continue;
          const stood = await stoodAt(ruleset, battle, entry);
          checkRetry(ruleset, state, { ...entry, army }, entry.order, stood);
        }
        return planned;
      },
    });
  }
}
