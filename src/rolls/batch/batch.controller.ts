import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Budget, RequestBudget } from '../../platform/request-budget.js';
import { Endpoint } from '../../platform/endpoint.js';
import { TAGS } from '../../platform/openapi.js';
import { shape } from '../../engine/input/shapes.js';
import { BatchInputDto, type BatchResultDto } from './batch.dto.js';
import { ROLL_BATCH, rollBatch } from './batch.js';

const EXAMPLE: BatchInputDto = {
  rolls: [
    { label: 'Archers', pool: { dice: 6 }, times: 3 },
    { label: 'Sentry', check: { skill: 45, faces: [38] } },
  ],
};

@ApiTags(TAGS.rolls)
@Controller('v1/rolls')
export class BatchController {
  @Post('batch')
  @Endpoint(ROLL_BATCH, { body: shape(BatchInputDto), examples: { 'Both games': EXAMPLE } })
  batch(@Body() input: BatchInputDto, @Budget() budget: RequestBudget): Promise<BatchResultDto> {
    return rollBatch(input, budget);
  }
}
