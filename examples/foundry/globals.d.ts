export {};

declare global {
  /** The arguments that a macro was executed with. */
  const scope: Record<string, number | undefined>;

  /** Stops the follower that is running in this browser, if one is. */
  var warcouncilFollower: AbortController | undefined;

  interface FlagConfig {
    User: { world: Record<string, number> };
  }
}
