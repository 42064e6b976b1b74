import { Joined } from '../../engine/input/derived.js';
import { Is } from '../../engine/input/fields.js';
import { FLOAT, INT, many } from '../../engine/input/kinds.js';
import { Input, Output, shape } from '../../engine/input/shapes.js';
import { standalone } from '../../engine/operations/operation.js';
import { Summary } from '../../rolls/fields.js';
import { FateDto } from '../../rolls/odds/odds.dto.js';
import { EXACT_ODDS, forecasting, TrialsInputDto } from '../../rolls/odds/operations.js';
import { asOneRow } from '../../rolls/stateless.js';
import type { Fate } from '../../rules/odds/fates.js';
import { openQuestHouseRules } from '../../rules/openquest/house-rules.js';
import {
  type Chance,
  checkOdds,
  type CheckOdds,
  opposedOdds,
  type OpposedOdds,
} from '../../rules/openquest/odds/check.js';
import { clashOdds, type ClashOdds } from '../../rules/openquest/odds/clash.js';
import { CheckOddsInputDto, OpposedInputDto, type SkillInputDto } from './dto/checks.dto.js';
import { ClashInputDto } from './dto/clash.dto.js';
import { OpenQuestBattleInputDto } from './dto/setup.dto.js';
import { ZAMA } from './examples.js';

@Output('The exact odds of a check. Its four chances add up to 1.')
class CheckOddsDto implements CheckOdds {
  @Is(INT, '`skill` plus `modifier`, uncapped.')
  target!: number;

  @Is(FLOAT, 'The chance of a critical.')
  critical!: number;

  @Is(FLOAT, 'The chance of a success that is no critical.')
  success!: number;

  @Is(FLOAT, 'The chance of a failure that is no fumble.')
  failure!: number;

  @Is(FLOAT, 'The chance of a fumble.')
  fumble!: number;

  @Summary()
  summary!: string;
}

@Output('The exact odds of two opposed checks.')
class OpposedOddsDto implements OpposedOdds {
  @Is(many(FLOAT), 'The chance that each wins, in the order asked.')
  wins!: readonly [number, number];

  @Is(FLOAT, 'The chance that neither does.')
  draw!: number;

  @Summary()
  summary!: string;
}

@Output('The exact odds of one round between two armies.')
class ClashOddsDto implements ClashOdds {
  @Is(many(shape(FateDto)), 'Each army after the round.')
  armies!: readonly Fate[];

  @Is(many(FLOAT), 'The chance that this round wins the battle, for each army in order.')
  wins!: readonly number[];

  @Is(
    many(FLOAT),
    "The chance that each army is at or past its breaking point after this round's attacks. With a point of 0, it is 1.",
  )
  breaks!: readonly number[];

  @Is(
    many(FLOAT),
    'The chance that each army must check morale: it is beaten, at or past that point.',
  )
  checksMorale!: readonly number[];

  @Is(FLOAT, 'The chance that it ends the battle with no winner.')
  draw!: number;

  @Is(FLOAT, 'The chance that both armies fight on.')
  undecided!: number;

  @Summary()
  summary!: string;
}

@Input('The setup of an OpenQuest battle, and how often to fight it.')
class OpenQuestForecastInputDto extends Joined(OpenQuestBattleInputDto, TrialsInputDto) {}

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
