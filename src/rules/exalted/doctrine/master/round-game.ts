import { MAX_ROUNDS } from '../../../limits.js';
import { itemAt, sum } from '../../../lists.js';
import { objectiveDiceGained } from '../../allocation.js';
import {
  type ByVirtue,
  type ExaltedArmy,
  type ExaltedState,
  opponentOf,
  type Virtue,
  VIRTUES,
} from '../../army.js';
import { HORIZON, type RaceTerms, raceValue } from './clock.js';
import { MatrixGameSolver } from './matrix-game.js';
import { objectiveClocks, type ObjectiveClocks } from './objective-clock.js';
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

/** What an army has revealed this round, and what it still holds and owes. */
export type Holding = Pick<ExaltedArmy, 'unallocated' | 'channel' | 'debt' | 'allocation'>;

/** Temperance is no choice, since it takes the rest. */
export type ChosenVirtue = Exclude<Virtue, 'temperance'>;

/** How often to put each number of successes into a Virtue. */
export type Mix = readonly { successes: number; probability: number }[];

const VALOR = VIRTUES.indexOf('valor');
const CONVICTION = VIRTUES.indexOf('conviction');
const COMPASSION = VIRTUES.indexOf('compassion');

const WORK_PER_PLAN = 3;
const WORK_PER_ENTRY = 0.15;
const WORK_PER_ROLL = 0.5;

/** One army's split as the search tries it out. Its free successes are dealt in near-equal lots. */
class Hand implements Split {
  valor: number;
  conviction: number;
  compassion = 0;
  temperance = 0;
  /** The lots that have gone before each Virtue's turn. */
  readonly #dealt = [0, 0, 0, 0];
  readonly #owed = [0, 0, 0, 0];
  /** The free successes in no lots, in one, and so on up to all. */
  readonly #marks = [0];
  readonly #free: number;

  constructor({ unallocated, channel, debt, allocation }: Holding, mostLots: number) {
    this.#free = (unallocated ?? 0) - debt;
    const lots = Math.min(this.#free, mostLots);
    for (let lot = 1; lot <= lots; lot++) this.#marks.push(Math.round((lot * this.#free) / lots));
    if (channel) this.#owed[VIRTUES.indexOf(channel)] = debt;
    this.valor = allocation.valor ?? 0;
    this.conviction = allocation.conviction ?? 0;
  }

  /** How many amounts there are to choose from in a Virtue's turn. */
  choices(turn: number): number {
    return this.#marks.length - (this.#dealt[turn] ?? 0);
  }

  /** Puts so many lots into a Virtue, with any debt to it, and says what they come to. */
  deal(turn: number, lots: number): number {
    const from = this.#dealt[turn] ?? 0;
    const mark = this.#marks[from + lots] ?? 0;
    const successes = mark - (this.#marks[from] ?? 0) + (this.#owed[turn] ?? 0);
    this.#dealt[turn + 1] = from + lots;
    if (turn === VALOR) this.valor = successes;
    else if (turn === CONVICTION) this.conviction = successes;
    else {
      this.compassion = successes;
      this.temperance = this.#free - mark + (this.#owed[turn + 1] ?? 0);
    }
    return successes;
  }

  mixOf(turn: number, chances: readonly number[]): Mix {
    return chances
      .map((probability, lots) => ({ successes: this.deal(turn, lots), probability }))
      .filter(({ probability }) => probability > 0);
  }
}

/**
 * What is left of a round, solved backward from Compassion to the Virtue at hand: each entry of one
 * Virtue's game is the value of the next one's.
 */
export class RoundGame {
  readonly #solvers = [VALOR, CONVICTION, COMPASSION].map(
    (turn) => new MatrixGameSolver((row, column) => this.#entry(turn, row, column)),
  );
  #own!: Hand;
  #enemy!: Hand;
  #plans = 0;

  constructor(
    private readonly prospects: Prospects,
    private readonly mostLots: number,
  ) {}

  /** All its thought so far, in the units of `Effort`. */
  get work(): number {
    const entries = sum(this.#solvers.map(({ work }) => work));
    const rolls = this.prospects.rollsWeighed;
    return WORK_PER_PLAN * this.#plans + WORK_PER_ENTRY * entries + WORK_PER_ROLL * rolls;
  }

  /** What the round is worth, if both armies play it perfectly. */
  value(own: Holding, enemy: Holding, virtue: ChosenVirtue): number {
    this.#own = new Hand(own, this.mostLots);
    this.#enemy = new Hand(enemy, this.mostLots);
    this.#plans++;
    return this.#solve(VIRTUES.indexOf(virtue));
  }

  plan(own: Holding, enemy: Holding, virtue: ChosenVirtue): { own: Mix; enemy: Mix } {
    this.value(own, enemy, virtue);
    const turn = VIRTUES.indexOf(virtue);
    const { rows, columns } = itemAt(this.#solvers, turn).mixes();
    return { own: this.#own.mixOf(turn, rows), enemy: this.#enemy.mixOf(turn, columns) };
  }

  #solve(turn: number): number {
    return this.#solvers[turn]?.solve(this.#own.choices(turn), this.#enemy.choices(turn)) ?? 0;
  }

  #entry(turn: number, row: number, column: number): number {
    this.#own.deal(turn, row);
    this.#enemy.deal(turn, column);
    return turn === COMPASSION
      ? this.prospects.worth(this.#own, this.#enemy)
      : this.#solve(turn + 1);
  }
}
