import { DOCTRINE } from '../../../battles/dto/kinds.js';
import { choice, within } from '../../../platform/shapes/kinds.js';
import { EXALTED_DOCTRINES, VIRTUES } from '../../../rules/exalted/army.js';
import { RANGES } from '../../../rules/exalted/ranges.js';

export const VIRTUE = choice('Virtue', 'One of the four Virtues.', VIRTUES);
export const EXALTED_DOCTRINE = DOCTRINE.among(EXALTED_DOCTRINES);

export const DOTS = within(RANGES.dots);
export const DOTS_OR_NONE = within(RANGES.dotsOrNone);
export const BREAKING_POINT = within(RANGES.breakingPoint);
export const POOL_SIZE = within(RANGES.pool);
export const BONUS_DICE = within(RANGES.bonusDice);
export const BONUS_SUCCESSES = within(RANGES.bonusSuccesses);
export const SUCCESSES = within(RANGES.successes);
