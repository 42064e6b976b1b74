import type { Ruleset } from '../service/shapes.js';
import { EXALTED } from './exalted/game.js';
import type { Game } from './game.js';
import { OPENQUEST } from './openquest/game.js';

/** A game is looked up by a battle's ruleset, so it is only ever handed armies of its own. */
export const GAMES = { exalted: EXALTED, openquest: OPENQUEST } as unknown as Record<Ruleset, Game>;

export const isRuleset = (name: string): name is Ruleset => Object.hasOwn(GAMES, name);
