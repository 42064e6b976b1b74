import type { RequestBudget } from '../../../platform/request-budget.js';
import { exaltedHouseRules } from '../../../rules/exalted/house-rules.js';
import { type CasualtyOdds, casualtyOdds } from '../../../rules/exalted/odds/casualty.js';
import { type ObjectiveOdds, objectiveOdds } from '../../../rules/exalted/odds/objective.js';
import { type PoolOdds, poolOdds } from '../../../rules/exalted/odds/pool.js';
import { casualtyTerms } from '../rolls.js';
import {
  type CasualtyOddsInputDto,
  DEFAULT_ROUNDS,
  type ObjectiveOddsInputDto,
  type PoolOddsInputDto,
} from './odds.dto.js';

export async function answerPool(
  { dice, bonusSuccesses }: PoolOddsInputDto,
  budget: RequestBudget,
): Promise<PoolOdds> {
  await budget.turnForOdds(dice);
  return poolOdds(dice, bonusSuccesses);
}

export async function answerCasualty(
  input: CasualtyOddsInputDto,
  budget: RequestBudget,
): Promise<CasualtyOdds> {
  const { pool, ranks } = casualtyTerms(input);
  await budget.turnForOdds(1 + pool.red + pool.black);
  return casualtyOdds(pool, ranks, exaltedHouseRules(input));
}

export async function answerObjective(
  input: ObjectiveOddsInputDto,
  budget: RequestBudget,
): Promise<ObjectiveOdds> {
  const { dice, progress = 0, difficulty, rounds = DEFAULT_ROUNDS } = input;
  await budget.turnForOdds(dice + difficulty);
  return objectiveOdds({ dice, progress, difficulty }, rounds, exaltedHouseRules(input));
}
