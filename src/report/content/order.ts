import { packedIndex } from "../../linalg/packed.js";

/** Joins two runs of variables by the pair of ends that are most strongly connected. */
function join(first: number[], second: number[], weights: Float64Array): number[] {
  const ways = [first, first.toReversed()].flatMap((left) =>
    [second, second.toReversed()].map((right) => ({
      left,
      right,
      weight: weights[packedIndex(left[left.length - 1], right[0])],
    })),
  );
  const { left, right } = ways.reduce((best, way) => (way.weight > best.weight ? way : best));
  return left.concat(right);
}

/**
 * An order of `p` variables that keeps connected ones together: average-linkage clustering of the packed `weights`,
 * by the nearest-neighbour chain, which takes O(p²).
 */
export function orderVariables(weights: Float64Array, p: number): number[] {
  const linkage = weights.slice();
  const clusters = new Map(Array.from({ length: p }, (_, variable) => [variable, [variable]]));
  const chain: number[] = [];
  while (clusters.size > 1) {
    if (chain.length === 0) chain.push(clusters.keys().next().value as number);
    const last = chain[chain.length - 1];
    // A tie goes to the previous link, or the chain could run in a circle.
    const previous = chain.at(-2);
    let nearest = previous;
    for (const other of clusters.keys()) {
      if (other === last) continue;
      if (nearest === undefined || linkage[packedIndex(last, other)] > linkage[packedIndex(last, nearest)]) {
        nearest = other;
      }
    }
    if (previous === undefined || nearest !== previous) {
      chain.push(nearest as number);
      continue;
    }
    chain.length -= 2;
    const kept = clusters.get(previous) as number[];
    const merged = clusters.get(last) as number[];
    const share = merged.length / (kept.length + merged.length);
    clusters.delete(last);
    for (const other of clusters.keys()) {
      const index = packedIndex(previous, other);
      linkage[index] += share * (linkage[packedIndex(last, other)] - linkage[index]);
    }
    clusters.set(previous, join(kept, merged, weights));
  }
  return [...clusters.values()][0];
}
