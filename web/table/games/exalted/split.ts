import { afterSpending, allocationBounds } from '../../../../src/rules/exalted/allocation.js';
import { type ExaltedArmy, type Virtue, VIRTUES } from '../../../../src/rules/exalted/army.js';
import { clamped, type Range } from '../../../../src/rules/limits.js';
import { sum } from '../../../../src/rules/lists.js';

export type Part = keyof ExaltedArmy['allocation'];

/** The successes that a player would like to put into each part. Temperance takes the rest. */
export type Wishes = Readonly<Partial<Record<Part, number>>>;

export interface Share extends Range {
  readonly value: number;
  /** Its phase has passed. */
  readonly revealed: boolean;
}

export type Split = Readonly<Record<Part, Share>>;

function shareOf(wish: number | undefined, min: number, max: number): Share {
  return { value: clamped(wish ?? 0, { min, max }), min, max, revealed: false };
}

function sharesOf(army: ExaltedArmy, virtue: Virtue, wishes: Wishes): [Part, Share][] {
  const { min, max } = allocationBounds(army, virtue);
  if (virtue === 'temperance') return [[virtue, shareOf(max, max, max)]];
  if (virtue !== 'compassion') return [[virtue, shareOf(wishes[virtue], min, max)]];
  const black = shareOf(wishes.black, 0, max);
  const subtract = shareOf(wishes.subtract, Math.max(0, min - black.value), max - black.value);
  return [
    ['black', black],
    ['subtract', subtract],
  ];
}

/** Spends on the Virtues in turn, each as near to the wish as the rules will by then allow. */
export function splitOf(army: ExaltedArmy, wishes: Wishes): Split {
  const split: Partial<Record<Part, Share>> = {};
  for (const [part, value] of Object.entries(army.allocation) as [Part, number | null][]) {
    if (value !== null) split[part] = { value, min: value, max: value, revealed: true };
  }
  let purse = army;
  for (const virtue of VIRTUES) {
    const shares = sharesOf(purse, virtue, wishes).filter(([part]) => !split[part]);
    if (shares.length === 0) continue;
    Object.assign(split, Object.fromEntries(shares));
    purse = afterSpending(purse, virtue, sum(shares.map(([, { value }]) => value)));
  }
  return split as Split;
}
