import type { PlannedRound } from '../../rules/battle/plans/give.js';
import type { Order } from '../../rules/battle/ruleset.js';
import type { AdvisedOrder } from '../../rules/battle/strategist.js';
import { Is, Nullable } from '../input/fields.js';
import { FLOAT, INT, many, STRING } from '../input/kinds.js';
import { Output, shape } from '../input/shapes.js';
import type { Role } from '../seats.js';
import { KNOWN_PHASE, ORDER, PLAN, ROLE } from './kinds.js';

@Output('What an army may do in the open phase.')
export class BoundsDto {
  @Nullable(INT, 'The fewest successes it may allocate.')
  min!: number | null;

  @Nullable(INT, 'The most successes it may allocate.')
  max!: number | null;

  @Nullable(INT, "The dice it will roll, before the order's own additions and any explosions.")
  diceToRoll!: number | null;

  @Nullable(many(STRING), 'The keys of the armies that it may attack.')
  targets!: readonly string[] | null;
}

@Output("The caller's place at a battle: the one thing that differs by viewer.")
export class SeatDto {
  @Is(ROLE, "The token's role.")
  role!: Role;

  @Nullable(STRING, 'The key of the army that it commands or serves in.')
  army!: string | null;

  @Nullable(STRING, "The hero's key, in a hero's seat.")
  hero!: string | null;

  @Nullable(ORDER, "That army's sealed order in the open phase. A game master sees none.")
  sealedOrder!: Order | null;

  @Nullable(shape(BoundsDto), 'What that army may do in the open phase, also once it has sealed.')
  bounds!: BoundsDto | null;

  @Nullable(PLAN, "What is still to come of that army's plan.")
  plan!: { readonly rounds: readonly PlannedRound[] } | null;

  @Nullable(STRING, 'Why its plan was dropped as this phase opened, until it seals an order.')
  planRefusal!: string | null;
}

@Output('One order that the master may give.')
class AdvisedOrderDto implements AdvisedOrder {
  @Is(ORDER, 'The order, ready to send. On table dice, add its `faces`.')
  order!: Order;

  @Is(FLOAT, 'How often the master gives it, from 0 to 1.')
  probability!: number;
}

@Output('What the master would do with one army in the open phase.')
export class AdviceDto {
  @Is(INT, 'The round that the advice is for.')
  round!: number;

  @Is(KNOWN_PHASE, 'The phase that it is for.')
  phase!: string;

  @Is(many(shape(AdvisedOrderDto)), 'The likeliest first. Their probabilities add up to 1.')
  orders!: readonly AdvisedOrder[];
}
