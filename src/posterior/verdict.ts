import { priorNoDifference } from "../models/joint/prior-odds.js";
import { type Contrast, LEAST_SWEEPS_FOR_CLAIMS } from "./contrast.js";
import { comparisonIndex } from "./pooled.js";
import type { ScalarReader } from "./scalars.js";
import type { Comparison } from "./summary.js";
import { showsEveryVariable, type View } from "./view.js";

const STRONG_EVIDENCE = 10;

/** With fewer effective visits to one side, its probability is only bounded. */
const LEAST_VISITS = 5;

/** Assumed where the count of differing pairs has no trace, or a constant one, to measure it from. */
const SWEEPS_AN_EFFECTIVE_DRAW = 10;

export type BayesFactor = NonNullable<Comparison["bayesFactor"]>;
export type Judgement = Pick<Comparison, "verdict" | "bayesFactor">;

/** Gives each comparison its verdict. */
export function createJudge(view: View, readScalar: ScalarReader): (contrast: Contrast) => Judgement {
  const hasFactor = view.family === "joint" && view.recorded >= LEAST_SWEEPS_FOR_CLAIMS;
  const priors = hasFactor ? priorNoDifference(view.problem) : [];
  return ({ groups, listed }) => {
    const count = hasFactor ? readScalar("differences", groups) : undefined;
    const ess = count?.ess ?? view.recorded / SWEEPS_AN_EFFECTIVE_DRAW;
    const factor = count && bayesFactor(1 - count.nonzero, priors[comparisonIndex(view.problem, ...groups)], ess);
    if (showsEveryVariable(view))
      return { verdict: verdictOf(listed.length, factor), ...(factor && { bayesFactor: factor }) };
    // The factor is about the whole network. Sameness carries over to a part of it; a difference may lie elsewhere.
    return { verdict: verdictOf(listed.length, verdictOf(0, factor) === "same" ? factor : undefined) };
  };
}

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
