/**
 * Who may call a route or GraphQL field. One that declares no rule is refused.
 *
 * - `public`: anyone.
 * - `guest`: where the host has API keys, a key or any battle's token.
 * - `integrator`: where the host has API keys, a key.
 * - `spectator`, `army`, `gm`: a seat of at least that role at the battle addressed.
 */
export type AccessRule = 'public' | 'guest' | 'integrator' | 'spectator' | 'army' | 'gm';

export const ACCESS_RULE = Symbol('access rule');

export function isSeatRule(rule: AccessRule): rule is 'spectator' | 'army' | 'gm' {
  return rule === 'spectator' || rule === 'army' || rule === 'gm';
}

export const TOKEN_HELP = "A battle's token. It wins over the Authorization header.";

export const IDEMPOTENCY_HELP =
  'Any text that is new for this command. If this seat has already used it with success on ' +
  'this battle, nothing is done and the answer is the battle as it stands.';
