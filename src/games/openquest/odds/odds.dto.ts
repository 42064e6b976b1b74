import { SeedDto, Summary } from '../../../rolls/fields.js';
import { TrialsInputDto } from '../../../rolls/odds/operations.js';
import { FateDto } from '../../../rolls/odds/odds.dto.js';
import { Is } from '../../../engine/input/fields.js';
import { Joined } from '../../../engine/input/derived.js';
import { FLOAT, INT, many } from '../../../engine/input/kinds.js';
import { Input, Output, Params, shape } from '../../../engine/input/shapes.js';
import type { Fate } from '../../../rules/odds/fates.js';
import type { CheckOdds, OpposedOdds } from '../../../rules/openquest/odds/check.js';
import type { ClashOdds } from '../../../rules/openquest/odds/clash.js';
import { SkillInputDto } from '../dto/checks.dto.js';
import { OpenQuestHouseRulesInputDto } from '../dto/house-rules.dto.js';
import { OpenQuestBattleInputDto } from '../dto/setup.dto.js';

@Input('A check to find the odds of. Of the house rules, `criticals` bears on it.')
export class CheckOddsInputDto extends Joined(SkillInputDto, OpenQuestHouseRulesInputDto) {}

@Params()
export class CheckQueryDto extends Joined(CheckOddsInputDto, SeedDto) {}

@Output('The exact odds of a check. Its four chances add up to 1.')
export class CheckOddsDto implements CheckOdds {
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
export class OpposedOddsDto implements OpposedOdds {
  @Is(many(FLOAT), 'The chance that each wins, in the order asked.')
  wins!: readonly [number, number];

  @Is(FLOAT, 'The chance that neither does.')
  draw!: number;

  @Summary()
  summary!: string;
}

@Output('The exact odds of one round between two armies.')
export class ClashOddsDto implements ClashOdds {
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
export class OpenQuestForecastInputDto extends Joined(OpenQuestBattleInputDto, TrialsInputDto) {}
