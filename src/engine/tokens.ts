import { Problem } from './problem.js';
import { derivedSecret, digest, newSecret } from './secrets.js';
import type { GameEvent } from '../rules/battle/events.js';
import { heroOf } from '../rules/battle/party/roster.js';
import { armyOf, type ArmySetup, type BattleState } from '../rules/battle/state.js';
import type { Place, Role, StoredToken } from './battle.js';

export interface PlayerTokens {
  readonly armies: readonly { readonly army: string; readonly token: string }[];
  readonly heroes: readonly {
    readonly hero: string;
    readonly army: string;
    readonly token: string;
  }[];
}

export interface Tokens extends PlayerTokens {
  readonly gm: string;
  readonly spectator: string;
}

export interface TokenReplaced extends GameEvent {
  readonly role: Role;
  readonly hero: string | null;
}

/** Makes the secret for some purpose. */
export type Mint = (purpose: string) => string;

/**
 * Only hashes are stored, so a retry can be given the same secrets only by making them again, from
 * something that the caller alone holds.
 */
export function mintFrom(source: string, occasion: string): Mint {
  return (purpose) => derivedSecret(source, `${occasion}/${purpose}`);
}

export function nameOfPlace({ role, army, hero }: Place): string {
  return `${role}/${hero ?? army ?? ''}`;
}

/** Issues tokens, and collects what is to be stored of them. */
export class TokenIssue {
  readonly stored: StoredToken[] = [];

  constructor(private readonly mint: Mint = newSecret) {}

  forPlace(role: Role, army: string | null = null, hero: string | null = null): string {
    const place = { role, army, hero };
    const token = this.mint(nameOfPlace(place));
    this.stored.push({ ...place, hash: digest(token), pending: false });
    return token;
  }

  forPlayers(armies: readonly Pick<ArmySetup, 'key' | 'heroes'>[]): PlayerTokens {
    return {
      armies: armies.map(({ key: army }) => ({ army, token: this.forPlace('army', army) })),
      heroes: armies.flatMap(({ key: army, heroes = [] }) =>
        heroes.map(({ key: hero }) => ({ hero, army, token: this.forPlace('hero', army, hero) })),
      ),
    };
  }

  forBattle(armies: readonly ArmySetup[]): Tokens {
    const [gm, spectator] = [this.forPlace('gm'), this.forPlace('spectator')];
    return { gm, spectator, ...this.forPlayers(armies) };
  }
}

/** A repeat stores nothing, so the tokens that it makes again may be ones that open nothing. */
export function checkStillHeld(issued: readonly StoredToken[], held: readonly string[]): void {
  if (issued.every(({ hash }) => held.includes(hash))) return;
  const detail =
    'This idempotency key was used for another command, or a token has been replaced since. Send a new key, or replace the token that you lack.';
  throw new Problem('invalid_input', detail);
}

function holderOf(state: BattleState, { army, hero }: Place): string {
  if (hero !== null) return heroOf(state, hero).hero.name;
  return army === null ? 'the spectators' : armyOf(state, army).name;
}

export function tokenReplaced(state: BattleState, place: Place): TokenReplaced {
  const { role, army, hero } = place;
  const summary =
    role === 'gm'
      ? 'The game master took a new token. The old one stops working when the new one is first used.'
      : `The game master replaced the token of ${holderOf(state, place)}. The old one no longer works.`;
  return { type: 'token_replaced', army, summary, role, hero };
}
