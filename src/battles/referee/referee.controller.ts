import { Body, Controller, Delete, Param, Patch, Post, Put, Res } from '@nestjs/common';
import { ApiOkResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Endpoint } from '../../platform/endpoint.js';
import { TAGS } from '../../platform/openapi.js';
import { shape } from '../../engine/input/shapes.js';
import { Seated } from '../access/access.guard.js';
import type { Seat } from '../access/seat.js';
import { ArmyPathDto, BattleIdDto } from '../../engine/dto/address.dto.js';
import { BattleDto } from '../../engine/dto/battle.dto.js';
import { ARMY_PATCH, RECRUIT } from '../../engine/dto/kinds.js';
import type { NewTokenDto } from '../../engine/dto/seat.dto.js';
import {
  ADD_ARMY,
  DELETE_BATTLE,
  END_BATTLE,
  PATCH_ARMY,
  REPLACE_TOKEN,
  REWIND,
} from '../operations.js';
import { battlePath, type BattleView } from '../../engine/view.js';
import { RewindInputDto, RulingInputDto, TokenInputDto } from '../../engine/dto/referee.dto.js';
import { type AddedArmy, RefereeService } from './referee.service.js';

const PATCH_EXAMPLES = {
  Reinforcements: { reinforcements: 400, note: 'Reinforcements came up the river' },
  'Hand an army to the service': { doctrine: 'master' },
  'Take it back': { doctrine: null },
};

const RECRUITS = {
  'Allies arrive': {
    key: 'numidia',
    side: 'rome',
    strength: 6000,
    commander: { tactics: 65, influence: 70 },
  },
};

@ApiTags(TAGS.gameMaster)
@Controller('v1/battles/:id')
export class RefereeController {
  constructor(private readonly referee: RefereeService) {}

  @Patch('armies/:army')
  @Endpoint(PATCH_ARMY, { path: ArmyPathDto, body: ARMY_PATCH, examples: PATCH_EXAMPLES })
  patch(
    @Seated() seat: Seat,
    @Param() { army }: ArmyPathDto,
    @Body() patch: unknown,
  ): Promise<BattleView> {
    return this.referee.patch(seat, army, patch);
  }

  @Post('armies')
  @Endpoint(ADD_ARMY, { status: 201, path: BattleIdDto, body: RECRUIT, examples: RECRUITS })
  async addArmy(
    @Seated() seat: Seat,
    @Body() army: unknown,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AddedArmy> {
    const added = await this.referee.addArmy(seat, army);
    reply.header('location', battlePath(seat.battleId));
    return added;
  }

  @Put('outcome')
  @Endpoint(END_BATTLE, { path: BattleIdDto, body: shape(RulingInputDto) })
  rule(@Seated() seat: Seat, @Body() ruling: RulingInputDto): Promise<BattleView> {
    return this.referee.rule(seat, ruling);
  }

  @Post('rewinds')
  @Endpoint(REWIND, { path: BattleIdDto, body: shape(RewindInputDto) })
  rewind(@Seated() seat: Seat, @Body() to: RewindInputDto): Promise<BattleView> {
    return this.referee.rewind(seat, to);
  }

  @Post('tokens')
  @Endpoint(REPLACE_TOKEN, { path: BattleIdDto, body: shape(TokenInputDto) })
  replaceToken(@Seated() seat: Seat, @Body() request: TokenInputDto): Promise<NewTokenDto> {
    return this.referee.replaceToken(seat, request);
  }

  @Delete()
  @Endpoint(DELETE_BATTLE, { path: BattleIdDto, status: 204 })
  @ApiOkResponse({
    description: 'Not deleted: this seat has already used the idempotency key.',
    schema: shape(BattleDto).schema,
  })
  async delete(@Seated() seat: Seat, @Res() reply: FastifyReply): Promise<void> {
    const spared = await this.referee.delete(seat);
    await (spared ? reply.code(200).send(spared) : reply.send());
  }
}
