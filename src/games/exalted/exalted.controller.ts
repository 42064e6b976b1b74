import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Endpoint } from '../../platform/endpoint.js';
import { TAGS } from '../../platform/openapi.js';
import { Budget, RequestBudget } from '../../platform/request-budget.js';
import { shape } from '../../engine/input/shapes.js';
import { rollOnce } from '../../rolls/stateless.js';
import {
  CasualtyInputDto,
  type CasualtyResultDto,
  PoolInputDto,
  type PoolResultDto,
} from './dto/rolls.dto.js';
import { ROLL_CASUALTY, ROLL_POOL } from './operations.js';
import { casualtyRoll, poolRoll } from './rolls.js';

@Controller('v1/exalted')
export class ExaltedController {
  @Post('rolls/pool')
  @ApiTags(TAGS.rolls)
  @Endpoint(ROLL_POOL, {
    body: shape(PoolInputDto),
    examples: { 'Fresh dice': { dice: 7 }, "The table's dice": { dice: 3, faces: [10, 7, 1] } },
  })
  pool(@Body() input: PoolInputDto, @Budget() budget: RequestBudget): PoolResultDto {
    return rollOnce(poolRoll(input), input.seed, budget);
  }

  @Post('rolls/casualty')
  @ApiTags(TAGS.rolls)
  @Endpoint(ROLL_CASUALTY, {
    body: shape(CasualtyInputDto),
    examples: {
      'From a seed': { red: 2, black: 1, strength: 5000, seed: 'thorns' },
      'An exploding ten at the table': { red: 1, faces: [10, 3, 6] },
    },
  })
  casualty(@Body() input: CasualtyInputDto, @Budget() budget: RequestBudget): CasualtyResultDto {
    return rollOnce(casualtyRoll(input), input.seed, budget);
  }
}
