import { Problem } from '../problem.js';
import type { Seat } from '../seats.js';
import { issuing, playerTokens, type PlayerTokens } from '../tokens.js';
import type { Executed, Host } from './host.js';

/** The tokens of a command's new seats. A repeat stores nothing, so it checks that they still hold. */
export async function issuedTokens(
  host: Host,
  { battle, repeated, tokenSource }: Executed,
  seats: readonly Seat[],
): Promise<PlayerTokens> {
  if (repeated) {
    const { tokens } = await host.store.history(battle.record.id, { tokens: true });
    const held = new Set(tokens.map(({ hash }) => hash));
    if (!issuing(tokenSource, seats).issued.every(({ hash }) => held.has(hash))) {
      const detail =
        'This idempotency key was used for another command, or a token has been replaced since. Send a new key, or replace the token that you lack.';
      throw new Problem('invalid_input', detail);
    }
  }
  return playerTokens(tokenSource, seats);
}
