import type { BattleSetup } from '../new-battle.js';
import { invalidInput, type Problem } from '../problem.js';
import type { Operation } from './operation.js';

export type Routed = Pick<Operation, 'route' | 'perform' | 'mediaType' | 'tagged' | 'location'>;

function needsHost(field: string): Problem {
  return invalidInput([{ field, message: 'cannot be had without a server: use a hosted service' }]);
}

function refused(route: Operation['route'], field: string): Routed {
  return { route, perform: () => Promise.reject(needsHost(field)) };
}

/** Whatever creates a battle takes a setup, which may bring a turn limit. */
function withNoClock(operation: Operation): Routed {
  if (operation.name === 'setTurnLimit') return refused(operation.route, 'turnLimit');
  if (!operation.location) return operation;
  return {
    ...operation,
    perform(request, host) {
      if ((Object(request.body) as BattleSetup).turnLimit) throw needsHost('turnLimit');
      return operation.perform(request, host);
    },
  };
}

/** The routes of a host that runs only while it is called, and so keeps no clock and sends nothing. */
export function unhosted(operations: readonly Operation[]): Routed[] {
  return [
    ...operations.filter((each) => !each.graphqlOnly).map(withNoClock),
    refused('GET /v1/battles/{id}/webhooks', 'webhooks'),
    refused('POST /v1/battles/{id}/webhooks', 'webhooks'),
    refused('POST /v1/battles/{id}/webhooks/{webhook}/test', 'webhooks'),
    refused('DELETE /v1/battles/{id}/webhooks/{webhook}', 'webhooks'),
    refused('GET /metrics', 'metrics'),
    { route: 'GET /health/{check}', perform: () => ({ status: 'ok' }) },
  ];
}
