import type { GameSetup } from '../setup/game-setup.js';
import { SETUP as exalted } from './exalted/setup.js';
import type { Game } from './game.js';
import { SETUP as openquest } from './openquest/setup.js';

const SETUPS = { exalted, openquest };

/** It is apart from the game, so that a player's first page comes without it. */
export const setupOf = ({ ruleset }: Game): GameSetup => SETUPS[ruleset] as unknown as GameSetup;
