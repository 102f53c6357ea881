import type { GroupData } from "../data/dataset.js";
import { allPairs, packedIndex, packedPair } from "../linalg/packed.js";
import { MODELS } from "../models/registry.js";
import type { Problem, TraceColumn } from "./types.js";

const MONITORED = 200;

export function traceColumns({ dataset, model }: Problem): TraceColumn[] {
  const { family } = MODELS[model];
  const each = Math.ceil(MONITORED / dataset.groups.length);
  const partials = dataset.groups.flatMap((data, group) =>
    monitoredPairs(data, each).map((pair): TraceColumn => ({ kind: "partial", group, pair })),
  );
  if (family === "shrinkage") return partials;
  const kind = family === "joint" ? "differences" : "theta";
  return [
    ...partials,
    ...dataset.groups.map((_, group): TraceColumn => ({ kind: "edges", group })),
    ...allPairs(dataset.groups.length).map((groups): TraceColumn => ({ kind, groups })),
  ];
}

/** Up to half are a variable with its most correlated partner, which tend to mix slowest; the rest are spread evenly. */
function monitoredPairs({ present, scatter }: GroupData, wanted: number): [number, number][] {
  const variables = [...present.keys()].filter((i) => present[i]);
  const total = (variables.length * (variables.length - 1)) / 2;
  const chosen = new Map<number, [number, number]>();
  const choose = (i: number, j: number): unknown => chosen.set(packedIndex(i, j), i < j ? [i, j] : [j, i]);
  if (total > wanted) {
    for (const at of spread(variables.length, Math.floor(wanted / 2))) {
      const i = variables[at];
      const strength = (j: number): number =>
        j === i ? -1 : scatter[packedIndex(i, j)] ** 2 / scatter[packedIndex(j, j)];
      choose(
        i,
        variables.reduce((best, j) => (strength(j) > strength(best) ? j : best)),
      );
    }
  }
  for (const at of spread(total, wanted - chosen.size)) {
    const [column, row] = packedPair(at);
    choose(variables[column], variables[row + 1]);
  }
  return [...chosen.values()];
}

/** At most `count` evenly spaced whole numbers below `total`. */
function spread(total: number, count: number): number[] {
  const length = Math.min(total, count);
  return Array.from({ length }, (_, at) => Math.floor(((at + 0.5) * total) / length));
}
