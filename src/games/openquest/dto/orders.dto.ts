import { PlanOf } from '../../../engine/dto/plan.dto.js';
import { Defaulted, Is, Optional } from '../../../engine/input/fields.js';
import { BOOLEAN, list, NAME, TEXT } from '../../../engine/input/kinds.js';
import { InputAndOutput, shape } from '../../../engine/input/shapes.js';
import { Faces } from '../../../rolls/fields.js';
import type { MoraleSkill } from '../../../rules/openquest/army.js';
import type { AttackOrder } from '../../../rules/openquest/engagements.js';
import { type Circumstance, STEP } from '../../../rules/openquest/modifiers.js';
import type { MoraleOrder } from '../../../rules/openquest/morale.js';
import { PERCENTILE_FACE } from './checks.dto.js';
import { MODIFIER, MORALE_SKILL } from './kinds.js';

const REROLL_HELP =
  'On server dice: if the check fails or fumbles, spend a hero point and let the next die stand.';

@InputAndOutput('Something that helps or hinders an attack.')
class CircumstanceDto implements Circumstance {
  @Is(TEXT, 'What it is.', 'Night')
  reason!: string;

  @Defaulted(MODIFIER, `What it is worth, in percent. The default is ${STEP}.`, STEP)
  value?: number;
}

@InputAndOutput('The order of the `attack` phase.')
export class AttackOrderDto implements Partial<AttackOrder> {
  @Optional(NAME, 'The key of a fighting enemy. It may be left out when there is only one.')
  target?: string;

  @Optional(list(TEXT), `Deeds of the heroes, each worth +${STEP}% this round.`, [
    'Burned the ladders',
  ])
  heroics?: readonly string[];

  @Optional(list(shape(CircumstanceDto)), 'Other circumstances of this round.')
  situational?: readonly Circumstance[];

  @Optional(BOOLEAN, REROLL_HELP)
  reroll?: boolean;

  @Faces(PERCENTILE_FACE)
  faces?: readonly number[];
}

@InputAndOutput('The order of the `morale` phase.')
export class MoraleOrderDto implements Partial<MoraleOrder> {
  @Optional(MORALE_SKILL, "The skill to check. The default is the commander's higher one.")
  skill?: MoraleSkill;

  @Optional(MODIFIER, 'Added to the skill. The default is 0.')
  modifier?: number;

  @Optional(BOOLEAN, 'Whether to keep fighting if the check allows it. The default is true.')
  fightOn?: boolean;

  @Optional(BOOLEAN, REROLL_HELP)
  reroll?: boolean;

  @Faces(PERCENTILE_FACE)
  faces?: readonly number[];
}

/** By phase. */
export const ORDERS = { attack: AttackOrderDto, morale: MoraleOrderDto };

@InputAndOutput('OpenQuest orders given ahead.')
export class OpenQuestPlanDto extends PlanOf('OpenQuestPlannedRound', ORDERS) {}
