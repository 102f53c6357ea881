/** The two components of each structure in Table 2 of Smith, Bekker and Arashi, as read in docs/paper.md. */
import type { Random } from "../../random/random.js";
import { type Square, setPair, squareOf, standardised, withSmallestEigenvalue } from "../matrices.js";

export type Components = [Square, Square];

function scaled(matrix: Square, factor: number): Square {
  return squareOf(matrix.length, (i, j) => factor * matrix[i][j]);
}

function banded(p: number, byLag: number[]): Square {
  return squareOf(p, (i, j) => byLag[Math.abs(i - j)] ?? 0);
}

function halfOf(variable: number, p: number): number {
  return variable < Math.floor(p / 2) ? 0 : 1;
}

/** M1. */
export function ar1(p: number): Components {
  const component = (base: number) => squareOf(p, (i, j) => base ** Math.abs(i - j));
  return [component(0.7), component(0.75)];
}

/** M2. */
export function ar2(p: number): Components {
  return [banded(p, [0.1, 0.05, 0.025]), banded(p, [1, 0.5, 0.25])];
}

/** M3: a Barabási–Albert tree on variables of unit variance. */
export function scaleFree(p: number, random: Random): Components {
  const tree = squareOf(p, () => 0);
  setPair(tree, [0, 1], 0.3);
  // A node stands here once for each of its edges, so a uniform pick is proportional to degree.
  const ends = [0, 1];
  for (let node = 2; node < p; node++) {
    const parent = ends[random.integer(ends.length)];
    setPair(tree, [parent, node], 0.3);
    ends.push(parent, node);
  }
  const first = standardised(withSmallestEigenvalue(tree, 0.2));
  return [first, scaled(first, 2)];
}

/** M4: a chain through each half of the variables. As printed, the second component is not positive definite. */
export function twoBand(p: number): Components {
  const component = (byHalf: [number, number]) =>
    squareOf(p, (i, j) => {
      if (i === j) return 1;
      return Math.abs(i - j) === 1 && halfOf(i, p) === halfOf(j, p) ? byHalf[halfOf(i, p)] : 0;
    });
  return [component([0.2, 0.5]), withSmallestEigenvalue(component([0.7, 0.9]), 0.05)];
}

/** M5. */
export function cluster(p: number): Components {
  const first = squareOf(p, (i, j) => {
    if (i === j) return 1;
    return halfOf(i, p) === halfOf(j, p) ? 0.5 : 0;
  });
  return [first, scaled(first, 2)];
}

/** M6. */
export function circle(p: number): Components {
  const component = (byLag: number[], closing: number) => {
    const matrix = banded(p, byLag);
    setPair(matrix, [0, p - 1], closing);
    return matrix;
  };
  return [component([2, 1], 0.45), component([4, 2], 0.95)];
}
