import { CholeskyDecomposition, EigenvalueDecomposition, Matrix } from "ml-matrix";

/** A square matrix, as rows. */
export type Square = number[][];

export function squareOf(p: number, entry: (i: number, j: number) => number): Square {
  return Array.from({ length: p }, (_, i) => Array.from({ length: p }, (_, j) => entry(i, j)));
}

export function identity(p: number): Square {
  return squareOf(p, (i, j) => Number(i === j));
}

export function setPair(matrix: Square, [i, j]: [number, number], value: number): void {
  matrix[i][j] = value;
  matrix[j][i] = value;
}

export function subtract(left: Square, right: Square): Square {
  return squareOf(left.length, (i, j) => left[i][j] - right[i][j]);
}

/** Of a symmetric matrix, in increasing order. */
export function eigenvalues(matrix: Square): number[] {
  return new EigenvalueDecomposition(matrix, { assumeSymmetric: true }).realEigenvalues.sort((a, b) => a - b);
}

export function isPositiveDefinite(matrix: Square): boolean {
  return new CholeskyDecomposition(matrix).isPositiveDefinite();
}

/** Adds to the diagonal whatever makes `smallest` the smallest eigenvalue. */
export function withSmallestEigenvalue(matrix: Square, smallest: number): Square {
  const shift = smallest - eigenvalues(matrix)[0];
  return squareOf(matrix.length, (i, j) => matrix[i][j] + (i === j ? shift : 0));
}

/** The precision matrix of the same variables, each divided by its standard deviation. Zeros stay exact. */
export function standardised(precision: Square): Square {
  const p = precision.length;
  const deviations = new CholeskyDecomposition(precision).solve(Matrix.eye(p)).diag().map(Math.sqrt);
  return squareOf(p, (i, j) => precision[i][j] * (deviations[i] * deviations[j]));
}

export function partialCorrelations(precision: Square): Square {
  return squareOf(precision.length, (i, j) =>
    i === j ? 1 : (0 - precision[i][j]) / Math.sqrt(precision[i][i] * precision[j][j]),
  );
}
