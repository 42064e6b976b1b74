import { Body, Controller, Delete, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Endpoint } from '../../platform/endpoint.js';
import { TAGS } from '../../platform/openapi.js';
import { shape } from '../../engine/input/shapes.js';
import { Seated } from '../access/access.guard.js';
import type { Seat } from '../access/seat.js';
import { BattleIdDto } from '../../engine/dto/address.dto.js';
import type { BattleView } from '../../engine/view.js';
import { REMOVE_TURN_LIMIT, SET_TURN_LIMIT } from './operations.js';
import { TurnLimitInputDto } from '../../engine/dto/turn-limit.dto.js';
import { TurnLimitService } from './turn-limit.service.js';

@ApiTags(TAGS.pace)
@Controller('v1/battles/:id/turn-limit')
export class TurnLimitController {
  constructor(private readonly turnLimits: TurnLimitService) {}

  @Put()
  @Endpoint(SET_TURN_LIMIT, { path: BattleIdDto, body: shape(TurnLimitInputDto) })
  set(@Seated() seat: Seat, @Body() limit: TurnLimitInputDto): Promise<BattleView> {
    return this.turnLimits.set(seat, limit);
  }

  @Delete()
  @Endpoint(REMOVE_TURN_LIMIT, { path: BattleIdDto })
  remove(@Seated() seat: Seat): Promise<BattleView> {
    return this.turnLimits.set(seat, null);
  }
}
