import { STRENGTH } from '../../../engine/dto/kinds.js';
import { Joined } from '../../../engine/input/derived.js';
import { Is, Nullable, Optional } from '../../../engine/input/fields.js';
import { BOOLEAN, choice, INT, many, whole } from '../../../engine/input/kinds.js';
import { Input, Output, Params, shape } from '../../../engine/input/shapes.js';
import { Faces, SeedDto, SeedUsedDto, Summary } from '../../../rolls/fields.js';
import {
  type CasualtyDie,
  type CasualtyRoll,
  DIE_COLORS,
  type DieColor,
} from '../../../rules/exalted/casualty.js';
import type { PoolDie, PoolRoll } from '../../../rules/exalted/pool.js';
import { MAX_DICE, MAX_EXPLOSIONS } from '../../../rules/limits.js';
import { ExaltedHouseRulesInputDto } from './house-rules.dto.js';
import { BONUS_SUCCESSES, POOL_SIZE, SUCCESSES } from './kinds.js';

const COLORED_DICE = whole(0, MAX_DICE - 1);

export const CASUALTY_FACES = 'the white die, the reds, the blacks, then any explosions';

class PoolTermsDto {
  @Is(POOL_SIZE, 'How many d10 to roll.', 7)
  dice!: number;

  @Optional(BONUS_SUCCESSES, 'Added to the successes rolled. The default is 0.')
  bonusSuccesses?: number;
}

@Input('A pool roll within a batch.')
export class PoolSpecDto extends PoolTermsDto {
  @Faces('one face for each d10')
  faces?: readonly number[];
}

@Input('A pool roll. It takes `seed` or `faces`, not both.')
export class PoolInputDto extends Joined(PoolSpecDto, SeedDto) {}

@Output('One d10 of a pool.')
class PoolDieDto implements PoolDie {
  @Is(INT, 'From 1 to 10.')
  face!: number;

  @Is(INT, 'One for a 7, 8 or 9, and two for a 10.')
  successes!: number;
}

@Output('A pool of d10, counted for successes.')
export class PoolRollDto implements PoolRoll {
  @Is(many(shape(PoolDieDto)), 'The dice, in rolling order.')
  dice!: readonly PoolDie[];

  @Is(INT, 'The successes that were added to the dice.')
  bonusSuccesses!: number;

  @Is(INT, 'The total, bonus included.')
  successes!: number;

  @Is(BOOLEAN, 'Whether there were no successes and at least one 1.')
  botch!: boolean;

  @Summary()
  summary!: string;
}

@Output('A pool roll and its seed.')
export class PoolResultDto extends Joined(PoolRollDto, SeedUsedDto) {}

export class CasualtyTermsDto {
  @Optional(
    COLORED_DICE,
    "Red dice, from the enemy's Valor. Each discards the lowest die. The default is 0.",
    2,
  )
  red?: number;

  @Optional(
    COLORED_DICE,
    "Black dice, from one's own Compassion. Each discards the highest die. The default is 0.",
    1,
  )
  black?: number;

  @Optional(SUCCESSES, 'Taken off the kept die. The default is 0.')
  subtract?: number;

  @Optional(STRENGTH, "The army's men. Without it, no men are counted.", 5000)
  strength?: number;

  @Optional(
    STRENGTH,
    'The men it began with, for the breaking point and `percentOf: starting`. The default is `strength`.',
  )
  startingStrength?: number;

  @Optional(STRENGTH, "The enemy's men, for `percentOf: average`. The default is `strength`.")
  enemyStrength?: number;
}

@Input('A Casualty roll within a batch.')
export class CasualtySpecDto extends CasualtyTermsDto {
  @Optional(
    shape(ExaltedHouseRulesInputDto),
    'Only `preset`, `breakingPoint`, `explode`, `percentOf` and `leastLoss` bear on this roll.',
  )
  houseRules?: ExaltedHouseRulesInputDto;

  @Faces(CASUALTY_FACES)
  faces?: readonly number[];
}

@Input('A Casualty roll. It takes `seed` or `faces`, not both.')
export class CasualtyInputDto extends Joined(CasualtySpecDto, SeedDto) {}

@Output('One d10 of a Casualty roll.')
class CasualtyDieDto implements CasualtyDie {
  @Is(INT, 'From 1 to 10.')
  face!: number;

  @Is(choice('DieColor', 'The colour of a Casualty die.', DIE_COLORS), 'Its colour.')
  color!: DieColor;

  @Is(BOOLEAN, 'True of every die but one.')
  discarded!: boolean;

  @Is(many(INT), 'The faces that its ten exploded into.')
  explosions!: readonly number[];
}

@Output('A Casualty roll, of which one die is kept.')
export class CasualtyRollDto implements CasualtyRoll {
  @Is(many(shape(CasualtyDieDto)), 'The white die, the reds, then the blacks.')
  dice!: readonly CasualtyDie[];

  @Is(INT, 'The kept die with its explosions.')
  kept!: number;

  @Is(INT, 'What was taken off it.')
  subtract!: number;

  @Is(INT, '`kept` less `subtract`, never under 0.')
  result!: number;

  @Is(BOOLEAN, `Whether a die was stopped after ${MAX_EXPLOSIONS} explosions.`)
  capped!: boolean;

  @Nullable(
    INT,
    '`result` percent of the army, or `result` tens of men if that is more, unless house rules differ. Null without `strength`.',
  )
  menLost!: number | null;

  @Nullable(INT, 'The men left. Null without `strength`.')
  survivors!: number | null;

  @Summary()
  summary!: string;
}

@Output('A Casualty roll and its seed.')
export class CasualtyResultDto extends Joined(CasualtyRollDto, SeedUsedDto) {}

@Input('A pool to find the odds of. No house rule bears on it.')
export class PoolOddsInputDto extends Joined(PoolTermsDto, ExaltedHouseRulesInputDto) {}

@Params()
export class PoolQueryDto extends Joined(PoolOddsInputDto, SeedDto) {}

@Input(
  'A Casualty roll to find the odds of. Of the house rules, `preset`, `breakingPoint`, `explode`, `percentOf` and `leastLoss` bear on it.',
)
export class CasualtyOddsInputDto extends Joined(CasualtyTermsDto, ExaltedHouseRulesInputDto) {}

@Params()
export class CasualtyQueryDto extends Joined(CasualtyOddsInputDto, SeedDto) {}
