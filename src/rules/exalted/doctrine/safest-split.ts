import { LRUCache } from 'lru-cache';
import { type Chances, meanOf } from '../../odds/distribution.js';
import type { CompassionOrder } from '../allocation.js';
import { type Explode, keptChances } from '../odds/casualty.js';

/** A mean result that no further black die is worth looking at to lower. */
const HARMLESS = 1e-9;

const keptDice = new LRUCache<number, Chances>({ max: 4096 });
const splits = new LRUCache<number, CompassionOrder>({ max: 16_384 });

/** A number, since building a string would cost a forecast more than the look-up. */
export function rollKey(red: number, other: number, { explode }: Explode): number {
  return (red * 4096 + other) * 2 + Number(explode === 'before_discards');
}

export function rememberedKeptChances(red: number, black: number, houseRules: Explode): Chances {
  const key = rollKey(red, black, houseRules);
  let chances = keptDice.get(key);
  if (!chances) keptDice.set(key, (chances = keptChances(red, black, houseRules)));
  return chances;
}

function findSplit(red: number, successes: number, houseRules: Explode): CompassionOrder {
  let best = { black: 0, subtract: successes };
  let lowest = Infinity;
  // The mean can have two dips, one of them where black dice first outweigh the tens.
  for (let black = 0; black <= successes && lowest > HARMLESS; black++) {
    const subtract = successes - black;
    const chances = rememberedKeptChances(red, black, houseRules);
    const mean = meanOf(chances, (kept) => Math.max(0, kept - subtract));
    if (mean < lowest) [best, lowest] = [{ black, subtract }, mean];
  }
  return best;
}

/** The split of Compassion that gives the lowest mean result against so many red dice. */
export function safestSplit(red: number, successes: number, houseRules: Explode): CompassionOrder {
  const key = rollKey(red, successes, houseRules);
  let split = splits.get(key);
  if (!split) splits.set(key, (split = findSplit(red, successes, houseRules)));
  return split;
}
