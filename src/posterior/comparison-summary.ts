import { priorNoDifference } from "../models/joint/prior-odds.js";
import { correlation } from "../stats/moments.js";
import { centralityChange, countEnds } from "./centrality.js";
import { type Contrast, differenceKind, LEAST_SWEEPS_FOR_CLAIMS } from "./contrast.js";
import type { PairEvidence } from "./evidence.js";
import { estimatesOf } from "./intervals.js";
import { comparisonIndex, pooledMean, valuesAt } from "./pooled.js";
import type { ScalarReader } from "./scalars.js";
import type { Comparison, Difference, Evidence, Similarity } from "./summary.js";
import { type BayesFactor, bayesFactor, verdictOf } from "./verdict.js";
import { pairNames, showsEveryVariable, toMatrix, type View } from "./view.js";

/** Assumed where the count of differing pairs has no trace, or a constant one, to measure it from. */
const SWEEPS_AN_EFFECTIVE_DRAW = 10;

export function summariseComparison(
  view: View,
  contrast: Contrast,
  evidence: PairEvidence | undefined,
  readScalar: ScalarReader,
): Comparison {
  const { groups, probability, onlyFrom, onlyTo } = contrast;
  const [from, to] = groups.map((group) => view.problem.dataset.groups[group].name);
  const differences = listedDifferences(view, contrast);
  const { nodes, globalStrength } = centralityChange(view, ...groups);
  const listed = countEnds(differences);
  return {
    from,
    to,
    ...judge(view, contrast, readScalar),
    differences,
    ...(probability && { probability: toMatrix(view, groups, probability, 0) }),
    ...(evidence && { evidence: countEvidence(contrast, evidence) }),
    ...(view.family === "linked" &&
      onlyFrom &&
      onlyTo && { onlyFrom: toMatrix(view, groups, onlyFrom, 0), onlyTo: toMatrix(view, groups, onlyTo, 0) }),
    ...(view.family === "shrinkage" && { differentialNetwork: differentialNetwork(view, contrast) }),
    nodes: nodes
      .map((node) => ({ ...node, listed: listed.get(node.variable) ?? 0 }))
      .sort((a, b) => b.rewiring.estimate - a.rewiring.estimate),
    globalStrength,
  };
}

function judge(view: View, contrast: Contrast, readScalar: ScalarReader): Pick<Comparison, "verdict" | "bayesFactor"> {
  const factor = overallBayesFactor(view, contrast, readScalar);
  if (showsEveryVariable(view)) {
    return { verdict: verdictOf(contrast.listed.length, factor), ...(factor && { bayesFactor: factor }) };
  }
  // The Bayes factor is about the whole network. Sameness carries over to a part of it; a difference may lie elsewhere.
  return { verdict: verdictOf(contrast.listed.length, verdictOf(0, factor) === "same" ? factor : undefined) };
}

function overallBayesFactor(
  view: View,
  { groups, pairs }: Contrast,
  readScalar: ScalarReader,
): BayesFactor | undefined {
  const count = readScalar("differences", groups);
  if (!count || pairs.length === 0 || view.recorded < LEAST_SWEEPS_FOR_CLAIMS) return undefined;
  const prior = priorNoDifference(view.problem)[comparisonIndex(view.problem, ...groups)];
  return bayesFactor(1 - count.nonzero, prior, count.ess ?? view.recorded / SWEEPS_AN_EFFECTIVE_DRAW);
}

function listedDifferences(view: View, contrast: Contrast): Difference[] {
  const { listed, probability, qValue } = contrast;
  return estimatesOf(view, contrast, listed).map((estimate, rank) => {
    const pair = listed[rank];
    return {
      pair: pairNames(view.problem.dataset, pair),
      ...estimate,
      kind: differenceKind(contrast, pair),
      from: contrast.from.mean[pair],
      to: contrast.to.mean[pair],
      ...(probability && { probability: probability[pair] }),
      ...(qValue && { qValue: qValue[pair] }),
    };
  });
}

function countEvidence({ pairs }: Contrast, evidence: PairEvidence): Record<Evidence, number> {
  const counts = { differs: 0, same: 0, undecided: 0 };
  for (const pair of pairs) counts[evidence.grade(pair)]++;
  return counts;
}

function differentialNetwork(view: View, { from, to, pairs, groups }: Contrast): Comparison["differentialNetwork"] {
  const [fromPrecision, toPrecision] = groups.map((group) => pooledMean(view, "precision", group));
  return Array.from(
    pairs.filter((pair) => from.selected[pair] || to.selected[pair]),
    (pair) => ({
      pair: pairNames(view.problem.dataset, pair),
      precision: to.selected[pair] * toPrecision[pair] - from.selected[pair] * fromPrecision[pair],
      estimate: to.selected[pair] * to.mean[pair] - from.selected[pair] * from.mean[pair],
    }),
  ).sort((a, b) => Math.abs(b.estimate) - Math.abs(a.estimate));
}

export function summariseSimilarity(view: View, contrast: Contrast, readScalar: ScalarReader): Similarity {
  const { groups, pairs, from, to } = contrast;
  const [first, second] = groups.map((group) => view.problem.dataset.groups[group].name);
  const [x, y] = [from, to].map(({ mean }) => valuesAt(mean, pairs));
  const differingPairs = showsEveryVariable(view) ? readScalar("differences", groups)?.estimate : undefined;
  const theta = readScalar("theta", groups);
  return {
    groups: [first, second],
    correlation: correlation(x, y),
    ...(differingPairs && { differingPairs }),
    ...(theta && { thetaMean: theta.mean, thetaNonzero: theta.nonzero }),
    ...(theta?.estimate && { thetaInterval: theta.estimate.interval }),
  };
}
