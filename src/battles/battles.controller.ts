import { Body, Controller, Delete, Get, Param, Put, Query, Res } from '@nestjs/common';
import { ApiHeader, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Endpoint } from '../platform/endpoint.js';
import { NOT_MODIFIED, sendTagged } from '../platform/http/etag.js';
import { TAGS } from '../platform/openapi.js';
import { Budget, RequestBudget } from '../platform/request-budget.js';
import type { Setup } from '../rules/battle/state.js';
import { Owner, Seated } from './access/access.guard.js';
import type { Seat } from './access/seat.js';
import { type BattleList, BattlesService } from './battles.service.js';
import {
  ArmyPathDto,
  BattleIdDto,
  BattleQueryDto,
  OrderPathDto,
  SequelQueryDto,
} from '../engine/dto/address.dto.js';
import { ORDER } from '../engine/dto/kinds.js';
import type { SeatDto } from '../engine/dto/seat.dto.js';
import {
  CONCEDE,
  GET_BATTLE,
  GET_SEAT,
  GET_SEQUEL,
  LIST_BATTLES,
  SUBMIT_ORDER,
  WITHDRAW_ORDER,
} from './operations.js';
import type { BattleView } from '../engine/view.js';

@ApiTags(TAGS.battles)
@Controller('v1/battles')
export class BattlesController {
  constructor(private readonly battles: BattlesService) {}

  @Get()
  @Endpoint(LIST_BATTLES, { query: BattleQueryDto })
  list(
    @Owner() owner: string | null,
    @Query() query: BattleQueryDto,
    @Budget() budget: RequestBudget,
  ): Promise<BattleList> {
    return this.battles.list(owner, query, budget);
  }

  @Get(':id')
  @Endpoint(GET_BATTLE, { path: BattleIdDto })
  @ApiHeader({ name: 'If-None-Match', description: 'The `ETag` of an earlier answer.' })
  @ApiResponse({ status: NOT_MODIFIED, description: 'The battle is as it was.' })
  async get(@Seated() seat: Seat, @Res() reply: FastifyReply): Promise<void> {
    await sendTagged(reply, await this.battles.get(seat));
  }

  @Get(':id/seat')
  @Endpoint(GET_SEAT, { path: BattleIdDto })
  async seat(@Seated() seat: Seat): Promise<SeatDto> {
    const { battle, ...view } = await this.battles.seat(seat);
    return view;
  }

  @Get(':id/sequel')
  @Endpoint(GET_SEQUEL, { path: BattleIdDto, query: SequelQueryDto })
  async sequel(@Seated() seat: Seat, @Query() { recovered }: SequelQueryDto): Promise<Setup> {
    return (await this.battles.sequel(seat, recovered)).setup;
  }

  @Put(':id/rounds/:round/:phase/:army')
  @Endpoint(SUBMIT_ORDER, { path: OrderPathDto, body: ORDER })
  submit(
    @Seated() seat: Seat,
    @Param() address: OrderPathDto,
    @Body() order: unknown,
  ): Promise<BattleView> {
    return this.battles.submit(seat, address, order);
  }

  @Delete(':id/rounds/:round/:phase/:army')
  @Endpoint(WITHDRAW_ORDER, { path: OrderPathDto })
  withdraw(@Seated() seat: Seat, @Param() address: OrderPathDto): Promise<BattleView> {
    return this.battles.withdraw(seat, address);
  }

  @Put(':id/armies/:army/concession')
  @Endpoint(CONCEDE, { path: ArmyPathDto })
  concede(@Seated() seat: Seat, @Param() { army }: ArmyPathDto): Promise<BattleView> {
    return this.battles.concede(seat, army);
  }
}
