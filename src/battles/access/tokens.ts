import { digest, newSecret } from '../../platform/secrets.js';
import type { GameEvent } from '../../rules/battle/events.js';
import { type Army, armyOf, type BattleState } from '../../rules/battle/state.js';
import type { Role, StoredToken } from '../../storage/stored.js';

export interface Tokens {
  readonly gm: string;
  readonly spectator: string;
  readonly armies: readonly { readonly army: string; readonly token: string }[];
}

export interface TokenReplaced extends GameEvent {
  readonly role: Role;
}

export function issueToken(
  role: Role,
  army: string | null,
  pending = false,
): { token: string; record: StoredToken } {
  const token = newSecret();
  return { token, record: { hash: digest(token), role, army, pending } };
}

export function issueTokens(armies: readonly Army[]): { tokens: Tokens; records: StoredToken[] } {
  const records: StoredToken[] = [];
  const issue = (role: Role, army: string | null = null): string => {
    const { token, record } = issueToken(role, army);
    records.push(record);
    return token;
  };
  const tokens = {
    gm: issue('gm'),
    spectator: issue('spectator'),
    armies: armies.map(({ key }) => ({ army: key, token: issue('army', key) })),
  };
  return { tokens, records };
}

export function tokenReplaced(state: BattleState, { role, army }: StoredToken): TokenReplaced {
  const summary =
    role === 'gm'
      ? 'The game master took a new token. The old one stops working when the new one is first used.'
      : `The game master replaced the token of ${army === null ? 'the spectators' : armyOf(state, army).name}. The old one no longer works.`;
  return { type: 'token_replaced', army, summary, role };
}
