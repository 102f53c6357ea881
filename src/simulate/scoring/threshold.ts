/** The calibration of the edge threshold ψ: Smith, Bekker and Arashi, eq. (15) and Figure 2. */
import { InputError } from "../../errors.js";
import type { Summary } from "../../posterior/summary.js";
import { median } from "../../stats/quantile.js";
import { squareOf, subtract } from "../matrices.js";
import type { Truth } from "../truth.js";
import { differentialNetwork } from "./differential-network.js";
import { l1Norm } from "./losses.js";
import { type MatchedComparison, type MatchedGroup, matchTruth } from "./match.js";

/** 0, 0.01, ... 0.5. */
export const THRESHOLDS = Array.from({ length: 51 }, (_, step) => step / 100);

/** The differential network's F1 score and L1 loss at each of `THRESHOLDS`. */
export interface ThresholdCurve {
  f1: number[];
  l1: number[];
}

export interface ThresholdCalibration {
  /** ψ: the average of the next two. */
  threshold: number;
  /** The medians, over the topologies, of the thresholds with the best F1 score and the least L1 loss. */
  f1Threshold: number;
  l1Threshold: number;
  /** Each topology's median curve over its replicates, and that curve's best thresholds. */
  topologies: (ThresholdCurve & { f1Threshold: number; l1Threshold: number })[];
}

/** For the first two groups of a fit. */
export function thresholdCurve(summary: Summary, truth: Truth): ThresholdCurve {
  const [comparison] = matchTruth(summary, truth).comparisons;
  if (!comparison) throw new InputError("The threshold is calibrated on a differential network. Fit two groups.");
  return comparisonCurve(comparison);
}

export function comparisonCurve({ from, to }: MatchedComparison): ThresholdCurve {
  const curve: ThresholdCurve = { f1: [], l1: [] };
  for (const threshold of THRESHOLDS) {
    const { estimate, truth, classification } = differentialNetwork(cutAt(from, threshold), cutAt(to, threshold));
    curve.f1.push(classification.f1 ?? 0);
    curve.l1.push(l1Norm(subtract(estimate, truth)));
  }
  return curve;
}

/** Eq. (14). */
function cutAt(group: MatchedGroup, threshold: number): MatchedGroup {
  const { partial } = group;
  return { ...group, selected: squareOf(partial.length, (i, j) => Number(Math.abs(partial[i][j]) > threshold)) };
}

/** Takes, for each topology, the curves of its replicates. */
export function calibrateThreshold(curvesByTopology: ThresholdCurve[][]): ThresholdCalibration {
  if (curvesByTopology.length === 0 || curvesByTopology.some((curves) => curves.length === 0)) {
    throw new InputError("Calibrating the threshold needs at least one topology, and at least one curve for each.");
  }
  const topologies = curvesByTopology.map((curves) => {
    const medianCurve = (measure: keyof ThresholdCurve) =>
      THRESHOLDS.map((_, step) => median(curves.map((curve) => curve[measure][step])));
    const f1 = medianCurve("f1");
    const l1 = medianCurve("l1");
    return { f1, l1, f1Threshold: thresholdAt(f1, Math.max(...f1)), l1Threshold: thresholdAt(l1, Math.min(...l1)) };
  });
  const f1Threshold = median(topologies.map((topology) => topology.f1Threshold));
  const l1Threshold = median(topologies.map((topology) => topology.l1Threshold));
  return { threshold: (f1Threshold + l1Threshold) / 2, f1Threshold, l1Threshold, topologies };
}

/** Of thresholds that tie, the smallest: it removes the fewest edges. */
function thresholdAt(curve: number[], best: number): number {
  return THRESHOLDS[curve.indexOf(best)];
}
