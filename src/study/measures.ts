/** What a cell keeps of its fit: all that any output needs, and of a size that does not grow with the network. */
import type { Summary } from "../posterior/summary.js";
import { squareOf } from "../simulate/matrices.js";
import type { CurvePoint, Curves } from "../simulate/scoring/curves.js";
import { differentialNetwork } from "../simulate/scoring/differential-network.js";
import { type Losses, losses } from "../simulate/scoring/losses.js";
import { type MatchedComparison, matchTruth } from "../simulate/scoring/match.js";
import { type ProbabilityBin, probabilityBins } from "../simulate/scoring/probability-bins.js";
import { type Score, scoreMatched } from "../simulate/scoring/score.js";
import { type Shrinkage, shrinkage } from "../simulate/scoring/shrinkage.js";
import { comparisonCurve, type ThresholdCurve } from "../simulate/scoring/threshold.js";
import type { Truth } from "../simulate/truth.js";
import type { Scenario } from "./cells.js";

export interface Measures extends Score {
  shrinkage: Shrinkage[];
  bins: ProbabilityBin[];
  /** Of the first two groups. */
  thresholds?: ThresholdCurve;
  /** Of the first two groups' differential network, as the paper's Table 4 has them. */
  paperLosses?: Losses;
}

/** The true positive rates 0, 0.02, ... 1, at which a cell keeps its curves so that they can be averaged. */
export const RECALLS = Array.from({ length: 51 }, (_, step) => step / 50);

export function measure(summary: Summary, truth: Truth, scenario: Scenario): Measures {
  const matched = matchTruth(summary, truth);
  const score = scoreMatched(matched);
  const [first] = matched.comparisons;
  return {
    groups: score.groups.map((group) => ({ ...group, curves: atRecalls(group.curves) })),
    comparisons: score.comparisons.map((comparison) => ({ ...comparison, curves: atRecalls(comparison.curves) })),
    shrinkage: matched.groups.map(shrinkage),
    bins: probabilityBins(matched.comparisons),
    thresholds: first && comparisonCurve(first),
    paperLosses:
      first && (scenario.structure === "ar1" ? lossesPlusIdentity(first) : score.comparisons[0].network.losses),
  };
}

/** The paper's figures for M1 are those of the estimate against Δ + I. */
function lossesPlusIdentity({ from, to }: MatchedComparison): Losses {
  const { estimate, truth } = differentialNetwork(from, to);
  return losses(
    estimate,
    squareOf(truth.length, (i, j) => truth[i][j] + Number(i === j)),
  );
}

function atRecalls(curves: Curves | null): Curves | null {
  if (!curves) return null;
  const reaching = (recall: number) => curves.points.find((point) => point.truePositiveRate >= recall) as CurvePoint;
  return { ...curves, points: RECALLS.map((recall) => ({ ...reaching(recall), truePositiveRate: recall })) };
}
