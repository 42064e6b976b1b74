import { Body, Controller, Post, Res, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Endpoint } from '../../platform/endpoint.js';
import { TAGS } from '../../platform/openapi.js';
import { Budget, RequestBudget } from '../../platform/request-budget.js';
import { shape } from '../../engine/input/shapes.js';
import { Owner } from '../access/access.guard.js';
import { type CreatedBattle, CreationService } from '../creation.service.js';
import { battlePath } from '../../engine/view.js';
import type { GameDefinition } from '../../engine/game.js';
import { creation } from './operations.js';

/** The one route of a battle that names its game. */
export function gameController(game: GameDefinition): Type {
  @ApiTags(TAGS.battles)
  @Controller(`v1/${game.ruleset.name}`)
  class GameController {
    constructor(private readonly creations: CreationService) {}

    @Post('battles')
    @Endpoint(creation(game), {
      status: 201,
      body: shape(game.setup),
      examples: game.examples.setups,
    })
    async create(
      @Body() setup: unknown,
      @Owner() owner: string | null,
      @Budget() budget: RequestBudget,
      @Res({ passthrough: true }) reply: FastifyReply,
    ): Promise<CreatedBattle> {
      const created = await this.creations.create(game, setup, owner, budget);
      reply.header('location', battlePath(created.battle.id));
      return created;
    }
  }
  return GameController;
}
