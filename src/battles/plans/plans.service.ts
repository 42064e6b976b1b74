import { Injectable } from '@nestjs/common';
import { readInput } from '../../engine/input/read-input.js';
import { shape } from '../../engine/input/shapes.js';
import { checkRetry } from '../../rules/battle/orders.js';
import { entriesOf, givePlan, type PlannedRound } from '../../rules/battle/plans/give.js';
import { commandingRole, type Seat } from '../access/seat.js';
import { CommandRunner } from '../command-runner.js';
import { stoodAt } from '../../engine/history.js';
import type { BattleView } from '../../engine/view.js';

@Injectable()
export class PlansService {
  constructor(private readonly commands: CommandRunner) {}

  /** `body` is read here, because only the battle says which game's plan it is. */
  give(seat: Seat, army: string, body: unknown): Promise<BattleView> {
    return this.commands.run(seat, {
      async decide({ ruleset, plan }, play, battle) {
        const { rounds = [] } = readInput(shape(plan), body) as { rounds?: PlannedRound[] };
        const { state } = play;
        const entries = entriesOf(ruleset, state, rounds);
        let repeats = false;
        // As with a single order, one for a past phase passes only if it is the one that stood.
        for (const entry of entries) {
          const stood = await stoodAt(ruleset, battle, entry);
          if (!stood?.some((order) => order.army === army)) continue;
          checkRetry(ruleset, state, { ...entry, army }, entry.order, stood);
          repeats = true;
        }
        if (repeats && state.outcome) return play;
        return givePlan(ruleset, play, army, entries, commandingRole(seat));
      },
    });
  }
}
