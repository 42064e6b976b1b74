import { Joined } from '../../../engine/input/derived.js';
import { Is, Nullable, Optional } from '../../../engine/input/fields.js';
import { choice, INT, list, many, STRING } from '../../../engine/input/kinds.js';
import { Input, Output, Params, shape } from '../../../engine/input/shapes.js';
import { Faces, SeedDto, SeedUsedDto, Summary } from '../../../rolls/fields.js';
import { type Check, type Grade, GRADES } from '../../../rules/openquest/check.js';
import {
  type Modifier,
  MODIFIER_KINDS,
  type ModifierKind,
} from '../../../rules/openquest/modifiers.js';
import { OpenQuestHouseRulesInputDto } from './house-rules.dto.js';
import { MODIFIER, SKILL } from './kinds.js';

export const PERCENTILE_FACE = 'one percentile roll, from 1 to 100';

@Input('A skill to check.')
export class SkillInputDto {
  @Is(SKILL, 'The skill, in percent.', 65)
  skill!: number;

  @Optional(MODIFIER, 'Added to the skill. The default is 0.', 25)
  modifier?: number;
}

@Input('A check within a batch.')
export class CheckSpecDto extends SkillInputDto {
  @Optional(shape(OpenQuestHouseRulesInputDto), 'Only `criticals` bears on this roll.')
  houseRules?: OpenQuestHouseRulesInputDto;

  @Faces(PERCENTILE_FACE)
  faces?: readonly number[];
}

@Input('A percentile check. It takes `seed` or `faces`, not both.')
export class CheckInputDto extends Joined(CheckSpecDto, SeedDto) {}

@Output('A percentile check.')
export class CheckDto implements Check {
  @Is(INT, 'The skill.')
  skill!: number;

  @Is(INT, 'The sum of the modifiers.')
  modifier!: number;

  @Is(INT, '`skill` plus `modifier`, uncapped.')
  target!: number;

  @Is(INT, 'From 1 to 100.')
  roll!: number;

  @Is(choice('Grade', 'How well a check went, best first.', GRADES), 'How well it went.')
  grade!: Grade;

  @Summary()
  summary!: string;
}

@Output('A percentile check and its seed.')
export class CheckResultDto extends Joined(CheckDto, SeedUsedDto) {}

@Input('Two opposed checks within a batch.')
export class OpposedSpecDto {
  @Is(list(shape(SkillInputDto), 2, 2), 'The two checks.')
  checks!: readonly [SkillInputDto, SkillInputDto];

  @Optional(
    shape(OpenQuestHouseRulesInputDto),
    'Only `criticals` and `bothFail` bear on this roll.',
  )
  houseRules?: OpenQuestHouseRulesInputDto;

  @Faces('a percentile roll for each check')
  faces?: readonly number[];
}

@Input('Two opposed checks. They take `seed` or `faces`, not both.')
export class OpposedInputDto extends Joined(OpposedSpecDto, SeedDto) {}

@Output('Two checks, opposed.')
export class OpposedRollDto {
  @Is(many(shape(CheckDto)), 'The two checks, in the order asked.')
  checks!: readonly CheckDto[];

  @Nullable(INT, 'The index of the check that won, or null if neither did.')
  winner!: number | null;

  @Summary()
  summary!: string;
}

@Output('Two opposed checks and their seed.')
export class OpposedResultDto extends Joined(OpposedRollDto, SeedUsedDto) {}

@Output('One item of the modifier to a tactics check.')
export class ModifierDto implements Modifier {
  @Is(choice('ModifierKind', 'The rule behind a modifier.', MODIFIER_KINDS), 'The rule behind it.')
  kind!: ModifierKind;

  @Is(INT, 'In percent.')
  value!: number;

  @Is(STRING, 'Why it applies, in words.')
  reason!: string;
}

@Input('A check to find the odds of. Of the house rules, `criticals` bears on it.')
export class CheckOddsInputDto extends Joined(SkillInputDto, OpenQuestHouseRulesInputDto) {}

@Params()
export class CheckQueryDto extends Joined(CheckOddsInputDto, SeedDto) {}
