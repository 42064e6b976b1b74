import { SeedDto, Summary } from '../../../rolls/fields.js';
import { TrialsInputDto } from '../../../rolls/odds/operations.js';
import { ChanceDto } from '../../../rolls/odds/odds.dto.js';
import { Is, Nullable, Optional } from '../../../engine/input/fields.js';
import { Joined } from '../../../engine/input/derived.js';
import { FLOAT, many, whole } from '../../../engine/input/kinds.js';
import { Input, Output, Params, shape } from '../../../engine/input/shapes.js';
import type { CasualtyOdds } from '../../../rules/exalted/odds/casualty.js';
import type { ObjectiveOdds } from '../../../rules/exalted/odds/objective.js';
import type { PoolOdds } from '../../../rules/exalted/odds/pool.js';
import { MAX_ROUNDS } from '../../../rules/limits.js';
import { type Chance, UNLISTED_TAIL } from '../../../rules/odds/distribution.js';
import { ExaltedHouseRulesInputDto } from '../dto/house-rules.dto.js';
import { POOL_SIZE, SUCCESSES } from '../dto/kinds.js';
import { CasualtyTermsDto, PoolTermsDto } from '../dto/rolls.dto.js';
import { ExaltedBattleInputDto } from '../dto/setup.dto.js';

export const DEFAULT_ROUNDS = 10;

@Input('A pool to find the odds of. No house rule bears on it.')
export class PoolOddsInputDto extends Joined(PoolTermsDto, ExaltedHouseRulesInputDto) {}

@Params()
export class PoolQueryDto extends Joined(PoolOddsInputDto, SeedDto) {}

@Output('The exact odds of a pool.')
export class PoolOddsDto implements PoolOdds {
  @Is(many(shape(ChanceDto)), 'Each possible number of successes, ascending.')
  distribution!: readonly Chance[];

  @Is(FLOAT, 'The successes on average.')
  mean!: number;

  @Is(FLOAT, 'The chance of no successes and at least one 1.')
  botch!: number;

  @Summary()
  summary!: string;
}

@Input(
  'A Casualty roll to find the odds of. Of the house rules, `preset`, `breakingPoint`, `explode`, `percentOf` and `leastLoss` bear on it.',
)
export class CasualtyOddsInputDto extends Joined(CasualtyTermsDto, ExaltedHouseRulesInputDto) {}

@Params()
export class CasualtyQueryDto extends Joined(CasualtyOddsInputDto, SeedDto) {}

@Output('The exact odds of a Casualty roll.')
export class CasualtyOddsDto implements CasualtyOdds {
  @Is(
    many(shape(ChanceDto)),
    `Each possible \`result\`, ascending, until a chance of less than ${UNLISTED_TAIL} remains.`,
  )
  distribution!: readonly Chance[];

  @Is(FLOAT, 'The `result` on average.')
  mean!: number;

  @Nullable(FLOAT, 'The men lost on average. Null without `strength`.')
  meanMenLost!: number | null;

  @Nullable(FLOAT, 'The chance that no man is left. Null without `strength`.')
  destroyed!: number | null;

  @Nullable(
    FLOAT,
    'The chance that it is left at or past its breaking point, or destroyed. Null without `strength`.',
  )
  breaks!: number | null;

  @Summary()
  summary!: string;
}

class ObjectiveTermsDto {
  @Is(POOL_SIZE, 'The Objective pool, the same in every round.', 3)
  dice!: number;

  @Optional(SUCCESSES, 'The successes so far. The default is 0.')
  progress?: number;

  @Is(SUCCESSES, "The enemy commander's Intelligence plus Lore.", 6)
  difficulty!: number;

  @Optional(
    whole(1, MAX_ROUNDS),
    `How many rounds to look ahead. The default is ${DEFAULT_ROUNDS}.`,
  )
  rounds?: number;
}

@Input(
  'An objective to find the odds of. Of the house rules, `overcome` and `objectiveBotch` bear on it.',
)
export class ObjectiveOddsInputDto extends Joined(ObjectiveTermsDto, ExaltedHouseRulesInputDto) {}

@Output('The exact odds of achieving an objective.')
export class ObjectiveOddsDto implements ObjectiveOdds {
  @Is(many(FLOAT), 'The chance of being done by each round, the next one first.')
  byRound!: readonly number[];

  @Summary()
  summary!: string;
}

@Input('The setup of an Exalted battle, and how often to fight it.')
export class ExaltedForecastInputDto extends Joined(ExaltedBattleInputDto, TrialsInputDto) {}
