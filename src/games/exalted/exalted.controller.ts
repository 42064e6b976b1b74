import { Body, Controller, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Owner } from '../../battles/access/access.guard.js';
import { BattlesService, type CreatedBattle } from '../../battles/battles.service.js';
import { battlePath } from '../../battles/view.js';
import { Budget, RequestBudget } from '../../platform/request-budget.js';
import { rollOnce } from '../../rolls/stateless.js';
import { Endpoint } from '../../platform/endpoint.js';
import { TAGS } from '../../platform/openapi.js';
import { shape } from '../../platform/shapes/shapes.js';
import { exalted } from '../../rules/exalted/ruleset.js';
import {
  CasualtyInputDto,
  type CasualtyResultDto,
  PoolInputDto,
  type PoolResultDto,
} from './dto/rolls.dto.js';
import { ExaltedBattleInputDto } from './dto/setup.dto.js';
import { PASS_OF_SIGHS } from './examples.js';
import { CREATE_BATTLE, ROLL_CASUALTY, ROLL_POOL } from './operations.js';
import { casualtyRoll, poolRoll } from './rolls.js';

@Controller('v1/exalted')
export class ExaltedController {
  constructor(private readonly battles: BattlesService) {}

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

  @Post('battles')
  @ApiTags(TAGS.battles)
  @Endpoint(CREATE_BATTLE, {
    status: 201,
    body: shape(ExaltedBattleInputDto),
    examples: { 'The Pass of Sighs': PASS_OF_SIGHS },
  })
  async create(
    @Body() setup: ExaltedBattleInputDto,
    @Owner() owner: string | null,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<CreatedBattle> {
    const created = await this.battles.create(exalted, setup, owner);
    reply.header('location', battlePath(created.battle.id));
    return created;
  }
}
