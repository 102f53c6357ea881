import { mean, sampleVariance } from "../stats/moments.js";
import { Autocovariance, isConstant } from "./autocorrelation.js";

/** Vehtari et al. (2021), arXiv:1903.08008, eq. (4), for chains of equal length. Infinite for chains stuck apart. */
export function scaleReduction(chains: Float64Array[]): number | null {
  const n = chains[0].length;
  if (n < 2 || isConstant(chains)) return null;
  const between = sampleVariance(chains.map(mean));
  return Math.sqrt(between / mean(chains.map(sampleVariance)) + (n - 1) / n);
}

/** Eqs. (10) to (13) there: Geyer's initial monotone sequence, ended and capped as in Stan and R's posterior. */
export function effectiveSize(chains: Float64Array[]): number | null {
  const n = chains[0].length;
  if (n < 3 || isConstant(chains)) return null;
  const covariances = chains.map((chain) => new Autocovariance(chain));
  const covariance = (lag: number) => mean(covariances.map((chain) => chain.at(lag)));
  const within = (covariance(0) * n) / (n - 1);
  const marginal = covariance(0) + sampleVariance(covariances.map((chain) => chain.mean));
  const correlation = (lag: number) => 1 - (within - covariance(lag)) / marginal;

  let even = 1;
  let pair = even + correlation(1);
  let leastPair = pair;
  let sum = 0;
  let lag = 0;
  while (lag < n - 5 && pair > 0) {
    leastPair = Math.min(leastPair, pair);
    sum += leastPair;
    lag += 2;
    even = correlation(lag);
    pair = even + correlation(lag + 1);
  }
  const last = even > 0 || pair >= 0 ? even : 0;
  const time = lag === 0 ? 2 : 2 * sum - 1 + last;
  const draws = n * chains.length;
  return draws / Math.max(time, 1 / Math.log10(draws));
}
