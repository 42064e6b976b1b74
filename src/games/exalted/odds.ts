import { Joined } from '../../engine/input/derived.js';
import { Is, Nullable, Optional } from '../../engine/input/fields.js';
import { FLOAT, many, whole } from '../../engine/input/kinds.js';
import { Input, Output, shape } from '../../engine/input/shapes.js';
import { standalone } from '../../engine/operations/operation.js';
import { Summary } from '../../rolls/fields.js';
import { ChanceDto } from '../../rolls/odds/odds.dto.js';
import { EXACT_ODDS, forecasting, TrialsInputDto } from '../../rolls/odds/operations.js';
import { exaltedHouseRules } from '../../rules/exalted/house-rules.js';
import { casualtyOdds, type CasualtyOdds } from '../../rules/exalted/odds/casualty.js';
import { objectiveOdds, type ObjectiveOdds } from '../../rules/exalted/odds/objective.js';
import { poolOdds, type PoolOdds } from '../../rules/exalted/odds/pool.js';
import { MAX_ROUNDS } from '../../rules/limits.js';
import { type Chance, UNLISTED_TAIL } from '../../rules/odds/distribution.js';
import { ExaltedHouseRulesInputDto } from './dto/house-rules.dto.js';
import { POOL_SIZE, SUCCESSES } from './dto/kinds.js';
import { CasualtyOddsInputDto, PoolOddsInputDto } from './dto/rolls.dto.js';
import { ExaltedBattleInputDto } from './dto/setup.dto.js';
import { PASS_OF_SIGHS } from './examples.js';
import { casualtyTerms } from './rolls.js';

const DEFAULT_ROUNDS = 10;

@Output('The exact odds of a pool.')
class PoolOddsDto implements PoolOdds {
  @Is(many(shape(ChanceDto)), 'Each possible number of successes, ascending.')
  distribution!: readonly Chance[];

  @Is(FLOAT, 'The successes on average.')
  mean!: number;

  @Is(FLOAT, 'The chance of no successes and at least one 1.')
  botch!: number;

  @Summary()
  summary!: string;
}

@Output('The exact odds of a Casualty roll.')
class CasualtyOddsDto implements CasualtyOdds {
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
class ObjectiveOddsInputDto extends Joined(ObjectiveTermsDto, ExaltedHouseRulesInputDto) {}

@Output('The exact odds of achieving an objective.')
class ObjectiveOddsDto implements ObjectiveOdds {
  @Is(many(FLOAT), 'The chance of being done by each round, the next one first.')
  byRound!: readonly number[];

  @Summary()
  summary!: string;
}

@Input('The setup of an Exalted battle, and how often to fight it.')
class ExaltedForecastInputDto extends Joined(ExaltedBattleInputDto, TrialsInputDto) {}

export const EXALTED_ODDS = [
  standalone({
    ...EXACT_ODDS,
    name: 'poolOdds',
    summary: 'Find the odds of an Exalted pool',
    description: 'The exact chance of each number of successes, and of a botch.',
    route: 'GET /v1/exalted/odds/pool',
    query: PoolOddsInputDto,
    returns: shape(PoolOddsDto),
    rows: ({ distribution }: PoolOddsDto) => distribution,
    answer({ query: { dice, bonusSuccesses } }, host): PoolOddsDto {
      host.spend('input', { oddsDice: dice });
      return poolOdds(dice, bonusSuccesses);
    },
  }),

  standalone({
    ...EXACT_ODDS,
    name: 'casualtyOdds',
    summary: 'Find the odds of an Exalted Casualty roll',
    description: 'The exact chance of each result and, given a `strength`, what it costs in men.',
    route: 'GET /v1/exalted/odds/casualty',
    query: CasualtyOddsInputDto,
    returns: shape(CasualtyOddsDto),
    rows: ({ distribution }: CasualtyOddsDto) => distribution,
    answer({ query }, host): CasualtyOddsDto {
      const { pool, ranks } = casualtyTerms(query);
      host.spend('input', { oddsDice: 1 + pool.red + pool.black });
      return casualtyOdds(pool, ranks, exaltedHouseRules(query));
    },
  }),

  standalone({
    ...EXACT_ODDS,
    name: 'objectiveOdds',
    summary: 'Find the odds of an Exalted objective',
    description:
      'The exact chance of having achieved it by each round, rolling the same pool every time.',
    route: 'GET /v1/exalted/odds/objective',
    query: ObjectiveOddsInputDto,
    returns: shape(ObjectiveOddsDto),
    rows: ({ byRound }: ObjectiveOddsDto) =>
      byRound.map((probability, index) => ({ round: index + 1, probability })),
    answer({ query }, host): ObjectiveOddsDto {
      const { dice, progress = 0, difficulty, rounds = DEFAULT_ROUNDS } = query;
      host.spend('input', { oddsDice: dice + difficulty });
      return objectiveOdds({ dice, progress, difficulty }, rounds, exaltedHouseRules(query));
    },
  }),

  forecasting({
    name: 'exaltedForecast',
    summary: 'Forecast an Exalted battle',
    game: 'exalted',
    body: ExaltedForecastInputDto,
    examples: { 'The Pass of Sighs': PASS_OF_SIGHS },
  }),
];
