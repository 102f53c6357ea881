import { allPairs, packedIndex } from "../linalg/packed.js";
import { pooledMean, recordedSweeps, type TalliedMatrix } from "../posterior/pooled.js";
import type { Posterior } from "../posterior/posterior.js";

const STACKS: { name: string; field: TalliedMatrix; diagonal?: number }[] = [
  { name: "partial_correlation", field: "partial", diagonal: 1 },
  { name: "precision", field: "precision" },
  { name: "inclusion", field: "inclusion", diagonal: 0 },
  { name: "difference_probability", field: "differs", diagonal: 0 },
];

/**
 * Posterior means as stacks of full p × p matrices, for readers in other languages; diffnet never reads them back.
 * NaN marks a pair that a group cannot estimate. One stack exists at a time.
 */
export function* meanMatrices(posterior: Posterior): Generator<[name: string, values: Float64Array, shape: number[]]> {
  if (recordedSweeps(posterior.chains) === 0) return;
  const { groups, variables } = posterior.problem.dataset;
  const p = variables.length;
  for (const { name, field, diagonal } of STACKS) {
    if (posterior.chains.every((chain) => chain.tally[field].length === 0)) continue;
    const layers = field === "differs" ? allPairs(groups.length) : groups.map((_, group) => [group]);
    const stack = new Float64Array(layers.length * p * p).fill(Number.NaN);
    for (const [layer, members] of layers.entries()) {
      const mean = pooledMean(posterior, field, layer);
      const present = [...variables.keys()].filter((i) => members.every((group) => groups[group].present[i]));
      for (const i of present) {
        const row = (layer * p + i) * p;
        for (const j of present) stack[row + j] = mean[packedIndex(i, j)];
        if (diagonal !== undefined) stack[row + i] = diagonal;
      }
    }
    yield [`${name}.npy`, stack, [layers.length, p, p]];
  }
}
