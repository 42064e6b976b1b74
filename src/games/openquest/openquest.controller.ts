import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Endpoint } from '../../platform/endpoint.js';
import { TAGS } from '../../platform/openapi.js';
import { Budget, RequestBudget } from '../../platform/request-budget.js';
import { shape } from '../../engine/input/shapes.js';
import { rollOnce } from '../../rolls/stateless.js';
import {
  CheckInputDto,
  type CheckResultDto,
  OpposedInputDto,
  type OpposedResultDto,
} from './dto/checks.dto.js';
import { ClashInputDto, type ClashResultDto } from './dto/clash.dto.js';
import { ZAMA } from './examples.js';
import { ROLL_CHECK, ROLL_CLASH, ROLL_OPPOSED } from './operations.js';
import { checkRoll, clashOnce, opposedRoll } from './rolls.js';

@Controller('v1/openquest')
export class OpenQuestController {
  @Post('rolls/check')
  @ApiTags(TAGS.rolls)
  @Endpoint(ROLL_CHECK, {
    body: shape(CheckInputDto),
    examples: {
      'Fresh dice': { skill: 65, modifier: 25 },
      "The table's dice": { skill: 65, faces: [7] },
    },
  })
  check(@Body() input: CheckInputDto, @Budget() budget: RequestBudget): CheckResultDto {
    return rollOnce(checkRoll(input), input.seed, budget);
  }

  @Post('rolls/opposed')
  @ApiTags(TAGS.rolls)
  @Endpoint(ROLL_OPPOSED, {
    body: shape(OpposedInputDto),
    examples: { 'Two commanders': { checks: [{ skill: 70, modifier: 25 }, { skill: 80 }] } },
  })
  opposed(@Body() input: OpposedInputDto, @Budget() budget: RequestBudget): OpposedResultDto {
    return rollOnce(opposedRoll(input), input.seed, budget);
  }

  @Post('rolls/clash')
  @ApiTags(TAGS.rolls)
  @Endpoint(ROLL_CLASH, { body: shape(ClashInputDto), examples: { Zama: { armies: ZAMA.armies } } })
  clash(@Body() input: ClashInputDto, @Budget() budget: RequestBudget): ClashResultDto {
    return clashOnce(input, budget);
  }
}
