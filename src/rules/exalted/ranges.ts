import { MAX_DICE } from '../limits.js';

/** What each number may be. The API and the war table both ask here. */
export const RANGES = {
  dots: { min: 1, max: 10 },
  dotsOrNone: { min: 0, max: 10 },
  breakingPoint: { min: 1, max: 100 },
  pool: { min: 0, max: MAX_DICE },
  bonusDice: { min: -20, max: 50 },
  bonusSuccesses: { min: 0, max: 50 },
  /** Those that are allocated, subtracted or counted towards an objective. */
  successes: { min: 0, max: 1000 },
  deedPool: { min: 0, max: 100 },
  deedDifficulty: { min: 1, max: 100 },
  /** With a dozen heroes' deeds, a tactics pool stays under the limit of one roll. */
  deedWorth: { min: 0, max: 50 },
} as const;
