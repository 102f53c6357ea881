import type { Tally } from "./types.js";

/** The sums whose Monte Carlo error is followed for every entry. */
const WATCHED = ["partial", "inclusion", "differs"] as const;
export type Watched = (typeof WATCHED)[number];

/** Batches grow with the chain, so that they outlast its memory and closing them costs next to nothing. */
function batchLength(start: number): number {
  return Math.max(20, start >> 3);
}

export function emptyBatches(sums: Record<Watched, ArrayLike<number>>): Tally["batches"] {
  const arrays = WATCHED.flatMap((name) =>
    ["Start", "Spread"].map((part) => [name + part, new Float32Array(sums[name].length)]),
  );
  // The sweeps in closed batches, and in those of them that had a predecessor.
  return { sweeps: new Uint32Array(2), ...Object.fromEntries(arrays) };
}

/**
 * Streaming batch means. When a batch is full, its mean is set against the mean of all before it. That gap, squared and
 * divided by 1/length + 1/before, estimates the long-run variance; `Spread` sums these, weighted by length.
 */
export function closeFullBatch(tally: Tally): void {
  const { sweeps } = tally.batches;
  const before = sweeps[0];
  const length = tally.count - before;
  if (length < batchLength(before)) return;
  for (const name of WATCHED) {
    const sums = tally[name];
    const start = tally.batches[`${name}Start`];
    const spread = tally.batches[`${name}Spread`];
    const weight = length / (1 / length + 1 / before);
    if (before > 0) {
      for (let at = 0; at < sums.length; at++)
        spread[at] += weight * ((sums[at] - start[at]) / length - start[at] / before) ** 2;
    }
    start.set(sums);
  }
  sweeps[0] = tally.count;
  if (before > 0) sweeps[1] += length;
}
