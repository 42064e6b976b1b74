import type { Effort } from '../../../battle/commander.js';
import { itemAt, sum } from '../../../lists.js';
import { type ExaltedArmy, type Virtue, VIRTUES } from '../../army.js';
import { MatrixGameSolver, type Solution } from './matrix-game.js';
import type { Prospects } from './prospects.js';

/** What an army has revealed this round, and what it still holds and owes. */
export type Holding = Pick<ExaltedArmy, 'unallocated' | 'channel' | 'debt' | 'allocation'>;

export interface RoundPlan {
  /** What the round is worth, if both armies play it perfectly. */
  readonly value: number;
  /** How often to put each number of successes into the Virtue at hand. */
  readonly mix: readonly { successes: number; probability: number }[];
}

const VALOR = VIRTUES.indexOf('valor');
const CONVICTION = VIRTUES.indexOf('conviction');
const COMPASSION = VIRTUES.indexOf('compassion');
const TEMPERANCE = VIRTUES.indexOf('temperance');

const WORK_PER_PLAN = 30;
const WORK_PER_ENTRY = 0.15;
const WORK_PER_ROLL = 5;

/** One army's split as the search tries it out. Its free successes are dealt in near-equal lots. */
class Hand {
  valor: number;
  conviction: number;
  compassion = 0;
  temperance = 0;

  /** The successes in the first so many lots. */
  readonly #marks: readonly number[];
  readonly #owed: readonly number[];
  /** The lots that have gone before each Virtue's turn. */
  readonly #dealt = VIRTUES.map(() => 0);

  constructor({ unallocated, channel, debt, allocation }: Holding, mostLots: number) {
    const free = (unallocated ?? 0) - debt;
    const lots = Math.min(free, mostLots);
    this.#marks = Array.from(
      { length: lots + 1 },
      (_, lot) => lot && Math.round((lot * free) / lots),
    );
    this.#owed = VIRTUES.map((virtue) => (virtue === channel ? debt : 0));
    this.valor = allocation.valor ?? 0;
    this.conviction = allocation.conviction ?? 0;
  }

  /** How many amounts there are to choose from in a Virtue's turn. */
  choices(turn: number): number {
    return this.#marks.length - (this.#dealt[turn] ?? 0);
  }

  successes(turn: number, lots: number): number {
    const from = this.#dealt[turn] ?? 0;
    return (this.#marks[from + lots] ?? 0) - (this.#marks[from] ?? 0) + (this.#owed[turn] ?? 0);
  }

  deal(turn: number, lots: number): void {
    const successes = this.successes(turn, lots);
    this.#dealt[turn + 1] = (this.#dealt[turn] ?? 0) + lots;
    if (turn === VALOR) this.valor = successes;
    else if (turn === CONVICTION) this.conviction = successes;
    else {
      this.compassion = successes;
      this.temperance = this.successes(TEMPERANCE, this.choices(TEMPERANCE) - 1);
    }
  }
}

/**
 * Solves what is left of a round, backward from Compassion to the Virtue at hand: each entry of one
 * Virtue's game is the value of the next one's. Temperance is no choice, since it takes the rest.
 */
export function planRound(
  prospects: Prospects,
  holdings: readonly [own: Holding, enemy: Holding],
  virtue: Exclude<Virtue, 'temperance'>,
  mostLots: number,
  effort: Effort,
): RoundPlan {
  const [own, enemy] = [new Hand(holdings[0], mostLots), new Hand(holdings[1], mostLots)];
  const first = VIRTUES.indexOf(virtue);
  const solvers = [VALOR, CONVICTION, COMPASSION].map(
    () => new MatrixGameSolver(own.choices(first), enemy.choices(first)),
  );

  function solve(turn: number): Solution {
    return itemAt(solvers, turn).solve(own.choices(turn), enemy.choices(turn), (row, column) => {
      own.deal(turn, row);
      enemy.deal(turn, column);
      return turn === COMPASSION ? prospects.worth(own, enemy) : solve(turn + 1).value;
    });
  }

  const weighed = prospects.rollsWeighed;
  const { value, rows, rowsInPlay } = solve(first);
  effort.spend(
    WORK_PER_PLAN +
      WORK_PER_ENTRY * sum(solvers.map(({ work }) => work)) +
      WORK_PER_ROLL * (prospects.rollsWeighed - weighed),
  );
  const mix = rowsInPlay
    .map((lots, index) => ({
      successes: own.successes(first, lots),
      probability: itemAt(rows, index),
    }))
    .filter(({ probability }) => probability > 0)
    .sort((a, b) => a.successes - b.successes);
  return { value, mix };
}
