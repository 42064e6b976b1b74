import type { GameDefinition } from '../engine/operations/operation.js';
import { EXALTED } from './exalted/definition.js';
import { OPENQUEST } from './openquest/definition.js';

export const GAMES: readonly GameDefinition[] = [EXALTED, OPENQUEST];
