import type { Estimate } from "../../posterior/summary.js";

/** Four decimals are past the Monte Carlo error of any run, and make the page a quarter of the size. */
export function rounded(value: number): number {
  return Math.round(value * 1e4) / 1e4;
}

export function roundedEstimate({ estimate, interval: [low, high] }: Estimate): Estimate {
  return { estimate: rounded(estimate), interval: [rounded(low), rounded(high)] };
}
