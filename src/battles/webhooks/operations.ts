import type { Operation } from '../../platform/endpoint.js';
import { shape } from '../../engine/input/shapes.js';
import { BattleDto } from '../../engine/dto/battle.dto.js';
import { AddedWebhookDto, WebhookListDto, WebhookTestDto } from './webhooks.dto.js';
import { MAX_WEBHOOKS } from './webhooks.service.js';

export const ADD_WEBHOOK: Operation = {
  name: 'addWebhook',
  summary: 'Add a webhook',
  description:
    `It is sent the battle's events in order, and at least once. A battle may have ${MAX_WEBHOOKS}. ` +
    'A retry with the same key answers with the same webhook and secret.',
  access: 'gm',
  returns: shape(AddedWebhookDto),
  idempotent: true,
};

export const LIST_WEBHOOKS: Operation = {
  name: 'webhooks',
  summary: "List a battle's webhooks",
  description: 'Says how far each has been told, and why it last failed.',
  access: 'gm',
  returns: shape(WebhookListDto),
};

export const TEST_WEBHOOK: Operation = {
  name: 'testWebhook',
  summary: 'Test a webhook',
  description:
    'Sends it a greeting, unless it is disabled, and waits for the answer. If that works, what is ' +
    'waiting for a retry is sent at once.',
  access: 'gm',
  returns: shape(WebhookTestDto),
};

export const REMOVE_WEBHOOK: Operation = {
  name: 'removeWebhook',
  summary: 'Remove a webhook',
  description: 'What it has not been sent yet is dropped.',
  access: 'gm',
  returns: shape(BattleDto),
  idempotent: true,
};
