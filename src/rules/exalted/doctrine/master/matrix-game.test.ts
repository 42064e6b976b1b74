import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { sum } from '../../../lists.js';
import { MatrixGameSolver } from './matrix-game.js';

const matricesOf = (entry) =>
  fc.integer({ min: 1, max: 12 }).chain((width) => {
    const row = fc.array(entry, { minLength: width, maxLength: width });
    return fc.array(row, { minLength: 1, maxLength: 12 });
  });

const matrices = fc.oneof(
  matricesOf(fc.double({ min: -1, max: 1, noNaN: true })),
  // Few distinct entries make ties, on which simplex can cycle.
  matricesOf(fc.integer({ min: -1, max: 1 })),
);

/** A pair of mixes is an equilibrium when no single row or column does better against it. */
function expectEquilibrium(matrix, { value, rows, columns }) {
  for (const mix of [rows, columns]) {
    expect(Math.min(...mix)).toBeGreaterThanOrEqual(0);
    expect(sum(mix)).toBeCloseTo(1, 12);
  }
  const gains = matrix.map((entries) => sum(entries.map((entry, at) => entry * columns[at])));
  const losses = columns.map((_, at) => sum(matrix.map((entries, row) => entries[at] * rows[row])));
  expect(Math.max(...gains)).toBeCloseTo(value, 7);
  expect(Math.min(...losses)).toBeCloseTo(value, 7);
}

function matrixSolver() {
  let entries;
  const solver = new MatrixGameSolver((row, at) => entries[row][at]);
  return (matrix) => {
    entries = matrix;
    return { value: solver.solve(matrix.length, matrix[0].length), ...solver.mixes() };
  };
}

const solveMatrix = (matrix) => matrixSolver()(matrix);

describe('a zero-sum matrix game', () => {
  // prettier-ignore
  it.each([
    ['a saddle point', [[3, 1], [4, 2]], 2, [0, 1]],
    ['uneven pennies', [[3, -1], [-1, 1]], 1 / 3, [1 / 3, 2 / 3]],
    ['rock, paper, scissors', [[0, -1, 1], [1, 0, -1], [-1, 1, 0]], 0, [1 / 3, 1 / 3, 1 / 3]],
  ])('with %s has its known answer', (_name, matrix, value, rows) => {
    expect(solveMatrix(matrix)).toMatchObject({
      value: expect.closeTo(value, 12),
      rows: rows.map((weight) => expect.closeTo(weight, 12)),
    });
  });

  it('is solved to an equilibrium', () => {
    const property = fc.property(matrices, (matrix) => {
      expectEquilibrium(matrix, solveMatrix(matrix));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('is solved as well by one solver for game after game', () => {
    const solve = matrixSolver();
    const property = fc.property(matrices, (matrix) => {
      expectEquilibrium(matrix, solve(matrix));
    });
    fc.assert(property, { seed: 2, numRuns: 500 });
  });

  it('leaves most entries of a smooth game untouched', () => {
    let asked = 0;
    const value = new MatrixGameSolver((row, column) => {
      asked++;
      return (column - 20) ** 2 - (row - 10) ** 2;
    }).solve(30, 30);
    expect(value).toBe(0);
    expect(asked).toBeLessThan(150);
  });
});
