import { PlanOf } from '../../../engine/dto/plan.dto.js';
import { Optional } from '../../../engine/input/fields.js';
import { TEXT } from '../../../engine/input/kinds.js';
import { InputAndOutput } from '../../../engine/input/shapes.js';
import { Faces } from '../../../rolls/fields.js';
import type { CompassionOrder, VirtueOrder } from '../../../rules/exalted/allocation.js';
import type { Virtue } from '../../../rules/exalted/army.js';
import type { CasualtyOrder } from '../../../rules/exalted/casualty-phase.js';
import type { ObjectiveOrder } from '../../../rules/exalted/objective.js';
import type { TacticsOrder } from '../../../rules/exalted/tactics.js';
import { BONUS_DICE, BONUS_SUCCESSES, SUCCESSES, VIRTUE } from './kinds.js';
import { CASUALTY_FACES } from './rolls.dto.js';

@InputAndOutput('The order of the `tactics` phase.')
class TacticsOrderDto implements Partial<TacticsOrder> {
  @Optional(VIRTUE, 'A Virtue whose dots join the roll. As many successes are then owed to it.')
  channel?: Virtue;

  @Optional(BONUS_DICE, 'Dice from stunts and Charms, this round. The default is 0.')
  bonusDice?: number;

  @Optional(BONUS_SUCCESSES, 'Successes from stunts and Charms, this round. The default is 0.')
  bonusSuccesses?: number;

  @Optional(TEXT, 'An objective. It is free here, in round 1 only.')
  designate?: string;

  @Faces('`diceToRoll` d10, with those that this order adds')
  faces?: readonly number[];
}

@InputAndOutput('The order of the `valor`, `conviction` and `temperance` phases.')
class VirtueOrderDto implements Partial<VirtueOrder> {
  @Optional(
    SUCCESSES,
    'From `min` to `max` of `awaiting`. The default is 0, but all that is left for Temperance.',
  )
  successes?: number;
}

@InputAndOutput(
  'The order of the `compassion` phase. Its two parts together must be from `min` to `max`.',
)
class CompassionOrderDto implements Partial<CompassionOrder> {
  @Optional(SUCCESSES, "Black dice on the army's own Casualty roll. The default is 0.")
  black?: number;

  @Optional(SUCCESSES, "Taken off that roll's result. The default is 0.")
  subtract?: number;
}

@InputAndOutput('The order of the `casualty` phase, which only an army on table dice need give.')
class CasualtyOrderDto implements Partial<CasualtyOrder> {
  @Faces(CASUALTY_FACES)
  faces?: readonly number[];
}

@InputAndOutput('The order of the `objective` phase. An empty one rolls the Objective pool.')
class ObjectiveOrderDto implements Partial<ObjectiveOrder> {
  @Optional(
    TEXT,
    "A new objective. It replaces this round's roll, and clears the pool and the progress.",
  )
  designate?: string;

  @Faces('the whole Objective pool')
  faces?: readonly number[];
}

/** By phase. */
export const ORDERS = {
  tactics: TacticsOrderDto,
  valor: VirtueOrderDto,
  conviction: VirtueOrderDto,
  compassion: CompassionOrderDto,
  temperance: VirtueOrderDto,
  casualty: CasualtyOrderDto,
  objective: ObjectiveOrderDto,
};

@InputAndOutput('Exalted orders given ahead.')
export class ExaltedPlanDto extends PlanOf('ExaltedPlannedRound', ORDERS) {}
