import { breaksAt } from '../../battle/breaking-point.js';
import {
  binomialTails,
  type Chance,
  type Chances,
  listed,
  meanOf,
  NEGLIGIBLE,
  shifted,
  type Tails,
  tidy,
  tidyChance,
  UNLISTED_TAIL,
} from '../../odds/distribution.js';
import { average, men, percent } from '../../words.js';
import { type CasualtyPool, menLostTo, type Ranks } from '../casualty.js';
import type { ExaltedHouseRules } from '../house-rules.js';
import { D10 } from '../pool.js';

export type Explode = Pick<ExaltedHouseRules, 'explode'>;

export interface CasualtyOdds {
  readonly distribution: readonly Chance[];
  readonly mean: number;
  readonly meanMenLost: number | null;
  readonly destroyed: number | null;
  /** The chance of being left at or past the breaking point, destruction included. */
  readonly breaks: number | null;
  readonly summary: string;
}

/** The chance that one exploding d10 totals more than `total`. */
function dieExceeds(total: number): number {
  return (D10 - (total % D10)) / D10 ** (1 + Math.floor(total / D10));
}

/** The chance of each total on the kept die, until a negligible chance remains. */
export function keptChances(red: number, black: number, { explode }: Explode): Chances {
  // The kept die exceeds a total when more dice do than the black dice discard.
  const sortedTails = (total: number): Tails =>
    binomialTails(1 + red + black, dieExceeds(total), black);
  const keepsTen = sortedTails(D10 - 1).above;

  function tailsAt(total: number): Tails {
    if (total < D10 || explode === 'before_discards') return sortedTails(total);
    const above = keepsTen * dieExceeds(total - D10);
    return { atMost: 1 - above, above };
  }

  const chances = [0];
  let lower: Tails = { atMost: 0, above: 1 };
  for (let total = 1; lower.above >= NEGLIGIBLE; total++) {
    // A ten always explodes, so no total is a multiple of ten.
    const tails = total % D10 === 0 ? lower : tailsAt(total);
    chances.push(tails.above > 0.5 ? tails.atMost - lower.atMost : lower.above - tails.above);
    lower = tails;
  }
  return Float64Array.from(chances);
}

/** The chance of each Casualty `result`. */
export function resultChances(
  { red, black, subtract }: CasualtyPool,
  houseRules: Explode,
): Chances {
  return shifted(keptChances(red, black, houseRules), -subtract);
}

export function casualtyOdds(
  pool: CasualtyPool,
  ranks: Ranks | null,
  houseRules: ExaltedHouseRules,
): CasualtyOdds {
  const chances = resultChances(pool, houseRules);
  const distribution = listed(chances, UNLISTED_TAIL);
  const mean = tidy(meanOf(chances));
  const summary = `Casualty result with ${pool.red} red, ${pool.black} black and ${pool.subtract} off: ${average(mean)} on average.`;
  if (!ranks)
    return { distribution, mean, meanMenLost: null, destroyed: null, breaks: null, summary };

  const lostTo = (result: number): number => menLostTo(result, ranks, houseRules);
  const meanMenLost = tidy(meanOf(chances, lostTo));
  const chanceOfFallingTo = (most: number): number =>
    tidyChance(meanOf(chances, (result) => Number(ranks.strength - lostTo(result) <= most)));
  const brink = breaksAt({ ...ranks, breakingPoint: null }, houseRules);
  const [destroyed, breaks] = [chanceOfFallingTo(0), chanceOfFallingTo(brink)];
  const peril = brink > 0 ? `breaking: ${percent(breaks)}` : `destruction: ${percent(destroyed)}`;
  return {
    distribution,
    mean,
    meanMenLost,
    destroyed,
    breaks,
    summary: `${summary} That costs ${average(meanMenLost)} of ${men(ranks.strength)}. Chance of ${peril}.`,
  };
}
