import { BattleDto } from '../../engine/dto/battle.dto.js';
import { shape } from '../../engine/input/shapes.js';
import { reading, TAGS } from '../../engine/operations/operation.js';
import { battlePath } from '../../engine/view.js';
import type { ServiceHost, ServiceOperation } from '../api/dispatcher.js';
import {
  AddedWebhookDto,
  WebhookInputDto,
  WebhookListDto,
  WebhookTestDto,
} from './webhooks.dto.js';
import { MAX_WEBHOOKS } from './webhooks.service.js';

const OF_A_BATTLE = { tag: TAGS.pace, access: 'gm' } as const;

export const WEBHOOK_OPERATIONS: ServiceOperation[] = [
  reading({
    ...OF_A_BATTLE,
    name: 'addWebhook',
    summary: 'Add a webhook',
    description:
      `It is sent the battle's events in order, and at least once. A battle may have ${MAX_WEBHOOKS}. ` +
      'A retry with the same key answers with the same webhook and secret. A `discord` URL that ' +
      'the battle already has replaces that webhook.',
    route: 'POST /v1/battles/{id}/webhooks',
    field: 'mutation',
    idempotent: true,
    body: WebhookInputDto,
    returns: shape(AddedWebhookDto),
    location: ({ id }: AddedWebhookDto, { path }) =>
      `${battlePath(String(path.id))}/webhooks/${id}`,
    answer: ({ path, body }, host: ServiceHost, request) =>
      host.webhooks.add(host, request, path.id, body),
  }),

  reading({
    ...OF_A_BATTLE,
    name: 'webhooks',
    summary: "List a battle's webhooks",
    description: 'Says how far each has been told, and why it last failed.',
    route: 'GET /v1/battles/{id}/webhooks',
    field: 'query',
    returns: shape(WebhookListDto),
    answer: ({ path }, host: ServiceHost) => host.webhooks.list(path.id),
  }),

  reading({
    ...OF_A_BATTLE,
    name: 'testWebhook',
    summary: 'Test a webhook',
    description:
      'Sends it a greeting, unless it is disabled, and waits for the answer. If that works, what is ' +
      'waiting for a retry is sent at once.',
    route: 'POST /v1/battles/{id}/webhooks/{webhook}/test',
    field: 'mutation',
    returns: shape(WebhookTestDto),
    // It holds the battle for as long as the receiver hangs.
    heavy: true,
    answer({ path }, host: ServiceHost) {
      host.spend('webhook', { webhookTests: 1 });
      return host.webhooks.test(path.id, path.webhook, host.scope.signal);
    },
  }),

  reading({
    ...OF_A_BATTLE,
    name: 'removeWebhook',
    summary: 'Remove a webhook',
    description: 'What it has not been sent yet is dropped.',
    route: 'DELETE /v1/battles/{id}/webhooks/{webhook}',
    field: 'mutation',
    idempotent: true,
    returns: shape(BattleDto),
    answer: ({ path }, host: ServiceHost, request) =>
      host.webhooks.remove(host, request, path.webhook),
  }),
];
