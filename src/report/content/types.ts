import type { Comparison, Estimate, GroupSummary, Pair, Summary } from "../../posterior/summary.js";
import type { Point } from "../drawing/drawing.js";

/** More edges than this make a blot, so a network keeps its strongest. */
export const MOST_EDGES = 1500;

/** A symmetric matrix over the shown variables, read with `packedIndex`; null where a value is undefined. */
export type PackedMatrix = (number | null)[];

/** Everything that the report and its figures show. Plain JSON, so that it travels inside the page. */
export interface ReportContent extends Omit<Summary, "groups" | "comparisons" | "nu"> {
  groups: GroupContent[];
  comparisons: ComparisonContent[];
  layout: Layout;
  /** By packed index: every pair of a small network, and the pairs that matter most of a large one. */
  pairs: Record<number, PairPosterior>;
  traces: Trace[];
  agreement: Agreement | null;
  /** The command that repeats the fit. */
  command: string;
  version: string;
  /** The number of pairs that were given a prior probability. */
  knownEdges: number;
}

export interface GroupContent
  extends Omit<GroupSummary, "precisionMean" | "precisionSd" | "partialCorrelation" | "inclusion"> {
  partial: PackedMatrix;
  inclusion?: PackedMatrix;
  /** `edges` holds only the strongest when there are too many to draw. */
  selectedEdges: number;
  /** Variables that the group cannot estimate. */
  absent: string[];
}

export interface ComparisonContent extends Omit<Comparison, "probability" | "onlyFrom" | "onlyTo"> {
  probability?: PackedMatrix;
  /** Joint model: 1 for a pair with evidence of no difference. */
  same?: PackedMatrix;
}

/** Worked out from all groups and variables of the fit, so that no choice of what is shown moves anything. */
export interface Layout {
  /** For each shown variable, its place in an order of all variables that keeps connected ones together. */
  places: number[];
  /** Of all variables' names, in that order. */
  labelWidths: number[];
  /** For networks too large for a ring: each shown variable's position in the unit square. */
  points?: Point[];
  /** No partial correlation of the fit is stronger. */
  strongest: number;
}

export interface PairPosterior {
  /** The histograms' common range. */
  range: [number, number];
  /** Null for a group that cannot estimate the pair. `bins` and `zero` are shares of the draws. */
  groups: ((Estimate & { bins: number[]; zero: number }) | null)[];
  /** For each comparison. */
  differences: (Estimate | null)[];
}

export interface Trace {
  kind: "partial" | "edges" | "differences" | "theta";
  groups: string[];
  pair?: Pair;
  /** Sweeps between two values of `chains`, and between two lags of `autocorrelation`. */
  stride: number;
  lagStride: number;
  chains: number[][];
  /** Averaged over the chains; empty when the value never moves. */
  autocorrelation: number[];
  rhat: number | null;
  ess: number | null;
}

/** The estimates on which the chains disagree most. */
export interface Agreement {
  quantity: string;
  estimates: { pair: Pair; groups: string[]; pooled: number; chains: number[] }[];
}
