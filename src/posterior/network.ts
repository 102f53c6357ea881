import { MODELS } from "../models/registry.js";
import { selectByProbability } from "../stats/false-discovery.js";
import type { PairValues } from "./intervals.js";
import { pooledMean, pooledMoments } from "./pooled.js";
import { estimableVariables, pairsAmong, type View } from "./view.js";
import { wishartPartialCorrelations } from "./wishart.js";

/** One group's posterior partial correlations and its graph, as packed matrices. */
export interface Network extends PairValues {
  groups: [number];
  /** The pairs shown that the group can estimate. */
  pairs: Uint32Array;
  /** Linked and joint models. */
  inclusion?: Float64Array;
  /** 1 for an edge. */
  selected: Uint8Array;
}

export function readNetwork(view: View, group: number): Network {
  const moments = pooledMoments(view, "partial", group);
  const inclusion = view.family === "shrinkage" ? undefined : pooledMean(view, "inclusion", group);
  const network: Network = {
    ...moments,
    groups: [group],
    pairs: pairsAmong(estimableVariables(view, [group])),
    inclusion,
    nonzero: MODELS[view.problem.model].sparse ? inclusion : undefined,
    selected: new Uint8Array(moments.mean.length),
  };
  for (const pair of selectEdges(view, network)) network.selected[pair] = 1;
  return network;
}

/** The equations are those of Smith, Bekker and Arashi. */
function selectEdges(view: View, { groups, pairs, mean, inclusion }: Network): Iterable<number> {
  const { edgeRule, threshold } = view;
  const data = view.problem.dataset.groups[groups[0]];
  if (inclusion && edgeRule === "probability") return pairs.filter((pair) => inclusion[pair] >= threshold);
  if (inclusion && edgeRule === "fdr") return selectByProbability(pairs, inclusion, view.fdr);
  if (edgeRule === "wishart-ratio") {
    // Eq. (12), which is printed the wrong way round: an edge is a pair that the prior shrinks little.
    const unshrunk = wishartPartialCorrelations(data, 1);
    return pairs.filter((pair) => unshrunk[pair] !== 0 && mean[pair] / unshrunk[pair] > threshold);
  }
  // Eqs. (13) and (14).
  const partial = edgeRule === "wishart" ? wishartPartialCorrelations(data, 0.001) : mean;
  return pairs.filter((pair) => Math.abs(partial[pair]) > threshold);
}
