import { exactOdds, forecasting } from '../../../rolls/odds/operations.js';
import type { Operation } from '../../../platform/endpoint.js';
import { CheckOddsDto, ClashOddsDto, OpposedOddsDto } from './odds.dto.js';

const AS_THE_ROLL = "It takes the roll's own input, and ignores any `seed` or `faces`.";

export const CHECK_ODDS = exactOdds(
  'checkOdds',
  'Find the odds of an OpenQuest check',
  'The exact chance of each grade.',
  CheckOddsDto,
);

export const OPPOSED_ODDS = exactOdds(
  'opposedOdds',
  'Find the odds of two opposed OpenQuest checks',
  `The exact chance that each wins. ${AS_THE_ROLL}`,
  OpposedOddsDto,
);

export const CLASH_ODDS: Operation = {
  ...exactOdds(
    'clashOdds',
    'Find the odds of one OpenQuest round',
    `What may become of exactly two armies, through attacks, casualties and morale. ${AS_THE_ROLL}`,
    ClashOddsDto,
  ),
  errors: ['illegal_order'],
};

export const FORECAST = forecasting('openQuestForecast', 'Forecast an OpenQuest battle');
