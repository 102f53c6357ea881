/** The diagnostics of Vehtari et al. (2021), arXiv:1903.08008, for chains of equal length. Null when constant. */
import { sampleVariance } from "../stats/moments.js";
import { normalQuantile } from "../stats/normal.js";
import { sortedQuantile } from "../stats/quantile.js";
import { Mixing } from "./mixing.js";
import { RadixSorter } from "./sort-order.js";

export interface RankDiagnostics {
  rhat: number | null;
  essBulk: number | null;
  essTail: number | null;
}

const LEAST_DRAWS = 4;

/** Diagnoses any number of quantities of one shape, which share its buffers and its table of normal scores. */
export class RankDiagnoser {
  private readonly half: number;
  /** The number of draws in the half chains: a chain of odd length loses its middle one. */
  private readonly split: number;
  /** The half chains, and then the middle draws, which count only towards quantiles. */
  private readonly values: Float64Array;
  private readonly sorted: Float64Array;
  private readonly distances: Float64Array;
  private readonly distanceOrder: Int32Array;
  /** By twice the zero-based rank, because ties share their mean rank. */
  private readonly scoreTable: Float64Array;
  private readonly transformed: Float64Array;
  private readonly halves: Float64Array[];
  private readonly sorter: RadixSorter;

  constructor(chains: number, length: number) {
    const total = chains * length;
    const half = length >> 1;
    const split = 2 * chains * half;
    this.half = half;
    this.split = split;
    this.values = new Float64Array(total);
    this.sorted = new Float64Array(total);
    this.distances = new Float64Array(total);
    this.distanceOrder = new Int32Array(total);
    this.transformed = new Float64Array(total);
    this.halves = Array.from({ length: 2 * chains }, (_, h) => this.transformed.subarray(h * half, (h + 1) * half));
    this.sorter = new RadixSorter(total);
    // Eq. (14).
    this.scoreTable = new Float64Array(2 * split).map((_, twice) =>
      normalQuantile((twice / 2 + 5 / 8) / (split + 1 / 4)),
    );
  }

  diagnose(chains: Float64Array[]): RankDiagnostics {
    if (chains[0].length < LEAST_DRAWS) return { rhat: null, essBulk: null, essTail: null };
    const order = this.load(chains);
    const scores = new Mixing(this.normalScores(this.sorted, order));
    const bulk = scores.scaleReduction();
    const essBulk = scores.effectiveSize();
    this.fold(order);
    const folded = new Mixing(this.normalScores(this.distances, this.distanceOrder)).scaleReduction();
    const lower = new Mixing(this.belowQuantile(0.05)).effectiveSize();
    const upper = new Mixing(this.belowQuantile(0.95)).effectiveSize();
    return {
      rhat: bulk === null ? null : Math.max(bulk, folded ?? bulk),
      essBulk,
      essTail: lower === null || upper === null ? null : Math.min(lower, upper),
    };
  }

  private load(chains: Float64Array[]): Int32Array {
    const { half, split, values, sorted } = this;
    for (const [h, part] of splitChains(chains).entries()) values.set(part, h * half);
    for (let c = 0; split + c < values.length; c++) values[split + c] = chains[c][half];
    const order = this.sorter.sort(values);
    for (let i = 0; i < order.length; i++) sorted[i] = values[order[i]];
    return order;
  }

  private normalScores(sorted: Float64Array, order: Int32Array): Float64Array[] {
    const { split, scoreTable, transformed } = this;
    const total = order.length;
    let rank = 0;
    for (let start = 0, end = 0; start < total; start = end) {
      const value = sorted[start];
      let ties = 0;
      do {
        if (order[end++] < split) ties++;
      } while (end < total && sorted[end] === value);
      if (ties === 0) continue;
      const score = scoreTable[2 * rank + ties - 1];
      for (let i = start; i < end; i++) transformed[order[i]] = score;
      rank += ties;
    }
    return this.halves;
  }

  /** Eq. (15). The distances from the median are sorted by merging the two sides, from the far ends inwards. */
  private fold(order: Int32Array): void {
    const { sorted, distances, distanceOrder } = this;
    const median = sortedQuantile(sorted, 0.5);
    let low = 0;
    let high = sorted.length - 1;
    for (let i = high; i >= 0; i--) {
      const takeLow = +(median - sorted[low] > sorted[high] - median);
      // Arithmetic in place of a branch, which would be mispredicted half of the time.
      const taken = high + takeLow * (low - high);
      distances[i] = Math.abs(sorted[taken] - median);
      distanceOrder[i] = order[taken];
      low += takeLow;
      high -= 1 - takeLow;
    }
  }

  private belowQuantile(probability: number): Float64Array[] {
    const { split, values, transformed } = this;
    const limit = sortedQuantile(this.sorted, probability);
    for (let i = 0; i < split; i++) transformed[i] = +(values[i] <= limit);
    return this.halves;
  }
}

function splitChains(chains: Float64Array[]): Float64Array[] {
  const half = chains[0].length >> 1;
  return chains.flatMap((chain) => [chain.subarray(0, half), chain.subarray(chain.length - half)]);
}

function diagnose(chains: Float64Array[]): RankDiagnostics {
  return new RankDiagnoser(chains.length, chains[0].length).diagnose(chains);
}

/** The larger of the rank-normalised split R-hats of the draws and of their distances from the median. */
export function rhat(chains: Float64Array[]): number | null {
  return diagnose(chains).rhat;
}

export function essBulk(chains: Float64Array[]): number | null {
  return diagnose(chains).essBulk;
}

/** The smaller of the effective sample sizes of the 5% and 95% quantiles. */
export function essTail(chains: Float64Array[]): number | null {
  return diagnose(chains).essTail;
}

/** The Monte Carlo standard error of the mean. */
export function mcseMean(chains: Float64Array[]): number | null {
  const ess = new Mixing(splitChains(chains)).effectiveSize();
  return ess === null ? null : Math.sqrt(sampleVariance(chains.flatMap((chain) => [...chain])) / ess);
}
