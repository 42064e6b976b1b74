import { LRUCache } from 'lru-cache';
import { itemAt, sum } from '../../../lists.js';
import { type Chances, convolve, meanOf, shifted } from '../../../odds/distribution.js';
import type { CompassionOrder } from '../../allocation.js';
import type { ExaltedArmy, ExaltedState } from '../../army.js';
import { ranksOf } from '../../casualty-phase.js';
import { casualtyBase, menLostTo } from '../../casualty.js';
import type { ExaltedHouseRules } from '../../house-rules.js';
import { type Explode, keptChances } from '../../odds/casualty.js';
import { rememberedKeptChances, rollKey } from '../safest-split.js';
import { type Endurance, HORIZON } from './clock.js';

/** What this round's Casualty roll means for an army, with its Compassion split at its best. */
export interface Survival extends Endurance {
  readonly split: CompassionOrder;
  readonly meanResult: number;
}

/** Eleven later rolls all but never reach this total. */
const MOST_STAMINA = 200;
/** A higher total takes six tens in a row. */
const MOST_KEPT = 60;
/** The numbers of black dice that are tried. Past a few, one more or less hardly matters. */
const BLACK_DICE = [0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
/** In rounds of standing. It decides for an army that is far from breaking, or sure to. */
const POINT_HARM = 0.01;

/** What is to come for an army that has some stamina left after this round. */
interface Outlook extends Endurance {
  readonly meanRounds: number;
}

/** In points of a result. The one that just breaks an army takes it half a point past, on average. */
const overshootAt = (stamina: number): number => Math.max(0, 0.5 - stamina);

/** In later rounds Valor and Compassion are taken to cancel out, which leaves the white die. */
function whiteDieOutlooks(): Outlook[] {
  const whiteDie = keptChances(0, 0, { explode: 'after_discards' }).subarray(0, MOST_KEPT);
  const totals: Chances[] = [Float64Array.of(1)];
  while (totals.length < HORIZON) {
    totals.push(convolve(itemAt(totals, totals.length - 1), whiteDie).slice(0, MOST_STAMINA));
  }
  const nextOvershoot = Float64Array.from({ length: MOST_STAMINA + 1 }, (_, stamina) =>
    meanOf(whiteDie, (result) => overshootAt(stamina - result)),
  );
  return Array.from(nextOvershoot, (_, stamina) => {
    const borne = totals.map((chances) => chances.subarray(0, stamina));
    const standing = borne.map((chances) => meanOf(chances, () => 1));
    const overshoots = borne.map((chances) =>
      meanOf(chances, (total) => nextOvershoot[stamina - total] ?? 0),
    );
    return {
      standing: Float64Array.from(standing),
      overshoot: Float64Array.of(0, ...overshoots.slice(0, -1)),
      meanRounds: sum(standing),
    };
  });
}

let outlooks: readonly Outlook[] | undefined;

function outlookAt(stamina: number): Outlook {
  return itemAt((outlooks ??= whiteDieOutlooks()), Math.max(0, stamina));
}

/** The split of Compassion that keeps the army standing longest. */
function bestSplit(
  stamina: number,
  red: number,
  compassion: number,
  rules: Explode,
): CompassionOrder {
  const harmOf = (result: number): number =>
    outlookAt(stamina).meanRounds - outlookAt(stamina - result).meanRounds + POINT_HARM * result;
  const splits = BLACK_DICE.filter((black) => black <= compassion).map((black) => ({
    black,
    subtract: compassion - black,
  }));
  const harms = splits.map(({ black, subtract }) =>
    meanOf(rememberedKeptChances(red, black, rules).subarray(subtract, MOST_KEPT), harmOf),
  );
  return itemAt(splits, harms.indexOf(Math.min(...harms)));
}

function survivalOf(stamina: number, red: number, compassion: number, rules: Explode): Survival {
  const split = bestSplit(stamina, red, compassion, rules);
  const results = shifted(rememberedKeptChances(red, split.black, rules), -split.subtract);
  const [standing, overshoot] = [new Float64Array(HORIZON), new Float64Array(HORIZON)];
  results.subarray(0, stamina).forEach((chance, result) => {
    const later = outlookAt(stamina - result);
    for (let round = 0; round < HORIZON; round++) {
      standing[round] = (standing[round] ?? 0) + chance * (later.standing[round] ?? 0);
      overshoot[round] = (overshoot[round] ?? 0) + chance * (later.overshoot[round] ?? 0);
    }
  });
  overshoot[0] = meanOf(results, (result) => overshootAt(stamina - result));
  return { split, standing, overshoot, meanResult: meanOf(results) };
}

const survivals = new LRUCache<number, Survival>({ max: 8192 });

/** One army's survival by the red dice against it and its own Compassion. */
export class SurvivalClocks {
  /** How many have been asked for. */
  count = 0;
  /** The men that a point costs past its breaking point, as a share of those it can bear to lose. */
  readonly frailty: number;

  /** The least result that would break it now. Later results are taken to add up towards that. */
  readonly #stamina: number;
  readonly #houseRules: ExaltedHouseRules;
  readonly #byRed: (Survival | undefined)[][] = [];

  constructor(state: ExaltedState, army: ExaltedArmy) {
    const { houseRules } = state;
    const { strength, startingStrength, breaksAt } = army;
    const ranks = ranksOf(state, army);
    const bears = (result: number): boolean =>
      strength - menLostTo(result, ranks, houseRules) > breaksAt;
    let stamina = 0;
    while (stamina < MOST_STAMINA && bears(stamina)) stamina++;
    this.#stamina = stamina;
    this.#houseRules = houseRules;
    this.frailty =
      Math.min(breaksAt, casualtyBase(ranks, houseRules) / 100) / (startingStrength - breaksAt);
  }

  against(red: number, compassion: number): Survival {
    return ((this.#byRed[red] ??= [])[compassion] ??= this.#remembered(red, compassion));
  }

  #remembered(red: number, compassion: number): Survival {
    const key = rollKey(red, compassion, this.#houseRules) * (MOST_STAMINA + 1) + this.#stamina;
    let survival = survivals.get(key);
    if (!survival)
      survivals.set(key, (survival = survivalOf(this.#stamina, red, compassion, this.#houseRules)));
    this.count++;
    return survival;
  }
}
