import { itemAt, sum } from '../../../lists.js';
import { type Chances, convolve } from '../../../odds/distribution.js';
import { menLostTo, type Ranks } from '../../casualty.js';
import { rememberedKeptChances, safestSplit } from '../safest-split.js';
import type { ExaltedHouseRules } from '../../house-rules.js';
import { keptChances } from '../../odds/casualty.js';
import { type Clock, HORIZON } from './clock.js';

/** What one round's Casualty roll means for an army. */
export interface Survival {
  /** The chance of being alive after this round, and after each later one of the white die alone. */
  readonly alive: Clock;
  /** The mean share of its men that it loses this round. */
  readonly bled: number;
}

/** Eleven white dice reach this total less than once in a trillion tries. */
const MOST_STAMINA = 300;
/** Most of the work would go on long runs of tens that are rarer than this. */
const UNLIKELY = 1e-9;

function whiteDieClocks(): Clock[] {
  const whiteDie = keptChances(0, 0, { explode: 'after_discards' });
  const totals: Chances[] = [Float64Array.of(1)];
  while (totals.length < HORIZON) {
    totals.push(convolve(itemAt(totals, totals.length - 1), whiteDie).slice(0, MOST_STAMINA));
  }
  return Array.from({ length: MOST_STAMINA + 1 }, (_, stamina) =>
    Float64Array.from(totals, (chances) => sum([...chances.subarray(0, stamina)])),
  );
}

let clocksByStamina: readonly Clock[] | undefined;

/**
 * The total of Casualty results that destroys an army. Above 1,000 men a percentage of the current
 * strength compounds, so there the logarithm stands in for a total that depends on the dice.
 */
function staminaOf({ strength, startingStrength }: Ranks, houseRules: ExaltedHouseRules): number {
  if (houseRules.percentOf === 'starting') return strength / Math.max(10, startingStrength / 100);
  return strength <= 1000 ? strength / 10 : 100 + 100 * Math.log(strength / 1000);
}

function afterResult(result: number, ranks: Ranks, houseRules: ExaltedHouseRules): Survival {
  const lost = menLostTo(result, ranks, houseRules);
  const left = { ...ranks, strength: ranks.strength - lost };
  const stamina = Math.min(MOST_STAMINA, Math.ceil(staminaOf(left, houseRules)));
  clocksByStamina ??= whiteDieClocks();
  return { alive: itemAt(clocksByStamina, stamina), bled: lost / ranks.strength };
}

/** One army's survival by the red dice against it and its own Compassion, each worked out once. */
export class SurvivalClocks {
  /** How many have been worked out. */
  count = 0;

  readonly #byResult: Survival[] = [];
  readonly #byRed: (Survival | undefined)[][] = [];

  constructor(
    private readonly ranks: Ranks,
    private readonly houseRules: ExaltedHouseRules,
  ) {}

  against(red: number, compassion: number): Survival {
    return ((this.#byRed[red] ??= [])[compassion] ??= this.#workOut(red, compassion));
  }

  #workOut(red: number, compassion: number): Survival {
    const { black, subtract } = safestSplit(red, compassion, this.houseRules);
    const chances = rememberedKeptChances(red, black, this.houseRules);
    const alive = new Float64Array(HORIZON);
    let bled = 0;
    for (let kept = 0; kept < chances.length; kept++) {
      const chance = chances[kept] ?? 0;
      if (chance < UNLIKELY) continue;
      const result = Math.max(0, kept - subtract);
      const after = (this.#byResult[result] ??= afterResult(result, this.ranks, this.houseRules));
      bled += chance * after.bled;
      for (let round = 0; round < HORIZON; round++) {
        alive[round] = (alive[round] ?? 0) + chance * (after.alive[round] ?? 0);
      }
    }
    this.count++;
    return { alive, bled };
  }
}
