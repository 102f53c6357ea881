import { MODELS } from "../models/registry.js";
import { drawsDone } from "../sampling/chain.js";
import type { Chain, Problem } from "../sampling/types.js";
import { monteCarloErrors } from "./batch-means.js";
import { AGREEMENT, growthToAgree } from "./repeatability.js";
import { comparableChains, traceDiagnostics } from "./trace-diagnostics.js";

interface Convergence {
  converged: boolean;
  /** The largest Monte Carlo standard errors: of a partial correlation, and of a probability that the model is read by. */
  maxMcse: number | null;
  maxProbabilityMcse: number | null;
  /** Why not, in whole sentences. */
  reasons: string[];
  /** A guess at the sweeps a chain, warm-up included, that would be enough. */
  sweepsNeeded: number;
}

/**
 * R-hat and effective sample size are held to Vehtari et al. (2021) where entries are continuous. Under a selection
 * prior a rare visit to the slab dominates an entry's ranks, so those limits are wider and the probabilities decide.
 */
const RULES = {
  shrinkage: { rhat: 1.01, ess: 400, probability: null },
  linked: { rhat: 1.05, ess: 100, probability: "inclusion" },
  joint: { rhat: 1.05, ess: 100, probability: "differs" },
} as const;
const MOST_MCSE = 0.02;
const FIRST_CHECK = 500;

/** The one stopping rule. It depends on the draws alone. */
export function assessConvergence(problem: Problem, all: Chain[]): Convergence {
  const chains = comparableChains(all);
  const rule = RULES[MODELS[problem.model].family];
  const watched = rule.probability && problem.dataset.groups.length === 1 ? "inclusion" : rule.probability;
  const tallies = chains.map((chain) => chain.tally);
  const maxMcse = largest(monteCarloErrors(tallies, "partial"));
  const probabilityErrors = watched && monteCarloErrors(tallies, watched);
  const maxProbabilityMcse = largest(probabilityErrors);
  const reasons: string[] = [];
  let shortfall = 1;
  const fail = (reason: string, factor: number): void => {
    reasons.push(reason);
    shortfall = Math.max(shortfall, Math.min(factor, 1000));
  };

  if (maxMcse === null) fail("There are too few draws to judge their error.", 2);
  else if (maxMcse > MOST_MCSE) {
    fail(
      `The Monte Carlo error of a partial correlation is ${maxMcse.toFixed(3)}, above ${MOST_MCSE}.`,
      (maxMcse / MOST_MCSE) ** 2,
    );
  }
  const growth = probabilityErrors ? growthToAgree(probabilityErrors) : 1;
  if (maxProbabilityMcse !== null && growth > 1) {
    const what = watched === "differs" ? "a difference probability" : "an inclusion probability";
    const error = maxProbabilityMcse.toFixed(3);
    fail(`Another run might change ${what} by more than ${AGREEMENT}: its Monte Carlo error is ${error}.`, growth);
  }
  // The rank diagnostics cost far more, and cannot change an answer that is already no.
  if (reasons.length === 0) {
    const columns = traceDiagnostics(chains);
    const rhat = Math.max(1, ...columns.map((column) => column.rhat ?? 1));
    const ess = Math.min(...columns.map((column) => column.essBulk ?? Infinity));
    if (rhat > rule.rhat)
      fail(`The largest R-hat is ${rhat.toFixed(3)}, above ${rule.rhat}.`, (rhat - 1) / (rule.rhat - 1));
    if (ess < rule.ess)
      fail(`The least effective sample size is ${Math.floor(ess)}, below ${rule.ess}.`, rule.ess / ess);
  }
  const draws = Math.max(0, drawsDone({ problem, chains }));
  const sweepsNeeded = problem.warmup + Math.ceil(draws * shortfall);
  return { converged: reasons.length === 0, maxMcse, maxProbabilityMcse, reasons, sweepsNeeded };
}

function largest(errors: Float32Array | null): number | null {
  return errors?.reduce((most, error) => Math.max(most, error), 0) ?? null;
}

/** The first sweep count after `sweeps`, warm-up included, at which a run asks whether it has converged. */
export function nextCheck(problem: Problem, sweeps: number): number {
  let draws = FIRST_CHECK;
  while (problem.warmup + draws * problem.thin <= sweeps) draws = 50 * Math.ceil((1.25 * draws) / 50);
  return problem.warmup + draws * problem.thin;
}

/**
 * Where a run without `draws` gives up: after some minutes' arithmetic, within fixed bounds. A sweep of the joint model
 * costs most where it is slow to converge, on dense collinear networks, and there about in proportion to p.
 */
export function sweepCap({ dataset, model, warmup, thin }: Problem): number {
  const p = dataset.variables.length;
  const cells = dataset.groups.reduce((sum, { latent }) => sum + (latent?.scores.length ?? 0), 0);
  const affordable = 6e12 / (dataset.groups.length * p * p * (p + 300) + 300 * cells);
  const most = MODELS[model].family === "joint" ? Math.min(150_000, 2e6 / p) : 500_000;
  const draws = Math.max(6000, Math.min(most, affordable));
  return warmup + thin * 1000 * Math.ceil(draws / thin / 1000);
}
