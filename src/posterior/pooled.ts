/** Means over the recorded sweeps of some chains, as packed matrices. */
import { packedSize } from "../linalg/packed.js";
import type { Chain, Problem } from "../sampling/types.js";
import { sum } from "../stats/moments.js";

export interface Sample {
  problem: Problem;
  chains: Chain[];
}

export type TalliedMatrix =
  | "precision"
  | "precisionSquares"
  | "partial"
  | "partialSquares"
  | "inclusion"
  | "both"
  | "products"
  | "differs"
  | "logOdds"
  | "logOddsSquares";

export interface Moments {
  mean: Float64Array;
  sd: Float64Array;
}

export function recordedSweeps(chains: Chain[]): number {
  return sum(chains.map((chain) => chain.tally.count));
}

/** `position` is a group, or a `comparisonIndex`. */
export function pooledMean({ problem, chains }: Sample, field: TalliedMatrix, position: number): Float64Array {
  const size = packedSize(problem.dataset.variables.length);
  const pooled = new Float64Array(size);
  for (const chain of chains) {
    const sums = chain.tally[field].subarray(position * size, (position + 1) * size);
    for (let i = 0; i < sums.length; i++) pooled[i] += sums[i];
  }
  const count = recordedSweeps(chains);
  for (let i = 0; i < size; i++) pooled[i] /= count;
  return pooled;
}

export function pooledMoments(sample: Sample, field: "precision" | "partial" | "logOdds", position: number): Moments {
  const mean = pooledMean(sample, field, position);
  const sd = pooledMean(sample, `${field}Squares`, position);
  for (let i = 0; i < sd.length; i++) sd[i] = Math.sqrt(Math.max(0, sd[i] - mean[i] * mean[i]));
  return { mean, sd };
}

/** The place of two groups, in either order, in `allPairs`. */
export function comparisonIndex(problem: Problem, first: number, second: number): number {
  const low = Math.min(first, second);
  return low * problem.dataset.groups.length - packedSize(low) + Math.abs(second - first) - 1;
}

export function valuesAt(packed: ArrayLike<number>, pairs: Uint32Array): Float64Array {
  const values = new Float64Array(pairs.length);
  for (let i = 0; i < pairs.length; i++) values[i] = packed[pairs[i]];
  return values;
}
