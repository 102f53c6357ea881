import { comparableChains } from "../../diagnostics/trace-diagnostics.js";
import { comparisonIndex, pooledMean, type TalliedMatrix } from "../../posterior/pooled.js";
import { comparedGroups, estimableVariables, pairNames, pairsAmong, type View } from "../../posterior/view.js";
import { rounded } from "./rounding.js";
import type { Agreement } from "./types.js";

const MOST_ESTIMATES = 200;

interface Quantity {
  name: string;
  field: TalliedMatrix;
  layers: { groups: number[]; position: number }[];
}

/** The estimates that the model's conclusions rest on. */
function quantityOf(view: View): Quantity {
  const { family, groups, problem } = view;
  if (family === "joint" && groups.length > 1) {
    const layers = comparedGroups(view).map(([from, to]) => ({
      groups: [from, to],
      position: comparisonIndex(problem, from, to),
    }));
    return { name: "Probabilities of a difference", field: "differs", layers };
  }
  const layers = groups.map((group) => ({ groups: [group], position: group }));
  return family === "shrinkage"
    ? { name: "Mean partial correlations", field: "partial", layers }
    : { name: "Probabilities of an edge", field: "inclusion", layers };
}

export function leastAgreed(view: View): Agreement | null {
  const { problem } = view;
  const chains = comparableChains(view.chains);
  if (chains.length < 2) return null;
  const { name, field, layers } = quantityOf(view);
  const candidates = layers.flatMap(({ groups, position }) => {
    const pooled = pooledMean(view, field, position);
    const means = chains.map((chain) => pooledMean({ problem, chains: [chain] }, field, position));
    const gaps = pooled.map((value, pair) => means.reduce((gap, own) => Math.max(gap, Math.abs(own[pair] - value)), 0));
    const pairs = pairsAmong(estimableVariables(view, groups));
    const least =
      Float64Array.from(pairs, (pair) => gaps[pair])
        .sort()
        .at(-MOST_ESTIMATES) ?? 0;
    return Array.from(
      pairs
        .filter((pair) => gaps[pair] >= least)
        .sort((a, b) => gaps[b] - gaps[a])
        .subarray(0, MOST_ESTIMATES),
      (pair) => ({
        gap: gaps[pair],
        estimate: {
          pair: pairNames(problem.dataset, pair),
          groups: groups.map((group) => problem.dataset.groups[group].name),
          pooled: rounded(pooled[pair]),
          chains: means.map((own) => rounded(own[pair])),
        },
      }),
    );
  });
  const estimates = candidates
    .sort((a, b) => b.gap - a.gap)
    .slice(0, MOST_ESTIMATES)
    .map(({ estimate }) => estimate);
  return estimates.length > 0 ? { quantity: name, estimates } : null;
}
