import { Problem } from '../problem.js';
import { type Seat, seatIn } from '../seats.js';
import { issuing, playerTokens, type PlayerTokens } from '../tokens.js';
import type { Executed, Host } from './host.js';

export function keyWasUsed(): Problem {
  const detail =
    'This idempotency key was used for another command, or a token has been replaced since. Send a new key, or replace the token that you lack.';
  return new Problem('invalid_input', detail);
}

/** The tokens of those seats that a command gave one. A repeat stores nothing, so it looks them up. */
export async function issuedTokens(
  host: Host,
  { battle, changes, tokenSource }: Executed,
  seats: readonly Seat[],
  { state } = battle.record,
): Promise<PlayerTokens> {
  if (changes) return playerTokens(tokenSource, (changes.sequel ?? changes).tokens?.issued ?? []);
  const { tokens, battles } = await host.store.history(battle.record.id, { campaign: true });
  const held = new Set(tokens.map(({ hash }) => hash));
  const own = issuing(tokenSource, seats).issued.filter(({ hash }) => held.has(hash));
  const seated = seats.filter((seat) => seatIn(state, seat).role === seat.role);
  // In a campaign, a seat may have had its token before.
  if ((battles.length > 1 ? seated : own).length < seats.length) throw keyWasUsed();
  return playerTokens(tokenSource, own);
}
