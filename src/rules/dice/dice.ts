/** Where faces come from. The rules ask for dice in drawing order, and never know the source. */
export interface Dice {
  roll(count: number, sides: number): number[];
}

export type Roller<Roll> = (dice: Dice) => Roll;

/** The faces that a finished roll drew, in drawing order. */
export interface Draw {
  readonly sides: number;
  readonly faces: readonly number[];
}

export const DICE_MODES = ['server', 'table'] as const;
export type DiceMode = (typeof DICE_MODES)[number];
