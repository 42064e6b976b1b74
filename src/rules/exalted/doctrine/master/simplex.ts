/** How often to play each row of a zero-sum game, and each column. */
export interface Mixes {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

/** Anything smaller in a tableau is taken for rounding error. */
const NOISE = 1e-11;

function asMix(weights: readonly number[]): number[] {
  const kept = weights.map((weight) => (weight > NOISE ? weight : 0));
  const total = kept.reduce((sum, weight) => sum + weight);
  return kept.map((weight) => weight / total);
}

/**
 * A game whose entries are not all equal, as a linear programme: maximise the sum of y, where
 * matrix × y ≤ 1 and y ≥ 0. The last column holds the limits and the last row the objective.
 * Variables are numbered columns first, then the rows' slacks.
 */
export class Tableau {
  readonly #cells: number[] = [];
  readonly #basic: number[] = [];
  readonly #free: number[] = [];
  readonly #least: number;
  readonly #range: number;

  constructor(
    private readonly height: number,
    private readonly width: number,
    entry: (row: number, column: number) => number,
  ) {
    let least = Infinity;
    let most = -Infinity;
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        least = Math.min(least, entry(row, column));
        most = Math.max(most, entry(row, column));
      }
    }
    this.#least = least;
    this.#range = most - least;

    // Entries from 1 to 2 make the value positive, and slight differences as plain as large ones.
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        this.#cells.push(1 + (entry(row, column) - least) / this.#range);
      }
      this.#cells.push(1);
      this.#basic.push(width + row);
    }
    for (let column = 0; column < width; column++) {
      this.#cells.push(-1);
      this.#free.push(column);
    }
    this.#cells.push(0);
  }

  /** Pivots to the optimum, and gives the game's value. */
  optimise(): number {
    // Far more pivots than a game needs: the bound is there to end a cycle among ties.
    for (let pivots = 20 * (this.height + this.width); pivots > 0; pivots--) {
      const column = this.#entering();
      const row = column < 0 ? -1 : this.#leaving(column);
      if (row < 0) break;
      this.#pivot(row, column);
    }
    return this.#least + (1 / this.#at(this.height, this.width) - 1) * this.#range;
  }

  /** The solution is the columns' weights, and that of its dual is the rows'. */
  mixes(): Mixes {
    const [rows, columns] = [this.#basic.map(() => 0), this.#free.map(() => 0)];
    this.#basic.forEach((variable, row) => {
      if (variable < this.width) columns[variable] = this.#at(row, this.width);
    });
    this.#free.forEach((variable, column) => {
      if (variable >= this.width) rows[variable - this.width] = this.#at(this.height, column);
    });
    return { rows: asMix(rows), columns: asMix(columns) };
  }

  #at(row: number, column: number): number {
    return this.#cells[row * (this.width + 1) + column] ?? 0;
  }

  #set(row: number, column: number, value: number): void {
    this.#cells[row * (this.width + 1) + column] = value;
  }

  /** The column that raises the objective fastest, or -1 at the optimum. */
  #entering(): number {
    let [best, steepest] = [-1, -NOISE];
    for (let column = 0; column < this.width; column++) {
      const slope = this.#at(this.height, column);
      if (slope < steepest) [best, steepest] = [column, slope];
    }
    return best;
  }

  /** The row whose limit is met first. Among near ties, the largest pivot keeps errors small. */
  #leaving(column: number): number {
    let reach = Infinity;
    for (let row = 0; row < this.height; row++) {
      const pivot = this.#at(row, column);
      if (pivot > NOISE) reach = Math.min(reach, (this.#at(row, this.width) + NOISE) / pivot);
    }
    let [best, largest] = [-1, NOISE];
    for (let row = 0; row < this.height; row++) {
      const pivot = this.#at(row, column);
      if (pivot > largest && this.#at(row, this.width) / pivot <= reach) {
        [best, largest] = [row, pivot];
      }
    }
    return best;
  }

  #pivot(lead: number, column: number): void {
    const pivot = this.#at(lead, column);
    this.#set(lead, column, 1);
    for (let at = 0; at <= this.width; at++) this.#set(lead, at, this.#at(lead, at) / pivot);
    for (let row = 0; row <= this.height; row++) {
      if (row === lead) continue;
      const factor = this.#at(row, column);
      this.#set(row, column, 0);
      for (let at = 0; at <= this.width; at++) {
        this.#set(row, at, this.#at(row, at) - factor * this.#at(lead, at));
      }
    }
    [this.#basic[lead], this.#free[column]] = [this.#free[column] ?? 0, this.#basic[lead] ?? 0];
  }
}
