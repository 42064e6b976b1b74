import { Body, Controller, Delete, Get, Param, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Endpoint } from '../../platform/endpoint.js';
import { TAGS } from '../../platform/openapi.js';
import { shape } from '../../engine/input/shapes.js';
import { Seated } from '../access/access.guard.js';
import type { Seat } from '../access/seat.js';
import { BattleIdDto } from '../../engine/dto/address.dto.js';
import { battlePath, type BattleView } from '../../engine/view.js';
import { ADD_WEBHOOK, LIST_WEBHOOKS, REMOVE_WEBHOOK, TEST_WEBHOOK } from './operations.js';
import { WebhookInputDto, type WebhookListDto, WebhookPathDto } from './webhooks.dto.js';
import { type AddedWebhook, WebhooksService, type WebhookTest } from './webhooks.service.js';

@ApiTags(TAGS.pace)
@Controller('v1/battles/:id/webhooks')
export class WebhooksController {
  constructor(private readonly webhooks: WebhooksService) {}

  @Post()
  @Endpoint(ADD_WEBHOOK, { status: 201, path: BattleIdDto, body: shape(WebhookInputDto) })
  async add(
    @Seated() seat: Seat,
    @Body() setup: WebhookInputDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AddedWebhook> {
    const added = await this.webhooks.add(seat, setup);
    reply.header('location', `${battlePath(seat.battleId)}/webhooks/${added.id}`);
    return added;
  }

  @Get()
  @Endpoint(LIST_WEBHOOKS, { path: BattleIdDto })
  list(@Seated() seat: Seat): Promise<WebhookListDto> {
    return this.webhooks.list(seat);
  }

  @Post(':webhook/test')
  @Endpoint(TEST_WEBHOOK, { path: WebhookPathDto })
  test(@Seated() seat: Seat, @Param() { webhook }: WebhookPathDto): Promise<WebhookTest> {
    return this.webhooks.test(seat, webhook);
  }

  @Delete(':webhook')
  @Endpoint(REMOVE_WEBHOOK, { path: WebhookPathDto })
  remove(@Seated() seat: Seat, @Param() { webhook }: WebhookPathDto): Promise<BattleView> {
    return this.webhooks.remove(seat, webhook);
  }
}
