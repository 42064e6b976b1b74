import { MAX_ROUNDS } from '../../../limits.js';
import { objectiveDiceGained } from '../../allocation.js';
import { type ByVirtue, type ExaltedArmy, type ExaltedState, opponentOf } from '../../army.js';
import { ranksOf } from '../../casualty-phase.js';
import { HORIZON, raceValue } from './clock.js';
import { ObjectiveClocks } from './objective-clock.js';
import { SurvivalClocks } from './survival-clock.js';

/** One army's successes of a round, by Virtue. */
export type Split = ByVirtue<number>;

/** Too little to trade against a real chance of winning, but enough to break ties. */
const BLOOD_WEIGHT = 1e-3;

/** What a round is worth to an army once both splits are known: the leaves of the master's game. */
export class Prospects {
  readonly #rounds: number;
  readonly #survival: SurvivalClocks;
  readonly #enemySurvival: SurvivalClocks;
  readonly #objective: ObjectiveClocks;
  readonly #enemyObjective: ObjectiveClocks;

  constructor(state: ExaltedState, army: ExaltedArmy) {
    const enemy = opponentOf(state, army);
    this.#rounds = Math.min(HORIZON, MAX_ROUNDS - state.round + 1);
    this.#survival = new SurvivalClocks(ranksOf(state, army), state.houseRules);
    this.#enemySurvival = new SurvivalClocks(ranksOf(state, enemy), state.houseRules);
    this.#objective = new ObjectiveClocks(state, army);
    this.#enemyObjective = new ObjectiveClocks(state, enemy);
  }

  /** The Casualty rolls weighed so far. */
  get rollsWeighed(): number {
    return this.#survival.count + this.#enemySurvival.count;
  }

  /** From about -1 for a certain defeat to about 1 for a certain victory. */
  worth(own: Split, enemy: Split): number {
    const survival = this.#survival.against(enemy.valor, own.compassion);
    const enemySurvival = this.#enemySurvival.against(own.valor, enemy.compassion);
    const race = raceValue(
      survival.alive,
      enemySurvival.alive,
      this.#objective.gaining(objectiveDiceGained(own.conviction, enemy.temperance)),
      this.#enemyObjective.gaining(objectiveDiceGained(enemy.conviction, own.temperance)),
      this.#rounds,
    );
    return race + BLOOD_WEIGHT * (enemySurvival.bled - survival.bled);
  }
}
