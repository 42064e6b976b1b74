import { Problem } from '../../engine/problem.js';
import { RequestBudget } from '../../platform/request-budget.js';
import { digest, newSecret } from '../../engine/secrets.js';
import type { CommandingRole } from '../../rules/battle/events.js';
import type { Author } from '../../rules/battle/party/party.js';
import type { Ruleset } from '../../rules/battle/ruleset.js';
import type { Caller, Place } from '../../engine/battle.js';
import { type Mint, nameOfPlace } from '../../engine/tokens.js';

/** Who is calling on one battle. */
export interface Seat extends Place {
  readonly battleId: string;
  /** Null for the API key that created the battle. */
  readonly tokenHash: string | null;
  readonly idempotencyKey: string | null;
  /** Makes any secret that this call is to be answered with, the same for each of its retries. */
  readonly mint: Mint;
  readonly budget: RequestBudget;
  /** The game that the caller takes the battle for, in a call that says. */
  readonly meantFor?: Ruleset;
}

/** The seat from which the service gives a command of its own. */
export function serviceSeat(battleId: string): Seat {
  const place = { role: 'gm', army: null, hero: null } as const;
  const call = { idempotencyKey: null, mint: newSecret, budget: new RequestBudget() };
  return { battleId, ...place, tokenHash: null, ...call };
}

export function noSeat(): Problem {
  const detail =
    'Send a current token of this battle as "Authorization: Bearer <token>". The game master can replace a lost one.';
  return new Problem('unauthenticated', detail);
}

export function commandingRole({ role }: Seat): CommandingRole {
  return role === 'gm' ? 'gm' : 'army';
}

/** For a seat that the `player` rule has admitted. */
export function authorOf({ role, army, hero }: Seat): Author {
  if (role === 'spectator') throw new Error('A spectator was admitted as a player');
  return { role, army, hero };
}

/** Each seat has idempotency keys of its own. */
export function callerOf(seat: Seat): Caller {
  const { tokenHash, idempotencyKey } = seat;
  const keyHash = idempotencyKey === null ? null : digest(`${nameOfPlace(seat)}/${idempotencyKey}`);
  return { tokenHash, keyHash };
}
