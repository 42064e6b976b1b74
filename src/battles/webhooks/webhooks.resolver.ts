import { Args, Resolver } from '@nestjs/graphql';
import { InputArg, MutationField, QueryField } from '../../platform/graphql/root-fields.js';
import { Seated } from '../access/access.guard.js';
import type { Seat } from '../access/seat.js';
import { BattleArgsDto } from '../../engine/dto/address.dto.js';
import type { BattleView } from '../../engine/view.js';
import { ADD_WEBHOOK, LIST_WEBHOOKS, REMOVE_WEBHOOK, TEST_WEBHOOK } from './operations.js';
import { WebhookArgsDto, WebhookInputDto, type WebhookListDto } from './webhooks.dto.js';
import { type AddedWebhook, WebhooksService, type WebhookTest } from './webhooks.service.js';

@Resolver()
export class WebhooksResolver {
  constructor(private readonly webhooks: WebhooksService) {}

  @MutationField(ADD_WEBHOOK)
  add(
    @Seated() seat: Seat,
    @Args() _args: BattleArgsDto,
    @InputArg(WebhookInputDto) setup: WebhookInputDto,
  ): Promise<AddedWebhook> {
    return this.webhooks.add(seat, setup);
  }

  @QueryField(LIST_WEBHOOKS)
  list(@Seated() seat: Seat, @Args() _args: BattleArgsDto): Promise<WebhookListDto> {
    return this.webhooks.list(seat);
  }

  @MutationField(TEST_WEBHOOK)
  test(@Seated() seat: Seat, @Args() { webhook }: WebhookArgsDto): Promise<WebhookTest> {
    return this.webhooks.test(seat, webhook);
  }

  @MutationField(REMOVE_WEBHOOK)
  remove(@Seated() seat: Seat, @Args() { webhook }: WebhookArgsDto): Promise<BattleView> {
    return this.webhooks.remove(seat, webhook);
  }
}
