import type { RequestBudget } from '../../../platform/request-budget.js';
import { openQuestHouseRules } from '../../../rules/openquest/house-rules.js';
import {
  type Chance,
  type CheckOdds,
  checkOdds,
  type OpposedOdds,
  opposedOdds,
} from '../../../rules/openquest/odds/check.js';
import { type ClashOdds, clashOdds } from '../../../rules/openquest/odds/clash.js';
import type { OpposedInputDto, SkillInputDto } from '../dto/checks.dto.js';
import type { ClashInputDto } from '../dto/clash.dto.js';
import type { CheckOddsInputDto } from './odds.dto.js';

function chanceOf({ skill, modifier = 0 }: SkillInputDto): Chance {
  return { skill, modifier };
}

export async function answerCheck(
  input: CheckOddsInputDto,
  budget: RequestBudget,
): Promise<CheckOdds> {
  await budget.turnForOdds(1);
  return checkOdds(chanceOf(input), openQuestHouseRules(input));
}

export async function answerOpposed(
  { checks, houseRules }: OpposedInputDto,
  budget: RequestBudget,
): Promise<OpposedOdds> {
  await budget.turnForOdds(2);
  return opposedOdds(checks.map(chanceOf), openQuestHouseRules(houseRules));
}

export async function answerClash(input: ClashInputDto, budget: RequestBudget): Promise<ClashOdds> {
  await budget.turnForOdds(3);
  return clashOdds(input);
}
