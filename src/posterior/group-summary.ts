import { groupCentrality } from "./centrality.js";
import { estimatesOf } from "./intervals.js";
import type { Network } from "./network.js";
import { pooledMoments } from "./pooled.js";
import type { ScalarReader } from "./scalars.js";
import type { GroupSummary } from "./summary.js";
import { pairNames, showsEveryVariable, toMatrix, type View } from "./view.js";

export function summariseGroup(view: View, network: Network, readScalar: ScalarReader): GroupSummary {
  const { dataset } = view.problem;
  const { groups, mean, inclusion } = network;
  const [group] = groups;
  const precision = pooledMoments(view, "precision", group);
  const edges = [...network.pairs.filter((pair) => network.selected[pair])];
  edges.sort((a, b) => Math.abs(mean[b]) - Math.abs(mean[a]));
  const edgeCount = showsEveryVariable(view) ? readScalar("edges", groups)?.estimate : undefined;
  return {
    name: dataset.groups[group].name,
    rows: dataset.groups[group].rows,
    precisionMean: toMatrix(view, groups, precision.mean),
    precisionSd: toMatrix(view, groups, precision.sd),
    partialCorrelation: toMatrix(view, groups, mean, 1),
    ...(inclusion && { inclusion: toMatrix(view, groups, inclusion, 0) }),
    edges: estimatesOf(view, network, edges).map((estimate, rank) => ({
      pair: pairNames(dataset, edges[rank]),
      ...estimate,
      ...(inclusion && { probability: inclusion[edges[rank]] }),
    })),
    ...(edgeCount && { edgeCount }),
    ...groupCentrality(view, group),
  };
}
