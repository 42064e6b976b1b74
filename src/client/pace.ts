import type * as Api from './schema.js';
import type { CallOptions, Transport } from './transport.js';
import { keyed, type WriteOptions } from './writes.js';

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

export function paceClient({ call, callOnce, routes }: Transport, id: string): PaceClient {
  return {
    setTurnLimit(body, options) {
      const request = { params: keyed({ id }, options), body };
      const route = '/v1/battles/{id}/turn-limit';
      return call((init) => routes.PUT(route, { ...init, ...request }), options);
    },

    removeTurnLimit(options) {
      const request = { params: keyed({ id }, options) };
      const route = '/v1/battles/{id}/turn-limit';
      return call((init) => routes.DELETE(route, { ...init, ...request }), options);
    },

    addWebhook(body, options) {
      const request = { params: keyed({ id }, options), body };
      const route = '/v1/battles/{id}/webhooks';
      return call((init) => routes.POST(route, { ...init, ...request }), options);
    },

    webhooks(options) {
      const request = { params: { path: { id } } };
      const route = '/v1/battles/{id}/webhooks';
      return call((init) => routes.GET(route, { ...init, ...request }), options);
    },

    testWebhook(webhook, options) {
      const request = { params: { path: { id, webhook } } };
      const route = '/v1/battles/{id}/webhooks/{webhook}/test';
      return callOnce((init) => routes.POST(route, { ...init, ...request }), options);
    },

    removeWebhook(webhook, options) {
      const request = { params: keyed({ id, webhook }, options) };
      const route = '/v1/battles/{id}/webhooks/{webhook}';
      return call((init) => routes.DELETE(route, { ...init, ...request }), options);
    },
  };
}
