import {
  type Chance,
  type Chances,
  convolve,
  listed,
  meanOf,
  shifted,
  tidy,
  tidyChance,
} from '../../odds/distribution.js';
import { average, diceCount, percent } from '../../words.js';

/** No success on 1 to 6, one on 7 to 9, two on 10. */
const ONE_DIE: Chances = Float64Array.of(0.6, 0.3, 0.1);

export interface PoolOdds {
  readonly distribution: readonly Chance[];
  readonly mean: number;
  readonly botch: number;
  readonly summary: string;
}

/** The chance of each number of successes. */
export function successChances(dice: number): Chances {
  let chances: Chances = Float64Array.of(1);
  for (let die = 0; die < dice; die++) chances = convolve(ONE_DIE, chances);
  return chances;
}

/** Every die shows 1 to 6, but not every die shows 2 to 6. */
export function botchChance(dice: number): number {
  return 0.6 ** dice - 0.5 ** dice;
}

export function poolOdds(dice: number, bonusSuccesses = 0): PoolOdds {
  const mean = tidy(dice * meanOf(ONE_DIE) + bonusSuccesses);
  const botch = bonusSuccesses > 0 ? 0 : tidyChance(botchChance(dice));
  const bonus = bonusSuccesses > 0 ? ` and ${bonusSuccesses} bonus` : '';
  return {
    distribution: listed(shifted(successChances(dice), bonusSuccesses)),
    mean,
    botch,
    summary: `Successes on ${diceCount(dice)}${bonus}: ${average(mean)} on average. Chance of a botch: ${percent(botch)}.`,
  };
}
