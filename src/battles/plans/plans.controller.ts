import { Body, Controller, Param, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Endpoint } from '../../platform/endpoint.js';
import { TAGS } from '../../platform/openapi.js';
import { Seated } from '../access/access.guard.js';
import type { Seat } from '../access/seat.js';
import { ArmyPathDto } from '../../engine/dto/address.dto.js';
import { PLAN } from '../../engine/dto/kinds.js';
import type { BattleView } from '../../engine/view.js';
import { GIVE_PLAN } from './operations.js';
import { PlansService } from './plans.service.js';

const PLANS = {
  'A whole round of Exalted': {
    rounds: [
      {
        round: 1,
        valor: { successes: 2 },
        conviction: { successes: 2 },
        compassion: { black: 1 },
        temperance: {},
        objective: {},
      },
      { round: 2, tactics: { channel: 'valor' } },
    ],
  },
  'No plan': {},
};

@ApiTags(TAGS.battles)
@Controller('v1/battles/:id')
export class PlansController {
  constructor(private readonly plans: PlansService) {}

  @Put('armies/:army/plan')
  @Endpoint(GIVE_PLAN, { path: ArmyPathDto, body: PLAN, examples: PLANS })
  give(
    @Seated() seat: Seat,
    @Param() { army }: ArmyPathDto,
    @Body() plan: unknown,
  ): Promise<BattleView> {
    return this.plans.give(seat, army, plan);
  }
}
