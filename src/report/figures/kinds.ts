export const FIGURE_KINDS = [
  "differential-network",
  "differences",
  "thresholded-differences",
  "network",
  "networks",
  "partial-correlations",
  "inclusion",
  "difference-map",
  "difference-probability",
  "centrality",
  "rewiring",
  "difference-counts",
  "similarity",
  "theta",
  "traces",
  "count-traces",
  "autocorrelation",
  "chain-agreement",
  "pair",
] as const;

export type FigureKind = (typeof FIGURE_KINDS)[number];
