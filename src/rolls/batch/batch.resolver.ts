import { Resolver } from '@nestjs/graphql';
import { Budget, RequestBudget } from '../../platform/request-budget.js';
import { InputArg, MutationField } from '../../platform/graphql/root-fields.js';
import { BatchInputDto, type BatchResultDto } from './batch.dto.js';
import { ROLL_BATCH, rollBatch } from './batch.js';

@Resolver()
export class BatchResolver {
  @MutationField(ROLL_BATCH)
  batch(
    @InputArg(BatchInputDto) input: BatchInputDto,
    @Budget() budget: RequestBudget,
  ): Promise<BatchResultDto> {
    return rollBatch(input, budget);
  }
}
