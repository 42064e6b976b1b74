import { Injectable } from '@nestjs/common';
import { openBattle } from '../../engine/host/execute.js';
import type { Host } from '../../engine/host/host.js';
import type { AccessRule, Operation } from '../../engine/operations/operation.js';
import { Problem } from '../../engine/problem.js';
import type { Call } from '../../engine/rest/call.js';
import { Config } from '../../platform/config.js';
import { Metrics } from '../../platform/metrics.js';
import type { RequestScope } from '../../platform/request-scope.js';
import { digest } from '../../rules/dice/seeded.js';
import { BattleStore } from '../../storage/battle-store.js';
import { Hosts } from '../hosts.js';
import { WebhooksService } from '../webhooks/webhooks.service.js';

/** The service as its operations see it, for the length of one call. */
export interface ServiceHost extends Host {
  readonly store: BattleStore;
  readonly webhooks: WebhooksService;
  readonly metrics: Metrics;
  readonly scope: RequestScope;
}

export type ServiceOperation = Operation<ServiceHost>;

/** Checks a call's API key, gives it its place in line, and hands it to its operation. */
@Injectable()
export class Dispatcher {
  constructor(
    private readonly config: Config,
    private readonly hosts: Hosts,
    private readonly store: BattleStore,
    private readonly webhooks: WebhooksService,
    private readonly metrics: Metrics,
  ) {}

  async dispatch(
    operation: ServiceOperation,
    call: Call,
    scope: RequestScope,
    copies?: number,
  ): Promise<unknown> {
    const { config, store, webhooks, metrics } = this;
    const { name, access, heavy } = operation;
    const line = `${scope.allowance.caller} ${name}`;
    const host = Object.assign(this.hosts.for(scope, line, copies), {
      store,
      webhooks,
      metrics,
      scope,
    });
    const owner = config.apiKeys.ownerOf(call.apiKey);
    const needsKey = config.apiKeys.required && (access === 'guest' || access === 'integrator');
    if (needsKey && owner === null) await this.#admitGuest(host, access, call.token);
    if (heavy) await scope.queue(line);
    return operation.perform({ owner, ...call }, host);
  }

  async #admitGuest(host: Host, access: AccessRule, token: string | undefined): Promise<void> {
    const found =
      access === 'guest' && token !== undefined && (await this.store.token(digest(token)));
    if (!found) {
      const orToken = access === 'guest' ? ", or a battle's token" : '';
      const detail = `This host asks for one of its API keys in "X-API-Key"${orToken}.`;
      throw new Problem('unauthenticated', detail);
    }
    if (found.pending)
      await openBattle(host, { token, owner: null, path: { id: found.battleId } }, 'gm');
  }
}
