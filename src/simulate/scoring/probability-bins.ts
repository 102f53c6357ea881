import { isNonzero } from "../truth.js";
import type { MatchedComparison } from "./match.js";
import { pairValues } from "./score.js";

export const BIN_COUNT = 10;

/** The pairs whose probability of a difference lies in one tenth of the range. */
export interface ProbabilityBin {
  pairs: number;
  differing: number;
  probabilitySum: number;
}

export function probabilityBins(comparisons: MatchedComparison[]): ProbabilityBin[] {
  const bins = Array.from({ length: BIN_COUNT }, () => ({ pairs: 0, differing: 0, probabilitySum: 0 }));
  for (const { evidence, trueDifference } of comparisons.filter((comparison) => comparison.hasProbabilities)) {
    const differences = pairValues(trueDifference);
    for (const [pair, probability] of pairValues(evidence).entries()) {
      const bin = bins[Math.min(BIN_COUNT - 1, Math.floor(probability * BIN_COUNT))];
      bin.pairs++;
      bin.differing += Number(isNonzero(differences[pair]));
      bin.probabilitySum += probability;
    }
  }
  return bins;
}
