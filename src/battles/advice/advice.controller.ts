import { Controller, Get, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Endpoint } from '../../platform/endpoint.js';
import { TAGS } from '../../platform/openapi.js';
import { Seated } from '../access/access.guard.js';
import type { Seat } from '../access/seat.js';
import { ArmyPathDto } from '../../engine/dto/address.dto.js';
import type { AdviceDto } from '../../engine/dto/advice.dto.js';
import { AdviceService } from './advice.service.js';
import { GET_ADVICE } from './operations.js';

@ApiTags(TAGS.odds)
@Controller('v1/battles/:id')
export class AdviceController {
  constructor(private readonly advice: AdviceService) {}

  @Get('advice/:army')
  @Endpoint(GET_ADVICE, { path: ArmyPathDto })
  async advise(@Seated() seat: Seat, @Param() { army }: ArmyPathDto): Promise<AdviceDto> {
    const { round, phase, orders } = await this.advice.advise(seat, army);
    return { round, phase, orders };
  }
}
