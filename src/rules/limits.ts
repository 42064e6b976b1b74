export interface Range {
  readonly min: number;
  readonly max: number;
}

export const MAX_DICE = 1000;
export const MAX_EXPLOSIONS = 100;
export const MAX_ROUNDS = 200;
export const MAX_ARMIES = 32;
export const MAX_HEROES = 12;
export const MAX_NAME_LENGTH = 100;
export const MAX_TEXT_LENGTH = 500;
export const MAX_LIST_LENGTH = 20;
export const MAX_NOTE_LENGTH = 1500;
export const MAX_STRENGTH = 100_000_000;
/** Reinforcements let an army's losses add up, and GraphQL's whole numbers stop at 2^31. */
export const MAX_MEN_IN_ALL = 2_000_000_000;

/** Discord refuses a message of more than 2,000 characters. */
export const MAX_SUMMARY_LENGTH = 1999;

export function clamped(value: number, { min, max }: Range): number {
  return Math.min(Math.max(value, min), max);
}
