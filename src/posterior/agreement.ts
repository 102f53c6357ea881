/** How well the chains of one run agree. */
import { allPairs, packedSize } from "../linalg/packed.js";
import type { Chain } from "../sampling/types.js";
import { correlation, mean, sampleVariance } from "../stats/moments.js";
import { comparisonIndex, type Sample, type TalliedMatrix } from "./pooled.js";
import type { Diagnostics } from "./summary.js";
import { comparedGroups, estimableVariables, pairsAmong, type View } from "./view.js";

/** Chains that have converged stay well inside both limits. */
const MOST_PROBABILITY_GAP = 0.25;
const MOST_SCALE_REDUCTION = 1.1;

/** Whether the chains give different answers about a pair's difference between two groups. */
export function chainsDisagree({ problem, chains }: Sample, [from, to]: [number, number], pair: number): boolean {
  if (chains.length < 2) return false;
  const size = packedSize(problem.dataset.variables.length);
  const position = comparisonIndex(problem, from, to);
  const tallied = ({ tally }: Chain, field: TalliedMatrix, at: number) => tally[field][at * size + pair] / tally.count;
  if (chains[0].tally.differs.length > 0) {
    const probabilities = chains.map((chain) => tallied(chain, "differs", position));
    return Math.max(...probabilities) - Math.min(...probabilities) > MOST_PROBABILITY_GAP;
  }
  const means = chains.map((chain) => tallied(chain, "partial", to) - tallied(chain, "partial", from));
  const variances = chains.map((chain, c) => {
    const product =
      chain.tally.products.length > 0
        ? tallied(chain, "products", position)
        : tallied(chain, "partial", to) * tallied(chain, "partial", from);
    return tallied(chain, "partialSquares", to) + tallied(chain, "partialSquares", from) - 2 * product - means[c] ** 2;
  });
  return sampleVariance(means) > (MOST_SCALE_REDUCTION ** 2 - 1) * mean(variances);
}

/** Over every two chains, and over each group's inclusion probabilities and each comparison's difference probabilities. */
export function chainAgreement(view: View, chains: Chain[]): Diagnostics["chainAgreement"] {
  if (view.family === "shrinkage" || chains.length < 2) return undefined;
  const size = packedSize(view.problem.dataset.variables.length);
  let minCorrelation: number | null = null;
  let maxGap = 0;

  function compare(field: "inclusion" | "differs", position: number, groups: number[]): void {
    const pairs = pairsAmong(estimableVariables(view, groups));
    const probabilities = chains.map(({ tally }) => {
      const counts = tally[field].subarray(position * size);
      const shares = new Float32Array(pairs.length);
      for (let i = 0; i < pairs.length; i++) shares[i] = counts[pairs[i]] / tally.count;
      return shares;
    });
    for (const [first, second] of allPairs(chains.length)) {
      const [x, y] = [probabilities[first], probabilities[second]];
      for (let i = 0; i < x.length; i++) maxGap = Math.max(maxGap, Math.abs(x[i] - y[i]));
      // Where no pair differs, the difference probabilities are all noise and their correlation means nothing.
      const agreement = field === "inclusion" ? correlation(x, y) : null;
      if (agreement !== null) minCorrelation = Math.min(agreement, minCorrelation ?? 1);
    }
  }

  for (const group of view.groups) compare("inclusion", group, [group]);
  if (view.family === "joint") {
    for (const [from, to] of comparedGroups(view)) {
      compare("differs", comparisonIndex(view.problem, from, to), [from, to]);
    }
  }
  return { minCorrelation, maxGap };
}
