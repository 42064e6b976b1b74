import type { CommonEvent } from '../rules/battle/events.js';
import { heroOf } from '../rules/battle/party/roster.js';
import { armyOf, type BattleState } from '../rules/battle/state.js';
import { digest } from '../rules/dice/seeded.js';
import type { TokenInputDto } from './dto/referee.dto.js';
import type { PlayerTokensDto } from './dto/tokens.dto.js';
import { invalidInput } from './problem.js';
import { allSeats, nameOfSeat, type Role, type Seat } from './seats.js';
import { derivedSecret } from './secrets.js';

/** Only a token's hash is kept. */
export interface StoredToken extends Seat {
  readonly hash: string;
  /** A game master's new token, which replaces the old one when it is first used. */
  readonly pending: boolean;
}

export interface TokenChanges {
  readonly revoked: readonly StoredToken[];
  readonly issued: readonly StoredToken[];
}

export interface TokenReplaced extends CommonEvent {
  readonly role: Role;
  readonly hero: string | null;
}

/**
 * What a command's new tokens are derived from. A retry can be given the same tokens only by
 * deriving them again, so `secret` is then something that the caller alone holds.
 */
export interface TokenSource {
  readonly secret: string;
  readonly scope: string;
}

export function tokenFor({ secret, scope }: TokenSource, seat: Seat): string {
  return derivedSecret(secret, `${scope}/${nameOfSeat(seat)}`);
}

export function playerTokens(source: TokenSource, seats: readonly Seat[]): PlayerTokensDto {
  const players = seats.flatMap(({ role, army, hero }) =>
    army === null ? [] : { hero, army, token: tokenFor(source, { role, army, hero }) },
  );
  return {
    armies: players.flatMap(({ hero, army, token }) => (hero === null ? { army, token } : [])),
    heroes: players.flatMap(({ hero, army, token }) =>
      hero === null ? [] : { hero, army, token },
    ),
  };
}

export function issuing(
  source: TokenSource,
  seats: readonly Seat[],
  pending = false,
): TokenChanges {
  const issued = seats.map((seat) => ({ ...seat, hash: digest(tokenFor(source, seat)), pending }));
  return { revoked: [], issued };
}

/** A seat lasts through its campaign, so only one that has no token is issued one. */
export function issuingNew(
  held: readonly StoredToken[],
  source: TokenSource,
  seats: readonly Seat[],
): TokenChanges {
  const taken = new Set(held.map(nameOfSeat));
  return issuing(
    source,
    seats.filter((seat) => !taken.has(nameOfSeat(seat))),
  );
}

/** Revokes the tokens of the armies and heroes that are in none of these states. */
export function revokingDeparted(
  held: readonly StoredToken[],
  states: readonly BattleState[],
): TokenChanges {
  const seated = new Set(states.flatMap(({ armies }) => allSeats(armies)).map(nameOfSeat));
  return { revoked: held.filter((token) => !seated.has(nameOfSeat(token))), issued: [] };
}

/** A game master's new token displaces only another that is pending, and spares the one in use. */
export function replacing(
  held: readonly StoredToken[],
  source: TokenSource,
  seat: Seat,
): TokenChanges {
  const pending = seat.role === 'gm';
  const revoked = held.filter(
    (token) => nameOfSeat(token) === nameOfSeat(seat) && token.pending === pending,
  );
  return { ...issuing(source, [seat], pending), revoked };
}

/** Retires the game master's old token for the pending one. */
export function confirming(held: readonly StoredToken[]): TokenChanges {
  const revoked = held.filter(({ role }) => role === 'gm');
  const issued = revoked.flatMap((token) => (token.pending ? { ...token, pending: false } : []));
  return { revoked, issued };
}

export function seatNamedBy(state: BattleState, request: TokenInputDto): Seat {
  for (const field of ['army', 'hero'] as const) {
    const wanted = request.role === field;
    if (wanted === (request[field] !== undefined)) continue;
    const message = `${wanted ? 'is required' : 'goes only'} with the role ${field}`;
    throw invalidInput([{ field, message }]);
  }
  const { role, army = null, hero = null } = request;
  return { role, army: hero === null ? army : heroOf(state, hero).army.key, hero };
}

function holderOf(state: BattleState, { army, hero }: Seat): string {
  if (hero !== null) return heroOf(state, hero).hero.name;
  return army === null ? 'the spectators' : armyOf(state, army).name;
}

export function tokenReplaced(state: BattleState, seat: Seat): TokenReplaced {
  const { role, army, hero } = seat;
  const summary =
    role === 'gm'
      ? 'The game master took a new token. The old one stops working when the new one is first used.'
      : `The game master replaced the token of ${holderOf(state, seat)}. The old one no longer works.`;
  return { type: 'token_replaced', army, summary, role, hero };
}

export const TOKEN_RECOVERED: TokenReplaced = {
  type: 'token_replaced',
  army: null,
  summary: "The host replaced the game master's token. The old one no longer works.",
  role: 'gm',
  hero: null,
};
