import { normalCdf } from "../stats/normal.js";

/** Two runs should agree on every probability within this, but for a chance of `MOST_RISK` at most. */
export const AGREEMENT = 0.1;
const MOST_RISK = 0.02;
/** Below this error a probability misses the agreement with a chance under 2e-12. */
const NEGLIGIBLE = AGREEMENT / 10;

/**
 * The factor by which a run must grow for that, given each probability's Monte Carlo error; 1 if it is long enough.
 * Two runs' gap has √2 times the error. Summing the chances bounds the risk, however the probabilities are related.
 */
export function growthToAgree(errors: Float32Array): number {
  const notable = errors.filter((error) => error > NEGLIGIBLE);
  const risk = (growth: number): number =>
    notable.reduce((sum, error) => sum + 2 * normalCdf((-AGREEMENT * Math.sqrt(growth / 2)) / error), 0);
  let growth = 1;
  while (risk(growth) > MOST_RISK) growth *= 1.25;
  return growth;
}
