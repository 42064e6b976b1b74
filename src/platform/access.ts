/**
 * Who may call a route or GraphQL field. One that declares no rule is refused.
 *
 * - `public`: anyone.
 * - `guest`: where the host has API keys, a key or any battle's token.
 * - `integrator`: where the host has API keys, a key.
 * - `spectator`: any seat at the battle addressed.
 * - `player`: any of its seats but a spectator's.
 * - `army`: the seat of the army addressed, or the game master's.
 * - `gm`: the game master's.
 */
export type AccessRule = 'public' | 'guest' | 'integrator' | SeatRule;

const SEAT_RULES = ['spectator', 'player', 'army', 'gm'] as const;
export type SeatRule = (typeof SEAT_RULES)[number];

export const ACCESS_RULE = Symbol('access rule');

export function isSeatRule(rule: AccessRule): rule is SeatRule {
  return SEAT_RULES.some((each) => each === rule);
}

export const TOKEN_HELP = "A battle's token. It wins over the Authorization header.";

export const IDEMPOTENCY_HELP =
  'Any text that is new for this command. If this seat has already used it with success on ' +
  'this battle, nothing is done and the answer is the battle as it stands.';
