import { essBulk } from "../src/diagnostics/rank.js";
import { median } from "../src/stats/quantile.js";
import { LEAST_DRAWS_FOR_ESS } from "./sweeps.js";

/** The median bulk effective sample size of the traces that moved, a second. One estimator serves every sampler. */
export function essPerSecond(traces: ArrayLike<number>[], seconds: number): number | null {
  const sizes = traces
    .filter((trace) => trace.length >= LEAST_DRAWS_FOR_ESS)
    .map((trace) => essBulk([Float64Array.from(trace)]))
    .filter((size) => size !== null);
  return sizes.length > 0 ? median(sizes) / seconds : null;
}
