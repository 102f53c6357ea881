import { correlation } from "../stats/moments.js";
import { centralityChange, countEnds } from "./centrality.js";
import { type Contrast, differenceKind } from "./contrast.js";
import type { PairEvidence } from "./evidence.js";
import { estimatesOf } from "./intervals.js";
import { pooledMean, valuesAt } from "./pooled.js";
import type { ScalarReader } from "./scalars.js";
import type { Comparison, Difference, Evidence, Similarity } from "./summary.js";
import type { Judgement } from "./verdict.js";
import { pairNames, showsEveryVariable, toMatrix, type View } from "./view.js";

export function summariseComparison(
  view: View,
  contrast: Contrast,
  evidence: PairEvidence | undefined,
  judgement: Judgement,
): Comparison {
  const { groups, probability, onlyFrom, onlyTo } = contrast;
  const [from, to] = groups.map((group) => view.problem.dataset.groups[group].name);
  const differences = listedDifferences(view, contrast);
  const { nodes, globalStrength } = centralityChange(view, ...groups);
  const listed = countEnds(differences);
  return {
    from,
    to,
    ...judgement,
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
