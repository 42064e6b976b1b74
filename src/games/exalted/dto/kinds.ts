import { DOCTRINE } from '../../../battles/dto/kinds.js';
import { choice, whole } from '../../../platform/shapes/kinds.js';
import { EXALTED_DOCTRINES, VIRTUES } from '../../../rules/exalted/army.js';
import { MAX_DICE } from '../../../rules/limits.js';

export const VIRTUE = choice('Virtue', 'One of the four Virtues.', VIRTUES);
export const EXALTED_DOCTRINE = DOCTRINE.among(EXALTED_DOCTRINES);

export const DOTS = whole(1, 10);
export const DOTS_OR_NONE = whole(0, 10);
export const BREAKING_POINT = whole(1, 100);
export const POOL_SIZE = whole(0, MAX_DICE);
export const BONUS_DICE = whole(-20, 50);
export const BONUS_SUCCESSES = whole(0, 50);

/** Successes that are allocated, subtracted or counted towards an objective. */
export const SUCCESSES = whole(0, 1000);
