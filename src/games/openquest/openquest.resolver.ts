import { Resolver } from '@nestjs/graphql';
import { InputArg, MutationField } from '../../platform/graphql/root-fields.js';
import { Budget, RequestBudget } from '../../platform/request-budget.js';
import { rollOnce } from '../../rolls/stateless.js';
import {
  CheckInputDto,
  type CheckResultDto,
  OpposedInputDto,
  type OpposedResultDto,
} from './dto/checks.dto.js';
import { ClashInputDto, type ClashResultDto } from './dto/clash.dto.js';
import { ROLL_CHECK, ROLL_CLASH, ROLL_OPPOSED } from './operations.js';
import { checkRoll, clashOnce, opposedRoll } from './rolls.js';

@Resolver()
export class OpenQuestResolver {
  @MutationField(ROLL_CHECK)
  rollCheck(
    @InputArg(CheckInputDto) input: CheckInputDto,
    @Budget() budget: RequestBudget,
  ): CheckResultDto {
    return rollOnce(checkRoll(input), input.seed, budget);
  }

  @MutationField(ROLL_OPPOSED)
  rollOpposed(
    @InputArg(OpposedInputDto) input: OpposedInputDto,
    @Budget() budget: RequestBudget,
  ): OpposedResultDto {
    return rollOnce(opposedRoll(input), input.seed, budget);
  }

  @MutationField(ROLL_CLASH)
  rollClash(
    @InputArg(ClashInputDto) input: ClashInputDto,
    @Budget() budget: RequestBudget,
  ): ClashResultDto {
    return clashOnce(input, budget);
  }
}
