import { MAX_ROUNDS } from '../../../limits.js';
import { objectiveDiceGained } from '../../allocation.js';
import { type ByVirtue, type ExaltedArmy, type ExaltedState, opponentOf } from '../../army.js';
import { HORIZON, type RaceTerms, raceValue } from './clock.js';
import { type ObjectiveClocks, objectiveClocks } from './objective-clock.js';
import { SurvivalClocks } from './survival-clock.js';

/** One army's successes of a round, by Virtue. */
export type Split = ByVirtue<number>;

/** For a point of a result: too little to trade against a chance of winning, but it breaks ties. */
const BLOOD_WEIGHT = 1e-5;

/** What a round is worth to an army once both splits are known: the leaves of the master's game. */
export class Prospects {
  readonly survival: SurvivalClocks;
  readonly enemySurvival: SurvivalClocks;

  readonly #objective: ObjectiveClocks;
  readonly #enemyObjective: ObjectiveClocks;
  readonly #terms: RaceTerms;

  constructor(state: ExaltedState, army: ExaltedArmy) {
    const enemy = opponentOf(state, army);
    this.survival = new SurvivalClocks(state, army);
    this.enemySurvival = new SurvivalClocks(state, enemy);
    this.#objective = objectiveClocks(state, army);
    this.#enemyObjective = objectiveClocks(state, enemy);
    this.#terms = {
      rounds: Math.min(HORIZON, MAX_ROUNDS - state.round + 1),
      frailty: this.survival.frailty,
      enemyFrailty: this.enemySurvival.frailty,
    };
  }

  /** The Casualty rolls weighed so far. */
  get rollsWeighed(): number {
    return this.survival.count + this.enemySurvival.count;
  }

  /** From about -1 for a certain defeat to about 1 for a certain victory. */
  worth(own: Split, enemy: Split): number {
    const survival = this.survival.against(enemy.valor, own.compassion);
    const enemySurvival = this.enemySurvival.against(own.valor, enemy.compassion);
    const race = raceValue(
      survival,
      enemySurvival,
      this.#objective(objectiveDiceGained(own.conviction, enemy.temperance)),
      this.#enemyObjective(objectiveDiceGained(enemy.conviction, own.temperance)),
      this.#terms,
    );
    return race + BLOOD_WEIGHT * (enemySurvival.meanResult - survival.meanResult);
  }
}
