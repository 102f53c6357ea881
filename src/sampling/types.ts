import type { Dataset, KnownEdge } from "../data/dataset.js";
import type { ModelName } from "../models/registry.js";
import type { NumberArray } from "../sweep/state.js";

/** Everything that decides a chain's numbers, besides its index. Plain data. */
export interface Problem {
  dataset: Dataset;
  model: ModelName;
  /** Every key of the model's prior, defaults filled in. */
  prior: Record<string, number>;
  knownEdges: KnownEdge[];
  seed: number;
  chains: number;
  warmup: number;
  /** After warm-up, every `thin`-th sweep is recorded. */
  thin: number;
  /** Megabytes of whole draws that are kept, over all chains. */
  drawMemory: number;
}

export type { NumberArray };

/** One chain, whole: `advanceChain` continues it to the same numbers wherever it was paused. Plain data. */
export interface Chain {
  index: number;
  /** Sweeps done, warm-up included. */
  sweeps: number;
  /** The sampler's and the generator's own arrays; empty before the first sweep. */
  state: Record<string, NumberArray>;
  tally: Tally;
  /**
   * Whole networks, thinned to fit `drawMemory`. A row has one packed matrix a group, with the partial correlations
   * off the diagonal and the precision's diagonal on it.
   */
  draws: Series;
  /** One value for each of `traceColumns(problem)`. Unthinned, unless the run is very long. */
  trace: Series;
}

/**
 * Sums over a chain's recorded sweeps. "By group" arrays hold one packed matrix for each group, and "by comparison"
 * arrays one for each of `allPairs(groups)`. An array that the model has no use for is empty.
 * Entries of a variable that a group lacks mean nothing.
 */
export interface Tally {
  count: number;
  /** By group. */
  precision: Float64Array;
  precisionSquares: Float64Array;
  /** By group; zero on the diagonal. */
  partial: Float64Array;
  partialSquares: Float64Array;
  /** By group: sweeps with the edge. Linked and joint models. */
  inclusion: Uint32Array;
  /** By comparison: sweeps with the edge in both groups. Linked and joint models. */
  both: Uint32Array;
  /** By comparison: sum of the products of the two partial correlations. Linked and joint models. */
  products: Float64Array;
  /** By comparison: sweeps in which the groups differ on the pair. Joint model. */
  differs: Uint32Array;
  /** One packed matrix: sums of E[ν | indicators, θ] and of E[ν² | indicators, θ]. Linked models. */
  logOdds: Float64Array;
  logOddsSquares: Float64Array;
  /** For each of `traceColumns(problem)`: the sum, and the sweeps in which it was not zero. */
  traceSums: Float64Array;
  traceNonzero: Uint32Array;
  /** Streaming batch means; read them through `diagnostics/batch-means.ts`. */
  batches: Record<string, NumberArray>;
  /** Metropolis–Hastings moves after warm-up, by a name fit to show. */
  moves: Record<string, { accepted: number; proposed: number }>;
}

/** Rows of numbers, taken at every `stride`-th recorded sweep. Read them with `seriesRow` and `seriesColumn`. */
export interface Series {
  width: number;
  stride: number;
  count: number;
  values: Float32Array;
  /** Sparse series only: the column of each value, and the end of each row in `values`. */
  columns: Uint32Array;
  ends: Uint32Array;
}

export type TraceColumn =
  /** A monitored partial correlation. */
  | { kind: "partial"; group: number; pair: [number, number] }
  /** The number of edges. Linked and joint models. */
  | { kind: "edges"; group: number }
  /** The number of estimable pairs that differ (joint model), or θ (linked models). */
  | { kind: "differences" | "theta"; groups: [number, number] };
