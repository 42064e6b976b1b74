import { Problem } from '../../platform/problem.js';
import { digest } from '../../platform/secrets.js';
import type { CommandingRole } from '../../rules/battle/events.js';
import type { Role } from '../../storage/records.js';

/** Who is calling on one battle. */
export interface Seat {
  readonly battleId: string;
  readonly role: Role;
  readonly army: string | null;
  /** Null for the API key that created the battle. */
  readonly tokenHash: string | null;
  readonly idempotencyKey: string | null;
}

export function noSeat(): Problem {
  const detail =
    'Send a current token of this battle as "Authorization: Bearer <token>". The game master can replace a lost one.';
  return new Problem('unauthenticated', detail);
}

export function commandingRole({ role }: Seat): CommandingRole {
  return role === 'gm' ? 'gm' : 'army';
}

/** What is stored of a command's idempotency key. Each seat has keys of its own. */
export function keyOf({ role, army, idempotencyKey }: Seat): string | null {
  return idempotencyKey === null ? null : digest(`${role}/${army ?? ''}/${idempotencyKey}`);
}
