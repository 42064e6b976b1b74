import { exactOdds, forecasting } from '../../../rolls/odds/operations.js';
import { CasualtyOddsDto, ObjectiveOddsDto, PoolOddsDto } from './odds.dto.js';

export const POOL_ODDS = exactOdds(
  'poolOdds',
  'Find the odds of an Exalted pool',
  'The exact chance of each number of successes, and of a botch.',
  PoolOddsDto,
);

export const CASUALTY_ODDS = exactOdds(
  'casualtyOdds',
  'Find the odds of an Exalted Casualty roll',
  'The exact chance of each result and, given a `strength`, what it costs in men.',
  CasualtyOddsDto,
);

export const OBJECTIVE_ODDS = exactOdds(
  'objectiveOdds',
  'Find the odds of an Exalted objective',
  'The exact chance of having achieved it by each round, rolling the same pool every time.',
  ObjectiveOddsDto,
);

export const FORECAST = forecasting('exaltedForecast', 'Forecast an Exalted battle');
