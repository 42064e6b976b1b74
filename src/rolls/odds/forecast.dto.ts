import { Summary } from '../fields.js';
import { Is, Nullable, Optional } from '../../engine/input/fields.js';
import { FLOAT, HANDLE, INT, many, STRING, whole } from '../../engine/input/kinds.js';
import { Output, shape } from '../../engine/input/shapes.js';
import {
  DEFAULT_TRIALS,
  type Forecast,
  MAX_TRIALS,
  type SideForecast,
} from '../../rules/battle/forecast.js';
import type { Fate } from '../../rules/odds/fates.js';
import { figure } from '../../rules/words.js';
import { FateDto } from './odds.dto.js';

/** What a forecast takes beside a battle's setup. */
export class TrialsInputDto {
  @Optional(
    whole(1, MAX_TRIALS),
    `How many battles to fight. The default is ${figure(DEFAULT_TRIALS)}.`,
    DEFAULT_TRIALS,
  )
  trials?: number;

  @Optional(HANDLE, 'The same seed gives the same forecast. Without one, the service draws one.')
  seed?: string;
}

@Output("One side's prospects.")
class SideForecastDto implements SideForecast {
  @Is(STRING, 'The side.')
  side!: string;

  @Is(FLOAT, 'The share of the trials that it won, from 0 to 1.')
  win!: number;

  @Is(FLOAT, 'The low end of the 95% Wilson interval around `win`.')
  low!: number;

  @Is(FLOAT, 'The high end of that interval.')
  high!: number;
}

@Output('How one battle went when it was fought many times.')
export class ForecastDto implements Forecast {
  @Is(INT, 'The battles fought: fewer than were asked for, if the work budget ran out.')
  trials!: number;

  @Is(many(shape(SideForecastDto)), 'The sides, in the order of their armies.')
  sides!: readonly SideForecast[];

  @Is(FLOAT, 'The share of the trials that nobody won.')
  draw!: number;

  @Is(FLOAT, 'The rounds fought, on average.')
  meanRounds!: number;

  @Is(many(shape(FateDto)), 'Each army at the end of the battle.')
  armies!: readonly Fate[];

  @Nullable(STRING, 'A warning that `summary` ends with, such as that numbers do not count.')
  caveat!: string | null;

  @Is(STRING, 'The seed that gives this forecast again, until a release improves the doctrines.')
  seed!: string;

  @Summary()
  summary!: string;
}
