import { gameNamed } from '../../engine/game.js';
import type { Dto } from '../../engine/input/dto.js';
import { shape } from '../../engine/input/shapes.js';
import type { BattleSetup } from '../../engine/new-battle.js';
import { type Operation, standalone, TAGS } from '../../engine/operations/operation.js';
import { newSecret } from '../../engine/secrets.js';
import { DEFAULT_TRIALS } from '../../rules/battle/forecast.js';
import { deploy } from '../../rules/battle/start.js';
import { turnLimitOf } from '../../rules/battle/turn-limit.js';
import { ForecastDto, type TrialsInputDto } from './forecast.dto.js';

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
