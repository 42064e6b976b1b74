import type { GameRules } from '../rules/battle/commander.js';

/** Functions cannot be sent to a thread, so it imports a game's rules for itself. */
export interface ThreadedRules extends GameRules {
  /** The URL of a module that exports this `ruleset` and `commander`. */
  readonly rulesModule: string;
}

/** A thread runs built JavaScript, so this names dist/ whether it is run from there or src/. */
export function builtModule(path: string): string {
  return new URL(`../../dist/${path}`, import.meta.url).href;
}
