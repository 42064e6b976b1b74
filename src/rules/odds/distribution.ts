/** The chance of each whole number from zero up, indexed by that number. */
export type Chances = Float64Array;

export interface Chance {
  readonly value: number;
  readonly probability: number;
}

/** Too small a chance to show in any result, even when 100,000,000 men are weighed by it. */
export const NEGLIGIBLE = 1e-20;

/** A reply lists an endless distribution until less than this remains. */
export const UNLISTED_TAIL = 1e-12;

/** Drops the digits that are only rounding error, so that 0.3 is not 0.30000000000000004. */
export function tidy(value: number): number {
  return Number(value.toPrecision(14));
}

export function tidyChance(chance: number): number {
  return Math.min(1, tidy(chance));
}

/** The mean of the values, or of whatever `worth` makes of each. */
export function meanOf(chances: Chances, worth = (value: number): number => value): number {
  let mean = 0;
  for (let value = 0; value < chances.length; value++) mean += (chances[value] ?? 0) * worth(value);
  return mean;
}

/** The distribution of the sum of two independent values. */
export function convolve(first: Chances, second: Chances): Chances {
  const sums = new Float64Array(first.length + second.length - 1);
  for (let a = 0; a < first.length; a++) {
    const weight = first[a] ?? 0;
    if (weight === 0) continue;
    for (let b = 0; b < second.length; b++) {
      sums[a + b] = (sums[a + b] ?? 0) + weight * (second[b] ?? 0);
    }
  }
  return sums;
}

/** The distribution of the value plus `offset`, but never under zero. */
export function shifted(chances: Chances, offset: number): Chances {
  const moved = new Float64Array(Math.max(1, chances.length + offset));
  chances.forEach((chance, value) => {
    const to = Math.max(0, value + offset);
    moved[to] = (moved[to] ?? 0) + chance;
  });
  return moved;
}

export interface Tails {
  readonly atMost: number;
  readonly above: number;
}

/**
 * The chances that at most `hits` of `tries` succeed, and that more do. Each is its own sum, since
 * one minus the other would lose a small tail. The terms are scaled to the likeliest count, which
 * keeps a thousand tries from overflowing.
 */
export function binomialTails(tries: number, chance: number, hits: number): Tails {
  const odds = chance / (1 - chance);
  const likeliest = Math.min(tries, Math.floor((tries + 1) * chance));
  let atMost = 0;
  let above = 0;
  for (let count = likeliest, term = 1; count <= tries && term > 0; count++) {
    if (count <= hits) atMost += term;
    else above += term;
    term *= (odds * (tries - count)) / (count + 1);
  }
  for (let count = likeliest - 1, term = 1; count >= 0 && term > 0; count--) {
    term *= (count + 1) / (odds * (tries - count));
    if (count <= hits) atMost += term;
    else above += term;
  }
  return { atMost: atMost / (atMost + above), above: above / (atMost + above) };
}

/** The possible values, ascending, cut where less than `tail` remains. */
export function listed(chances: Chances, tail = 0): Chance[] {
  let end = chances.length;
  let remaining = 0;
  while (end > 0 && (remaining += chances[end - 1] ?? 0) < tail) end--;

  const list: Chance[] = [];
  chances.subarray(0, end).forEach((chance, value) => {
    if (chance > 0) list.push({ value, probability: tidyChance(chance) });
  });
  return list;
}
