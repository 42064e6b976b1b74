import type { CommandingRole } from '../rules/battle/events.js';
import type { Author } from '../rules/battle/party/party.js';
import type { ArmySetup, BattleState } from '../rules/battle/state.js';
import { Problem } from './problem.js';

export const ROLES = ['gm', 'army', 'spectator', 'hero'] as const;
export type Role = (typeof ROLES)[number];

/** A place at a battle. A hero's has an army too. */
export interface Seat {
  readonly role: Role;
  readonly army: string | null;
  readonly hero: string | null;
}

export const GAME_MASTER: Seat = { role: 'gm', army: null, hero: null };
export const SPECTATOR: Seat = { role: 'spectator', army: null, hero: null };

export const armySeat = (army: string): Seat => ({ role: 'army', army, hero: null });
export const heroSeat = (army: string, hero: string): Seat => ({ role: 'hero', army, hero });

/** The seats of these armies, and then of their heroes. */
export function playerSeats(armies: readonly Pick<ArmySetup, 'key' | 'heroes'>[]): Seat[] {
  return [
    ...armies.map(({ key }) => armySeat(key)),
    ...armies.flatMap(({ key, heroes = [] }) => heroes.map((hero) => heroSeat(key, hero.key))),
  ];
}

export function allSeats(armies: readonly ArmySetup[]): Seat[] {
  return [GAME_MASTER, SPECTATOR, ...playerSeats(armies)];
}

/** Where a token sits in a battle. A hero's follows its hero, and one whose key has no part watches. */
export function seatIn({ armies }: BattleState, { role, army, hero }: Seat): Seat {
  if (army === null) return { role, army, hero };
  // Release 1.0.0 stored no heroes.
  const own = (armies as readonly ArmySetup[]).find(({ key, heroes }) =>
    hero === null ? key === army : heroes?.some((each) => each.key === hero),
  );
  return own ? { role, army: own.key, hero } : SPECTATOR;
}

export function nameOfSeat({ role, army, hero }: Seat): string {
  return `${role}/${hero ?? army ?? ''}`;
}

/**
 * Which seats may do a thing. The game master's may do all.
 *
 * - `spectator`: any seat.
 * - `player`: any but a spectator's.
 * - `army`: the seat of the army addressed.
 * - `gm`: no other.
 */
export type SeatRule = 'spectator' | 'player' | 'army' | 'gm';

function objection({ role, army }: Seat, rule: SeatRule, addressed: unknown): string | null {
  if (role === 'gm' || rule === 'spectator') return null;
  if (rule === 'gm') return "This takes the game master's token.";
  if (role === 'spectator') {
    return "A spectator's token only reads. Use a player's, or the game master's.";
  }
  if (rule === 'player' || (role === 'army' && army === addressed)) return null;
  const holder =
    role === 'hero' ? 'A hero commands no army' : `This token commands only ${army ?? ''}`;
  return `${holder}. Use that army's token, or the game master's.`;
}

export function checkSeat(seat: Seat, rule: SeatRule, addressedArmy?: unknown): void {
  const detail = objection(seat, rule, addressedArmy);
  if (detail) throw new Problem('forbidden', detail);
}

/** For a seat that the `army` rule has admitted. */
export function commandingRole({ role }: Seat): CommandingRole {
  return role === 'gm' ? 'gm' : 'army';
}

/** For a seat that the `player` rule has admitted. */
export function authorOf({ role, army, hero }: Seat): Author {
  if (role === 'spectator') throw new Error('A spectator was admitted as a player');
  return { role, army, hero };
}
