import { shape } from '../../../engine/input/shapes.js';
import { standalone } from '../../../engine/operations/operation.js';
import { EXACT_ODDS, forecasting } from '../../../rolls/odds/operations.js';
import { asOneRow } from '../../../rolls/stateless.js';
import { openQuestHouseRules } from '../../../rules/openquest/house-rules.js';
import { type Chance, checkOdds, opposedOdds } from '../../../rules/openquest/odds/check.js';
import { clashOdds } from '../../../rules/openquest/odds/clash.js';
import { OpposedInputDto, type SkillInputDto } from '../dto/checks.dto.js';
import { ClashInputDto } from '../dto/clash.dto.js';
import { ZAMA } from '../examples.js';
import {
  CheckOddsDto,
  CheckOddsInputDto,
  ClashOddsDto,
  OpenQuestForecastInputDto,
  OpposedOddsDto,
} from './odds.dto.js';

const AS_THE_ROLL = "It takes the roll's own input, and ignores any `seed` or `faces`.";

function chanceOf({ skill, modifier = 0 }: SkillInputDto): Chance {
  return { skill, modifier };
}

export const OPENQUEST_ODDS = [
  standalone({
    ...EXACT_ODDS,
    name: 'checkOdds',
    summary: 'Find the odds of an OpenQuest check',
    description: 'The exact chance of each grade.',
    route: 'GET /v1/openquest/odds/check',
    query: CheckOddsInputDto,
    returns: shape(CheckOddsDto),
    rows: asOneRow,
    answer({ query }, host): CheckOddsDto {
      host.spend('input', { oddsDice: 1 });
      return checkOdds(chanceOf(query), openQuestHouseRules(query));
    },
  }),

  standalone({
    ...EXACT_ODDS,
    name: 'opposedOdds',
    summary: 'Find the odds of two opposed OpenQuest checks',
    description: `The exact chance that each wins. ${AS_THE_ROLL}`,
    route: 'POST /v1/openquest/odds/opposed',
    body: OpposedInputDto,
    examples: {
      'A veteran and a novice': { checks: [{ skill: 80 }, { skill: 45, modifier: 25 }] },
    },
    returns: shape(OpposedOddsDto),
    answer({ body: { checks, houseRules } }, host): OpposedOddsDto {
      host.spend('input', { oddsDice: 2 });
      return opposedOdds(checks.map(chanceOf), openQuestHouseRules(houseRules));
    },
  }),

  standalone({
    ...EXACT_ODDS,
    name: 'clashOdds',
    summary: 'Find the odds of one OpenQuest round',
    description: `What may become of exactly two armies, through attacks, casualties and morale. ${AS_THE_ROLL}`,
    errors: ['illegal_order'],
    route: 'POST /v1/openquest/odds/clash',
    body: ClashInputDto,
    examples: { Zama: { armies: ZAMA.armies } },
    returns: shape(ClashOddsDto),
    answer({ body }, host): ClashOddsDto {
      host.spend('input', { oddsDice: 3 });
      return clashOdds(body);
    },
  }),

  forecasting({
    name: 'openQuestForecast',
    summary: 'Forecast an OpenQuest battle',
    game: 'openquest',
    body: OpenQuestForecastInputDto,
    examples: { Zama: ZAMA },
  }),
];
