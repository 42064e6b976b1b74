import type { Host } from '../../engine/host/host.js';
import type { Operation } from '../../engine/operations/operation.js';
import type { Metrics } from '../../platform/metrics.js';
import type { RequestScope } from '../../platform/request-scope.js';
import type { BattleStore } from '../../storage/battle-store.js';
import type { WebhooksService } from '../webhooks/webhooks.service.js';

/** The service as its operations see it, for the length of one call. */
export interface ServiceHost extends Host {
  readonly store: BattleStore;
  readonly webhooks: WebhooksService;
  readonly metrics: Metrics;
  readonly scope: RequestScope;
}

export type ServiceOperation = Operation<ServiceHost>;
