import type { Commander } from './battle/commander.js';
import type { Ruleset } from './battle/ruleset.js';

export interface GameRules {
  readonly ruleset: Ruleset;
  readonly commander: Commander;
}

/** For workers and the command line, where no Nest module registers the games. */
export function loadRules(name: string): Promise<GameRules> {
  if (!/^[a-z]+$/.test(name)) throw new RangeError(`"${name}" is not a ruleset`);
  return import(`./${name}/game.js`) as Promise<GameRules>;
}
