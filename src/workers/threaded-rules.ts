import { built } from '../platform/package.js';
import type { GameRules } from '../rules/battle/commander.js';

/** Functions cannot be sent to a thread, so it imports a game's rules for itself. */
export interface ThreadedRules extends GameRules {
  /** The URL of a module that exports this `ruleset` and `commander`. */
  readonly rulesModule: string;
}

/** A thread runs built JavaScript, wherever its parent runs from. */
export function builtModule(path: string): string {
  return built(path).href;
}
