import type { Watched } from "../sampling/batches.js";
import type { Tally } from "../sampling/types.js";

/** The weight of a gap between chains, beside 1 for all the batches within a chain. */
const BETWEEN_WEIGHT = 0.5;

/**
 * The Monte Carlo standard error of each entry's mean over all chains. The chains' own means count as further batches,
 * so chains that are stuck apart give a large error however steady each one is. Null before there are two batches.
 */
export function monteCarloErrors(tallies: Tally[], name: Watched): Float32Array | null {
  const used = tallies.filter((tally) => tally.batches.sweeps[1] > 0);
  if (used.length === 0) return null;
  const total = used.reduce((sum, tally) => sum + tally.count, 0);
  const betweenWeight = (BETWEEN_WEIGHT * total) / used.length;
  const weight = used.reduce((sum, tally) => sum + tally.batches.sweeps[1], betweenWeight * (used.length - 1));
  const sums = used.map((tally) => tally[name]);
  const spreads = used.map((tally) => tally.batches[`${name}Spread`]);
  const errors = new Float32Array(sums[0].length);
  for (let at = 0; at < errors.length; at++) {
    let sum = 0;
    for (let c = 0; c < used.length; c++) sum += sums[c][at];
    let spread = 0;
    for (let c = 0; c < used.length; c++) {
      const { count } = used[c];
      spread += spreads[c][at] + betweenWeight * count * (sums[c][at] / count - sum / total) ** 2;
    }
    errors[at] = Math.sqrt(spread / weight / total);
  }
  return errors;
}
