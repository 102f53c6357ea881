import { eigenvalues, type Square, subtract } from "../matrices.js";

/** Table 3 of Smith, Bekker and Arashi. */
export interface Losses {
  /** The largest absolute column sum of the error. */
  l1: number;
  /** The Frobenius norm of the error. */
  l2: number;
  /** The mean absolute and mean squared gap between the sorted eigenvalues. */
  el1: number;
  el2: number;
}

export const LOSS_NAMES = [
  ["l1", "L1"],
  ["l2", "L2"],
  ["el1", "EL1"],
  ["el2", "EL2"],
] as const;

export function losses(estimate: Square, truth: Square): Losses {
  const error = subtract(estimate, truth);
  const trueEigenvalues = eigenvalues(truth);
  const gaps = eigenvalues(estimate).map((value, index) => value - trueEigenvalues[index]);
  return {
    l1: l1Norm(error),
    l2: Math.hypot(...error.map((row) => Math.hypot(...row))),
    el1: absoluteSum(gaps) / gaps.length,
    el2: Math.hypot(...gaps) ** 2 / gaps.length,
  };
}

/** Of a symmetric matrix, whose rows are its columns. */
export function l1Norm(matrix: Square): number {
  return Math.max(...matrix.map(absoluteSum));
}

function absoluteSum(values: number[]): number {
  return values.reduce((sum, value) => sum + Math.abs(value), 0);
}
