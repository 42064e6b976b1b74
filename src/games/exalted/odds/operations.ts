import { shape } from '../../../engine/input/shapes.js';
import { standalone } from '../../../engine/operations/operation.js';
import { EXACT_ODDS, forecasting } from '../../../rolls/odds/operations.js';
import { exaltedHouseRules } from '../../../rules/exalted/house-rules.js';
import { casualtyOdds } from '../../../rules/exalted/odds/casualty.js';
import { objectiveOdds } from '../../../rules/exalted/odds/objective.js';
import { poolOdds } from '../../../rules/exalted/odds/pool.js';
import { PASS_OF_SIGHS } from '../examples.js';
import { casualtyTerms } from '../rolls.js';
import {
  CasualtyOddsDto,
  CasualtyOddsInputDto,
  DEFAULT_ROUNDS,
  ExaltedForecastInputDto,
  ObjectiveOddsDto,
  ObjectiveOddsInputDto,
  PoolOddsDto,
  PoolOddsInputDto,
} from './odds.dto.js';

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
