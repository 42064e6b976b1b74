import { ARMY_STATUS } from '../../engine/dto/kinds.js';
import { Is } from '../../engine/input/fields.js';
import { FLOAT, INT, many, STRING } from '../../engine/input/kinds.js';
import { Output, shape } from '../../engine/input/shapes.js';
import type { ArmyStatus } from '../../rules/battle/state.js';
import type { Chance } from '../../rules/odds/distribution.js';
import type { Fate, StatusChance } from '../../rules/odds/fates.js';

@Output('One value of a distribution.')
export class ChanceDto implements Chance {
  @Is(INT, 'The value.')
  value!: number;

  @Is(FLOAT, 'The chance of exactly that value, from 0 to 1.')
  probability!: number;
}

@Output('One way for an army to end up.')
class StatusChanceDto implements StatusChance {
  @Is(ARMY_STATUS, 'Its status.')
  status!: ArmyStatus;

  @Is(FLOAT, 'The chance of that, from 0 to 1.')
  probability!: number;
}

@Output('What may become of one army.')
export class FateDto implements Fate {
  @Is(STRING, "The army's key.")
  key!: string;

  @Is(FLOAT, 'The men it has left, on average.')
  meanStrength!: number;

  @Is(many(shape(StatusChanceDto)), 'Each status that it may be left in.')
  statuses!: readonly StatusChance[];
}
