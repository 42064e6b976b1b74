import { DOCTRINE } from '../../../engine/dto/kinds.js';
import { among, choice, wholeIn } from '../../../engine/input/kinds.js';
import { EXALTED_DOCTRINES, VIRTUES } from '../../../rules/exalted/army.js';
import { RANGES } from '../../../rules/exalted/ranges.js';

export const VIRTUE = choice('Virtue', 'One of the four Virtues.', VIRTUES);
export const EXALTED_DOCTRINE = among(DOCTRINE, EXALTED_DOCTRINES);

export const DOTS = wholeIn(RANGES.dots);
export const DOTS_OR_NONE = wholeIn(RANGES.dotsOrNone);
export const BREAKING_POINT = wholeIn(RANGES.breakingPoint);
export const POOL_SIZE = wholeIn(RANGES.pool);
export const BONUS_DICE = wholeIn(RANGES.bonusDice);
export const BONUS_SUCCESSES = wholeIn(RANGES.bonusSuccesses);
export const SUCCESSES = wholeIn(RANGES.successes);
