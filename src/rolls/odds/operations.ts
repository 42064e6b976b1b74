import { gameNamed } from '../../engine/game.js';
import type { Dto } from '../../engine/input/dto.js';
import { Is, Nullable, Optional } from '../../engine/input/fields.js';
import { FLOAT, HANDLE, INT, many, STRING, whole } from '../../engine/input/kinds.js';
import { Output, shape } from '../../engine/input/shapes.js';
import type { BattleSetup } from '../../engine/new-battle.js';
import { type Operation, standalone, TAGS } from '../../engine/operations/operation.js';
import { newSecret } from '../../engine/secrets.js';
import {
  DEFAULT_TRIALS,
  type Forecast,
  MAX_TRIALS,
  type SideForecast,
} from '../../rules/battle/forecast.js';
import { deploy } from '../../rules/battle/start.js';
import { turnLimitOf } from '../../rules/battle/turn-limit.js';
import type { Fate } from '../../rules/odds/fates.js';
import { figure } from '../../rules/words.js';
import { Summary } from '../fields.js';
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
class ForecastDto implements Forecast {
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

/** What the operation of any exact odds has. */
export const EXACT_ODDS = { tag: TAGS.odds, access: 'guest', field: 'query', heavy: true } as const;

export function forecasting(
  spec: Pick<Operation, 'name' | 'summary' | 'examples'> & {
    readonly game: string;
    readonly body: Dto<BattleSetup & TrialsInputDto>;
  },
): Operation {
  return standalone({
    ...spec,
    description:
      'Takes the setup that would start the battle, and fights it many times with nothing stored. ' +
      'Each army plays by its doctrine, or `balanced` if it has none. Hanging up stops the work.',
    errors: ['unavailable'],
    tag: TAGS.odds,
    access: 'guest',
    route: `POST /v1/${spec.game}/forecasts`,
    field: 'query',
    returns: shape(ForecastDto),
    answer({ body: setup }, host) {
      const game = gameNamed(host.games, spec.game);
      const { trials = DEFAULT_TRIALS, seed = newSecret() } = setup;
      // No trial runs out of time, but a setup that creation would refuse is refused here too.
      if (setup.turnLimit) turnLimitOf(game.strategist, setup.turnLimit, 'turnLimit.');
      const request = { opening: deploy(game.ruleset, setup), trials, seed };
      host.spend('input', { forecasts: 1, trials });
      return host.work(game, 'forecast', request);
    },
  });
}
