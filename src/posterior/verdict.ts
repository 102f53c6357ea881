import type { Comparison } from "./summary.js";

const STRONG_EVIDENCE = 10;

/** With fewer effective visits to one side, its probability is only bounded. */
const LEAST_VISITS = 5;

export type BayesFactor = NonNullable<Comparison["bayesFactor"]>;

/**
 * For "some pair differs" against "none does", from the posterior and prior probabilities of the latter and the
 * number of effectively independent draws. Undefined when the prior leaves nothing to learn.
 */
export function bayesFactor(posteriorNone: number, priorNone: number, ess: number): BayesFactor | undefined {
  if (!(priorNone > 0 && priorNone < 1)) return undefined;
  const factor = (none: number) => ((1 - none) / none) * (priorNone / (1 - priorNone));
  const rarer = Math.min(posteriorNone, 1 - posteriorNone);
  if (rarer * ess >= LEAST_VISITS) return { value: factor(posteriorNone) };
  const limit = upperLimit(rarer, ess);
  return posteriorNone < 0.5
    ? { value: factor(limit), bound: "at least" }
    : { value: factor(1 - limit), bound: "at most" };
}

/** Wilson's one-sided 95% limit for a proportion. */
function upperLimit(share: number, count: number): number {
  const pseudo = 1.645 ** 2 / count;
  return (share + pseudo / 2 + Math.sqrt(pseudo * share * (1 - share) + pseudo ** 2 / 4)) / (1 + pseudo);
}

/** A bound counts only on the side that it bounds. */
export function verdictOf(listed: number, factor: BayesFactor | undefined): Comparison["verdict"] {
  if (listed > 0) return "differ";
  if (factor && factor.value > STRONG_EVIDENCE && factor.bound !== "at most") return "differ";
  if (factor && factor.value < 1 / STRONG_EVIDENCE && factor.bound !== "at least") return "same";
  return "undecided";
}
