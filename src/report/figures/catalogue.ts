import type { Pair } from "../../posterior/summary.js";
import { groupsOf } from "../content/lookup.js";
import type { ReportContent } from "../content/types.js";
import { autocorrelations, chainAgreement, countTraces, slowestTraces } from "./chains.js";
import { centrality, differenceIntervals, rewiring } from "./estimates.js";
import type { Figure } from "./figure.js";
import { differenceMap, differenceProbabilityMap, inclusionMap, partialCorrelationMap } from "./heat-maps.js";
import { allNetworks, differentialNetwork, groupNetwork, thresholdedDifferences } from "./networks.js";
import { pairPosterior } from "./pair.js";
import { differenceCounts, similarityMap, thetaMap } from "./similarity.js";

/** Every figure that the report can show, with a posterior for each of `pairs`. */
export function allFigures(content: ReportContent, pairs: Pair[]): Figure[] {
  const { groups, comparisons } = content;
  const sets = comparisons.length > 0 ? comparisons.map((comparison) => groupsOf(content, comparison)) : [groups];
  const byComparison = [
    differentialNetwork,
    differenceIntervals,
    thresholdedDifferences,
    differenceMap,
    differenceProbabilityMap,
    rewiring,
  ];
  const byGroup = [groupNetwork, partialCorrelationMap, inclusionMap];
  const overall = [
    allNetworks,
    differenceCounts,
    similarityMap,
    thetaMap,
    slowestTraces,
    autocorrelations,
    chainAgreement,
  ];
  return [
    ...byComparison.flatMap((figure) => comparisons.map((comparison) => figure(content, comparison))),
    ...byGroup.flatMap((figure) => groups.map((group) => figure(content, group))),
    ...sets.map((set) => centrality(content, set)),
    ...sets.map((set) =>
      countTraces(
        content,
        set.map(({ name }) => name),
      ),
    ),
    ...overall.map((figure) => figure(content)),
    ...pairs.map((pair) => pairPosterior(content, pair)),
  ].filter((figure) => figure !== undefined);
}
