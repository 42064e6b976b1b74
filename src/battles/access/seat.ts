import { Problem } from '../../platform/problem.js';
import type { RequestBudget } from '../../platform/request-budget.js';
import { digest } from '../../platform/secrets.js';
import type { CommandingRole } from '../../rules/battle/events.js';
import type { Ruleset } from '../../rules/battle/ruleset.js';
import type { Caller, Role } from '../../storage/stored.js';

/** Who is calling on one battle. */
export interface Seat {
  readonly battleId: string;
  readonly role: Role;
  readonly army: string | null;
  /** Null for the API key that created the battle. */
  readonly tokenHash: string | null;
  readonly idempotencyKey: string | null;
  readonly budget: RequestBudget;
  /** The game that the caller takes the battle for, in a call that says. */
  readonly meantFor?: Ruleset;
}

export function noSeat(): Problem {
  const detail =
    'Send a current token of this battle as "Authorization: Bearer <token>". The game master can replace a lost one.';
  return new Problem('unauthenticated', detail);
}

export function commandingRole({ role }: Seat): CommandingRole {
  return role === 'gm' ? 'gm' : 'army';
}

/** Each seat has idempotency keys of its own. */
export function callerOf({ role, army, tokenHash, idempotencyKey }: Seat): Caller {
  const keyHash =
    idempotencyKey === null ? null : digest(`${role}/${army ?? ''}/${idempotencyKey}`);
  return { tokenHash, keyHash };
}
