import { Readable } from 'node:stream';
import { Body, Controller, Post, StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Budget, RequestBudget } from '../../platform/request-budget.js';
import { Endpoint } from '../../platform/endpoint.js';
import { TAGS } from '../../platform/openapi.js';
import { shape } from '../../platform/shapes/shapes.js';
import { batchJson } from './batch-json.js';
import { BatchInputDto } from './batch.dto.js';
import { Batch, ROLL_BATCH } from './batch.js';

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
  batch(@Body() input: BatchInputDto, @Budget() budget: RequestBudget): StreamableFile {
    const json = Readable.from(batchJson(new Batch(input, budget)), { objectMode: false });
    return new StreamableFile(json, { type: 'application/json; charset=utf-8' });
  }
}
