import type { BattleCalls, WriteOptions } from './battle-calls.js';
import type * as Api from './schema.js';
import { type CallOptions, once } from './transport.js';

/** A battle's turn limit and webhooks, which are the game master's. */
export interface PaceClient {
  /** A new limit starts the clock afresh. */
  setTurnLimit(limit: Api.TurnLimitInput, options?: WriteOptions): Promise<Api.Battle>;
  removeTurnLimit(options?: WriteOptions): Promise<Api.Battle>;
  /** Keep the `secret` of the answer: it verifies the deliveries, and is shown only there. */
  addWebhook(webhook: Api.WebhookInput, options?: WriteOptions): Promise<Api.AddedWebhook>;
  /** How far each has been told, and why it last failed. */
  webhooks(options?: CallOptions): Promise<Api.WebhookList>;
  /** Sends it a greeting, and says what came of that. */
  testWebhook(webhook: string, options?: CallOptions): Promise<Api.WebhookTest>;
  removeWebhook(webhook: string, options?: WriteOptions): Promise<Api.Battle>;
}

export function paceClient({ ask, command }: BattleCalls): PaceClient {
  return {
    setTurnLimit: (body, options) => command('PUT /turn-limit', { body }, options),
    removeTurnLimit: (options) => command('DELETE /turn-limit', {}, options),
    addWebhook: (body, options) => command('POST /webhooks', { body }, options),
    webhooks: (options) => ask('GET /webhooks', {}, options),
    testWebhook: (webhook, options) =>
      ask('POST /webhooks/{webhook}/test', { webhook }, once(options)),
    removeWebhook: (webhook, options) =>
      command('DELETE /webhooks/{webhook}', { webhook }, options),
  };
}
