import type { Comparison, Summary } from "../../posterior/summary.js";
import type { Square } from "../matrices.js";
import { isNonzero, type Truth } from "../truth.js";
import { type Classification, classify } from "./classification.js";
import { type Curves, rankingCurves } from "./curves.js";
import { differentialNetwork, sparsePrecision } from "./differential-network.js";
import { type Losses, losses } from "./losses.js";
import { type Matched, matchTruth } from "./match.js";

export interface Score {
  groups: {
    name: string;
    /** Of the mean precision, zeroed off the selected graph. */
    losses: Losses;
    edges: Classification;
    curves: Curves | null;
  }[];
  comparisons: {
    from: string;
    to: string;
    verdict: Comparison["verdict"];
    /** The listed differences against the pairs whose partial correlations differ. Sensitivity is the power. */
    differences: Classification;
    curves: Curves | null;
    /** The paper's differential network, as its Tables 4 to 6 score it. */
    network: { losses: Losses; classification: Classification };
  }[];
}

/** How well a fit recovers the networks that its data were drawn from. */
export function scoreFit(summary: Summary, truth: Truth): Score {
  return scoreMatched(matchTruth(summary, truth));
}

export function scoreMatched({ groups, comparisons }: Matched): Score {
  return {
    groups: groups.map((group) => {
      const actual = pairValues(group.truePartial).map(isNonzero);
      return {
        name: group.name,
        losses: losses(sparsePrecision(group), group.truePrecision),
        edges: classify(pairValues(group.selected).map(Boolean), actual),
        curves: rankingCurves(pairValues(group.evidence), actual),
      };
    }),
    comparisons: comparisons.map(({ from, to, verdict, selected, evidence, trueDifference }) => {
      const actual = pairValues(trueDifference).map(isNonzero);
      const { estimate, truth, classification } = differentialNetwork(from, to);
      return {
        from: from.name,
        to: to.name,
        verdict,
        differences: classify(pairValues(selected).map(Boolean), actual),
        curves: rankingCurves(pairValues(evidence), actual),
        network: { losses: losses(estimate, truth), classification },
      };
    }),
  };
}

/** The entries above the diagonal, in the order of `allPairs`. */
export function pairValues(matrix: Square): number[] {
  return matrix.flatMap((row, i) => row.slice(i + 1));
}
