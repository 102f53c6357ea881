import type { DataCheck } from "../data/dataset.js";
import type { ModelName } from "../models/registry.js";
import type { EdgeRule } from "./options.js";

/** Rows in the order of `variables`; null where a value is undefined. */
export type Matrix = (number | null)[][];
export type Pair = [string, string];

/** A posterior mean with its credible interval. */
export interface Estimate {
  estimate: number;
  interval: [number, number];
}

/** The result of a fit, as `--json` prints it. */
export interface Summary {
  model: ModelName;
  variables: string[];
  groups: GroupSummary[];
  comparisons: Comparison[];
  /** One for each two groups. */
  similarity: Similarity[];
  /** Linked models: the posterior mean and standard deviation of each pair's log odds ν. */
  nu?: { mean: Matrix; sd: Matrix };
  diagnostics: Diagnostics;
  settings: Settings;
  data: DataCheck;
  notes: string[];
}

export interface GroupSummary {
  name: string;
  rows: number;
  precisionMean: Matrix;
  precisionSd: Matrix;
  partialCorrelation: Matrix;
  /** Linked and joint models. */
  inclusion?: Matrix;
  /** Strongest first. */
  edges: Edge[];
  /** Linked and joint models: the number of edges in a draw. */
  edgeCount?: Estimate;
  /** In the order of `variables`; a variable that the group lacks is left out. Empty when no draws were kept. */
  nodes: NodeSummary[];
  /** The sum of the absolute partial correlations; null when no draws were kept. */
  globalStrength: Estimate | null;
}

export interface Edge extends Estimate {
  pair: Pair;
  /** Of inclusion. Linked and joint models. */
  probability?: number;
}

export interface NodeSummary {
  variable: string;
  strength: Estimate;
  expectedInfluence: Estimate;
}

/** Every difference is `to` minus `from`. */
export interface Comparison {
  from: string;
  to: string;
  verdict: "differ" | "same" | "undecided";
  /** Joint model: for "some pair differs". `bound` is set when the draws can only limit it from one side. */
  bayesFactor?: { value: number; bound?: "at least" | "at most" };
  /** The list at the false discovery rate, surest first. */
  differences: Difference[];
  /** Joint model: that each pair differs. */
  probability?: Matrix;
  /** Joint model: how many estimable pairs are listed, have evidence of no difference, or have too little data to say. */
  evidence?: Record<Evidence, number>;
  /** Linked models: that each edge is in this one of the two graphs and not in the other. */
  onlyFrom?: Matrix;
  onlyTo?: Matrix;
  /** Shrinkage models: the paper's differential network, the difference of the thresholded means. Not a test. */
  differentialNetwork?: { pair: Pair; precision: number; estimate: number }[];
  /** Differences in centrality, and how much each variable is rewired; the most rewired first. */
  nodes: (NodeSummary & { rewiring: Estimate; listed: number })[];
  globalStrength: Estimate | null;
}

export type Evidence = "differs" | "same" | "undecided";
export type DifferenceKind = "gained" | "lost" | "stronger" | "weaker" | "reversed";

export interface Difference extends Estimate {
  pair: Pair;
  kind: DifferenceKind;
  /** The partial correlation in each group. */
  from: number;
  to: number;
  /** Joint model. */
  probability?: number;
  /** Other models: the Benjamini–Hochberg adjusted tail probability. */
  qValue?: number;
}

export interface Similarity {
  groups: Pair;
  /** Of the two groups' mean partial correlations over all pairs. */
  correlation: number | null;
  /** Joint model: the number of pairs that differ. */
  differingPairs?: Estimate;
  /** Linked models. */
  thetaMean?: number;
  thetaNonzero?: number;
  thetaInterval?: [number, number];
}

export interface Diagnostics {
  converged: boolean;
  /** False when the run was interrupted. */
  complete: boolean;
  maxRhat: number | null;
  minEss: number | null;
  medianEss: number | null;
  minTailEss: number | null;
  /** The largest Monte Carlo standard errors, of a partial correlation and of a probability. */
  maxMcse: number | null;
  maxProbabilityMcse: number | null;
  /** The paper's inefficiency factor: the median over the monitored entries. */
  inefficiency: number | null;
  /** Linked and joint models, with several chains: how well the chains' probabilities agree. */
  chainAgreement?: { minCorrelation: number | null; maxGap: number };
  acceptance: Record<string, number>;
}

export interface Settings {
  prior: Record<string, number>;
  seed: number;
  chains: number;
  warmup: number;
  /** Sweeps a chain done after warm-up. */
  draws: number;
  thin: number;
  fdr: number;
  /** The mass of every credible interval. */
  level: number;
  edgeRule: EdgeRule;
  /** The cut that the edge rule used. */
  threshold: number;
}
