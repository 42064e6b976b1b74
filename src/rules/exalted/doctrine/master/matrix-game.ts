import { type Equilibrium, solveMatrix } from './simplex.js';

export type Payoff = (row: number, column: number) => number;

/** An equilibrium among some of a game's rows and columns that no other row or column beats. */
export interface Solution extends Equilibrium {
  /** Which of the game's rows each entry of `rows` stands for, and likewise for columns. */
  readonly rowsInPlay: readonly number[];
  readonly columnsInPlay: readonly number[];
}

/** A reply that gains less than this is no better. */
const TOLERANCE = 1e-9;

/**
 * Solves zero-sum games by the double oracle method: solve a small part of the matrix, add each
 * player's best reply to it, and stop when neither has one. That is exact, and most entries are
 * never worked out. One solver serves a run of like games, each starting from the last one's answer.
 */
export class MatrixGameSolver {
  /** The entries worked out, plus the pivots' share of the work, over all games so far. */
  work = 0;

  readonly #entries: Float64Array;
  #payoff: Payoff = () => 0;
  #width = 0;
  #firstRow = 0;
  #firstColumn = 0;

  constructor(mostRows: number, mostColumns: number) {
    this.#entries = new Float64Array(mostRows * mostColumns);
  }

  #entry(row: number, column: number): number {
    const index = row * this.#width + column;
    const known = this.#entries[index] ?? NaN;
    if (!Number.isNaN(known)) return known;
    this.work++;
    return (this.#entries[index] = this.#payoff(row, column));
  }

  /** The best row against a mix of columns, or -1 if none beats the game's value. */
  #betterRow(height: number, inPlay: readonly number[], { value, columns }: Equilibrium): number {
    let best = -1;
    let highest = value + TOLERANCE;
    for (let row = 0; row < height; row++) {
      let gain = 0;
      for (let index = 0; index < inPlay.length; index++) {
        const weight = columns[index] ?? 0;
        if (weight > 0) gain += weight * this.#entry(row, inPlay[index] ?? 0);
      }
      if (gain > highest) {
        best = row;
        highest = gain;
      }
    }
    return best;
  }

  #betterColumn(width: number, inPlay: readonly number[], { value, rows }: Equilibrium): number {
    let best = -1;
    let lowest = value - TOLERANCE;
    for (let column = 0; column < width; column++) {
      let loss = 0;
      for (let index = 0; index < inPlay.length; index++) {
        const weight = rows[index] ?? 0;
        if (weight > 0) loss += weight * this.#entry(inPlay[index] ?? 0, column);
      }
      if (loss < lowest) {
        best = column;
        lowest = loss;
      }
    }
    return best;
  }

  solve(height: number, width: number, payoff: Payoff): Solution {
    this.#entries.fill(NaN, 0, height * width);
    this.#payoff = payoff;
    this.#width = width;
    const rowsInPlay = [Math.min(this.#firstRow, height - 1)];
    const columnsInPlay = [Math.min(this.#firstColumn, width - 1)];

    for (;;) {
      const part = solveMatrix(
        rowsInPlay.map((row) => columnsInPlay.map((column) => this.#entry(row, column))),
      );
      this.work += rowsInPlay.length * columnsInPlay.length;
      const row = this.#betterRow(height, columnsInPlay, part);
      const column = this.#betterColumn(width, rowsInPlay, part);
      const newRow = row >= 0 && !rowsInPlay.includes(row);
      const newColumn = column >= 0 && !columnsInPlay.includes(column);
      if (newRow) rowsInPlay.push(row);
      if (newColumn) columnsInPlay.push(column);
      if (newRow || newColumn) continue;

      this.#firstRow = favourite(rowsInPlay, part.rows);
      this.#firstColumn = favourite(columnsInPlay, part.columns);
      return {
        value: part.value,
        rows: part.rows,
        columns: part.columns,
        rowsInPlay,
        columnsInPlay,
      };
    }
  }
}

function favourite(inPlay: readonly number[], mix: readonly number[]): number {
  return inPlay[mix.indexOf(Math.max(...mix))] ?? 0;
}
