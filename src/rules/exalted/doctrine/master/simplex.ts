/** Optimal play of a zero-sum game, in which the row player gains what the column player loses. */
export interface Equilibrium {
  readonly value: number;
  /** How often to play each row, and each column. */
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

export type Matrix = readonly (readonly number[])[];

/** Anything smaller in a tableau is taken for rounding error. */
const NOISE = 1e-11;

function only(index: number, length: number): number[] {
  const mix: number[] = [];
  while (mix.length < length) mix.push(mix.length === index ? 1 : 0);
  return mix;
}

/** An entry that is the least of its row and the greatest of its column, which needs no mixing. */
function saddlePoint(matrix: Matrix): Equilibrium | null {
  let [value, row] = [-Infinity, 0];
  matrix.forEach((entries, index) => {
    const least = Math.min(...entries);
    if (least > value) [value, row] = [least, index];
  });
  const width = matrix[0]?.length ?? 0;
  for (let column = 0; column < width; column++) {
    if (matrix.every((entries) => (entries[column] ?? 0) <= value)) {
      return { value, rows: only(row, matrix.length), columns: only(column, width) };
    }
  }
  return null;
}

/**
 * Maximises the sum of y, where matrix × y ≤ 1 and y ≥ 0. The last column holds the limits and the
 * last row the objective. Variables are numbered columns first, then the rows' slacks.
 */
class Tableau {
  readonly #cells: number[][];
  readonly #basic: number[];
  readonly #free: number[];

  constructor(
    cells: number[][],
    private readonly height: number,
    private readonly width: number,
  ) {
    this.#cells = cells;
    this.#basic = [];
    this.#free = [];
    while (this.#free.length < width) this.#free.push(this.#free.length);
    while (this.#basic.length < height) this.#basic.push(width + this.#basic.length);
  }

  #at(row: number, column: number): number {
    return this.#cells[row]?.[column] ?? 0;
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

  #pivot(row: number, column: number): void {
    const lead = this.#cells[row] ?? [];
    const pivot = this.#at(row, column);
    lead[column] = 1;
    for (let index = 0; index <= this.width; index++) lead[index] = (lead[index] ?? 0) / pivot;
    for (const other of this.#cells) {
      if (other === lead) continue;
      const factor = other[column] ?? 0;
      other[column] = 0;
      for (let index = 0; index <= this.width; index++) {
        other[index] = (other[index] ?? 0) - factor * (lead[index] ?? 0);
      }
    }
    [this.#basic[row], this.#free[column]] = [this.#free[column] ?? 0, this.#basic[row] ?? 0];
  }

  optimise(): void {
    // Far more pivots than a game needs: the bound is there to end a cycle among ties.
    for (let pivots = 20 * (this.height + this.width); pivots > 0; pivots--) {
      const column = this.#entering();
      const row = column < 0 ? -1 : this.#leaving(column);
      if (row < 0) return;
      this.#pivot(row, column);
    }
  }

  /** The solution is the columns' weights, and that of its dual is the rows'. */
  weights(): { rows: number[]; columns: number[] } {
    const [rows, columns] = [only(-1, this.height), only(-1, this.width)];
    this.#basic.forEach((variable, row) => {
      if (variable < this.width) columns[variable] = this.#at(row, this.width);
    });
    this.#free.forEach((variable, column) => {
      if (variable >= this.width) rows[variable - this.width] = this.#at(this.height, column);
    });
    return { rows, columns };
  }
}

function asMix(weights: readonly number[]): number[] {
  const kept = weights.map((weight) => (weight > NOISE ? weight : 0));
  const total = kept.reduce((sum, weight) => sum + weight);
  return kept.map((weight) => weight / total);
}

function simplex(matrix: Matrix): Equilibrium {
  let [least, most] = [Infinity, -Infinity];
  for (const entries of matrix) {
    least = Math.min(least, ...entries);
    most = Math.max(most, ...entries);
  }
  // Entries from 1 to 2 make the value positive, and the slightest differences as plain as large ones.
  const cells = matrix.map((entries) => {
    const scaled = entries.map((entry) => 1 + (entry - least) / (most - least));
    scaled.push(1);
    return scaled;
  });
  const width = matrix[0]?.length ?? 0;
  cells.push(only(width, width + 1).map((last) => last - 1));

  const tableau = new Tableau(cells, matrix.length, width);
  tableau.optimise();
  const weights = tableau.weights();
  const [rows, columns] = [asMix(weights.rows), asMix(weights.columns)];
  let value = 0;
  matrix.forEach((entries, row) => {
    entries.forEach(
      (entry, column) => (value += entry * (rows[row] ?? 0) * (columns[column] ?? 0)),
    );
  });
  return { value, rows, columns };
}

export function solveMatrix(matrix: Matrix): Equilibrium {
  return saddlePoint(matrix) ?? simplex(matrix);
}
