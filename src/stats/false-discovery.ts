import { lowerBound } from "./search.js";

/**
 * The most probable candidates, taken while their mean probability of being false stays within `rate`, each above
 * one half. Returns them surest first. Equally probable candidates are taken or left together, so that the order of
 * the variables decides nothing.
 */
export function selectByProbability(candidates: Iterable<number>, probability: Float64Array, rate: number): number[] {
  const likely: number[] = [];
  for (const candidate of candidates) if (probability[candidate] > 0.5) likely.push(candidate);
  likely.sort((a, b) => probability[b] - probability[a]);
  let expectedFalse = 0;
  let taken = 0;
  for (const [rank, candidate] of likely.entries()) {
    expectedFalse += 1 - probability[candidate];
    // The allowance is for rounding: 1 − 0.95 exceeds 0.05 in floating point.
    if (expectedFalse > (rate + 1e-12) * (rank + 1)) break;
    if (probability[likely[rank + 1]] !== probability[candidate]) taken = rank + 1;
  }
  return likely.slice(0, taken);
}

/** Benjamini and Hochberg's adjusted p-values: those up to a rate are the discoveries at that rate. */
export function benjaminiHochberg(pValues: Float64Array): Float64Array {
  const count = pValues.length;
  const sorted = pValues.toSorted();
  const adjusted = new Float64Array(count);
  for (let rank = count - 1, least = 1; rank >= 0; rank--) {
    least = Math.min(least, (sorted[rank] * count) / (rank + 1));
    adjusted[rank] = least;
  }
  return pValues.map((value) => adjusted[lowerBound(sorted, value)]);
}
