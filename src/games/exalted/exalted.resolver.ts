import { Resolver } from '@nestjs/graphql';
import { InputArg, MutationField } from '../../platform/graphql/root-fields.js';
import { Budget, RequestBudget } from '../../platform/request-budget.js';
import { rollOnce } from '../../rolls/stateless.js';
import {
  CasualtyInputDto,
  type CasualtyResultDto,
  PoolInputDto,
  type PoolResultDto,
} from './dto/rolls.dto.js';
import { ROLL_CASUALTY, ROLL_POOL } from './operations.js';
import { casualtyRoll, poolRoll } from './rolls.js';

@Resolver()
export class ExaltedResolver {
  @MutationField(ROLL_POOL)
  rollPool(
    @InputArg(PoolInputDto) input: PoolInputDto,
    @Budget() budget: RequestBudget,
  ): PoolResultDto {
    return rollOnce(poolRoll(input), input.seed, budget);
  }

  @MutationField(ROLL_CASUALTY)
  rollCasualty(
    @InputArg(CasualtyInputDto) input: CasualtyInputDto,
    @Budget() budget: RequestBudget,
  ): CasualtyResultDto {
    return rollOnce(casualtyRoll(input), input.seed, budget);
  }
}
