import { type Mixes, Tableau } from './simplex.js';

/** What the row player gains, and the column player loses. */
export type Payoff = (row: number, column: number) => number;

/** Best replies that have not come to rest after this many turns are taken to go in circles. */
const MOST_TURNS = 3;

function only(index: number, length: number): number[] {
  return Array<number>(length).fill(0).with(index, 1);
}

/** Solves zero-sum games one after another in the same memory, since a round holds hundreds. */
export class MatrixGameSolver {
  /** The entries worked out, and those of the games that took simplex, over all games so far. */
  work = 0;

  /** NaN until worked out. */
  readonly #entries: number[] = [];
  #height = 0;
  #width = 0;
  #row = 0;
  #column = 0;
  /** Null if the last game had a saddle point. */
  #tableau: Tableau | null = null;

  constructor(private readonly payoff: Payoff) {}

  /** The game's value, when both sides play it perfectly. */
  solve(height: number, width: number): number {
    this.#height = height;
    this.#width = width;
    this.#tableau = null;
    for (let index = 0; index < height * width; index++) this.#entries[index] = NaN;
    if (this.#findsSaddle()) return this.#entry(this.#row, this.#column);
    this.work += height * width;
    this.#tableau = new Tableau(height, width, (row, column) => this.#entry(row, column));
    return this.#tableau.optimise();
  }

  /** Perfect play of the last game. */
  mixes(): Mixes {
    if (this.#tableau) return this.#tableau.mixes();
    return { rows: only(this.#row, this.#height), columns: only(this.#column, this.#width) };
  }

  #entry(row: number, column: number): number {
    const index = row * this.#width + column;
    const known = this.#entries[index] ?? NaN;
    if (!Number.isNaN(known)) return known;
    this.work++;
    return (this.#entries[index] = this.payoff(row, column));
  }

  /**
   * Has each side in turn switch to its best reply, from where the last game ended. Most games soon
   * come to rest at a saddle point, with most of their entries never worked out.
   */
  #findsSaddle(): boolean {
    this.#row = Math.min(this.#row, this.#height - 1);
    this.#column = Math.min(this.#column, this.#width - 1);
    for (let turn = 0; turn < MOST_TURNS; turn++) {
      const answered = this.#column;
      let best = this.#entry(this.#row, answered);
      for (let row = 0; row < this.#height; row++) {
        const gain = this.#entry(row, answered);
        if (gain <= best) continue;
        best = gain;
        this.#row = row;
      }
      for (let column = 0; column < this.#width; column++) {
        const loss = this.#entry(this.#row, column);
        if (loss >= best) continue;
        best = loss;
        this.#column = column;
      }
      if (this.#column === answered || this.#height === 1) return true;
    }
    return false;
  }
}
