import type { Effort } from '../../../battle/commander.js';
import { itemAt, sum } from '../../../lists.js';
import { type ExaltedArmy, type Virtue, VIRTUES } from '../../army.js';
import { MatrixGameSolver } from './matrix-game.js';
import type { Prospects } from './prospects.js';

/** What an army has revealed this round, and what it still holds and owes. */
export type Holding = Pick<ExaltedArmy, 'unallocated' | 'channel' | 'debt' | 'allocation'>;

/** Temperance is no choice, since it takes the rest. */
export type ChosenVirtue = Exclude<Virtue, 'temperance'>;

/** How often to put each number of successes into a Virtue. */
export type Mix = readonly { successes: number; probability: number }[];

export interface RoundPlan {
  /** What the round is worth, if both armies play it perfectly. */
  readonly value: number;
  readonly own: Mix;
  readonly enemy: Mix;
}

const VALOR = VIRTUES.indexOf('valor');
const CONVICTION = VIRTUES.indexOf('conviction');
const COMPASSION = VIRTUES.indexOf('compassion');
const TEMPERANCE = VIRTUES.indexOf('temperance');

const WORK_PER_PLAN = 10;
const WORK_PER_ENTRY = 0.3;
const WORK_PER_ROLL = 0.5;

/** One army's split as the search tries it out. Its free successes are dealt in near-equal lots. */
class Hand {
  valor: number;
  conviction: number;
  compassion = 0;
  temperance = 0;

  readonly #lots: number;
  readonly #lotSize: number;
  readonly #owed: readonly number[];
  /** The lots that have gone before each Virtue's turn. */
  readonly #dealt = VIRTUES.map(() => 0);

  constructor({ unallocated, channel, debt, allocation }: Holding, mostLots: number) {
    const free = (unallocated ?? 0) - debt;
    this.#lots = Math.min(free, mostLots);
    this.#lotSize = Math.max(1, free / mostLots);
    this.#owed = VIRTUES.map((virtue) => (virtue === channel ? debt : 0));
    this.valor = allocation.valor ?? 0;
    this.conviction = allocation.conviction ?? 0;
  }

  /** How many amounts there are to choose from in a Virtue's turn. */
  choices(turn: number): number {
    return this.#lots + 1 - (this.#dealt[turn] ?? 0);
  }

  successes(turn: number, lots: number): number {
    const from = this.#dealt[turn] ?? 0;
    const free = Math.round((from + lots) * this.#lotSize) - Math.round(from * this.#lotSize);
    return free + (this.#owed[turn] ?? 0);
  }

  mixOf(turn: number, chances: readonly number[]): Mix {
    return chances
      .map((probability, lots) => ({ successes: this.successes(turn, lots), probability }))
      .filter(({ probability }) => probability > 0);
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
 * Virtue's game is the value of the next one's.
 */
export function planRound(
  prospects: Prospects,
  holdings: readonly [own: Holding, enemy: Holding],
  virtue: ChosenVirtue,
  mostLots: number,
  effort: Effort,
): RoundPlan {
  const [own, enemy] = [new Hand(holdings[0], mostLots), new Hand(holdings[1], mostLots)];
  const solvers = [VALOR, CONVICTION, COMPASSION].map(() => new MatrixGameSolver());

  function solve(turn: number): number {
    return itemAt(solvers, turn).solve(own.choices(turn), enemy.choices(turn), (row, column) => {
      own.deal(turn, row);
      enemy.deal(turn, column);
      return turn === COMPASSION ? prospects.worth(own, enemy) : solve(turn + 1);
    });
  }

  const first = VIRTUES.indexOf(virtue);
  const weighed = prospects.rollsWeighed;
  const value = solve(first);
  effort.spend(
    WORK_PER_PLAN +
      WORK_PER_ENTRY * sum(solvers.map(({ work }) => work)) +
      WORK_PER_ROLL * (prospects.rollsWeighed - weighed),
  );
  const { rows, columns } = itemAt(solvers, first).mixes();
  return { value, own: own.mixOf(first, rows), enemy: enemy.mixOf(first, columns) };
}
