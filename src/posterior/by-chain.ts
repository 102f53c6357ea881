import { comparisonIndex, pooledMean } from "./pooled.js";
import type { Matrix } from "./summary.js";
import { comparedGroups, type Fitted, toMatrix, viewOf } from "./view.js";

/** One chain's own answers, in the order of a summary's groups and comparisons. */
export interface ChainProbabilities {
  /** From 1. */
  chain: number;
  /** Empty for a shrinkage model. */
  inclusion: Matrix[];
  /** That each pair differs; empty unless the model is joint. */
  difference: Matrix[];
}

export function probabilitiesByChain(result: Fitted): ChainProbabilities[] {
  const view = viewOf(result);
  const { problem, family } = view;
  const groups = family === "shrinkage" ? [] : view.groups;
  const comparisons = family === "joint" ? comparedGroups(view) : [];
  return view.chains.map((chain) => {
    const sample = { problem, chains: [chain] };
    return {
      chain: chain.index + 1,
      inclusion: groups.map((group) => toMatrix(view, [group], pooledMean(sample, "inclusion", group), 0)),
      difference: comparisons.map(([from, to]) =>
        toMatrix(view, [from, to], pooledMean(sample, "differs", comparisonIndex(problem, from, to)), 0),
      ),
    };
  });
}
