import type { PlannedRound } from '../../rules/battle/plans/give.js';
import type { Dto } from '../input/dto.js';
import { Is, Optional } from '../input/fields.js';
import { list } from '../input/kinds.js';
import { InputAndOutput, shape } from '../input/shapes.js';
import { ROUND } from './kinds.js';

/** A base class for a game's plans, given its orders by phase. `name` names one round of it. */
export function PlanOf(
  name: string,
  orders: Readonly<Record<string, Dto>>,
): Dto<{ rounds?: readonly PlannedRound[] }> {
  class Round {
    @Is(ROUND, 'The open round, or the next.')
    round!: number;
  }
  for (const [phase, order] of Object.entries(orders)) {
    Optional(shape(order), `The order for its ${phase} phase, without \`faces\`.`)(
      Round.prototype,
      phase,
    );
  }
  Object.defineProperty(Round, 'name', { value: name });
  InputAndOutput('The orders given ahead for one round.')(Round);

  class Rounds {
    @Optional(list(shape(Round)), 'With none, the army has no plan.')
    rounds?: readonly PlannedRound[];
  }
  return Rounds;
}
