import { type Army, ARMY_STATUSES, type ArmyStatus } from '../battle/state.js';
import { itemAt, sum } from '../lists.js';
import { tidy } from './distribution.js';

export interface StatusChance {
  readonly status: ArmyStatus;
  readonly probability: number;
}

/** What may become of one army. */
export interface Fate {
  readonly key: string;
  readonly meanStrength: number;
  /** Without those that never came about. */
  readonly statuses: readonly StatusChance[];
}

/** Adds up what became of one army over many endings, each with a whole number as its weight. */
export class FateTally {
  readonly #weights = ARMY_STATUSES.map(() => 0);
  #strength = 0;

  constructor(private readonly key: string) {}

  add({ status, strength }: Army, weight: number): void {
    const index = ARMY_STATUSES.indexOf(status);
    this.#weights[index] = itemAt(this.#weights, index) + weight;
    this.#strength += strength * weight;
  }

  fate(): Fate {
    const total = sum(this.#weights);
    const statuses = ARMY_STATUSES.map((status, index) => ({
      status,
      probability: itemAt(this.#weights, index) / total,
    }));
    return {
      key: this.key,
      meanStrength: tidy(this.#strength / total),
      statuses: statuses.filter(({ probability }) => probability > 0),
    };
  }
}
