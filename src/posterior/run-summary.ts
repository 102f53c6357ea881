import { assessConvergence } from "../diagnostics/convergence.js";
import { comparableChains, type TraceDiagnostics, traceDiagnostics } from "../diagnostics/trace-diagnostics.js";
import { drawsDone } from "../sampling/chain.js";
import { traceColumns } from "../sampling/trace.js";
import type { Chain } from "../sampling/types.js";
import { sum } from "../stats/moments.js";
import { median } from "../stats/quantile.js";
import { chainAgreement } from "./agreement.js";
import type { Diagnostics, Settings } from "./summary.js";
import type { View } from "./view.js";

/** `reasons` are the stopping rule's sentences on why the run has not converged. */
export function summariseDiagnostics(view: View, complete: boolean): { diagnostics: Diagnostics; reasons: string[] } {
  const chains = comparableChains(view.chains);
  const { converged, maxMcse, maxProbabilityMcse, reasons } = assessConvergence(view.problem, chains);
  const all = traceDiagnostics(chains);
  const columns = traceColumns(view.problem);
  const monitored = all.filter((_, column) => columns[column].kind === "partial");
  const agreement = chainAgreement(view, chains);
  const diagnostics = {
    converged,
    complete,
    maxRhat: over(all, "rhat", (values) => Math.max(...values)),
    minEss: over(all, "essBulk", (values) => Math.min(...values)),
    medianEss: over(monitored, "essBulk", median),
    minTailEss: over(all, "essTail", (values) => Math.min(...values)),
    maxMcse: finite(maxMcse),
    maxProbabilityMcse: finite(maxProbabilityMcse),
    inefficiency: over(monitored, "inefficiency", median),
    ...(agreement && { chainAgreement: agreement }),
    acceptance: acceptanceRates(view.chains),
  };
  return { diagnostics, reasons: converged ? [] : reasons };
}

function over(
  columns: TraceDiagnostics[],
  key: keyof TraceDiagnostics,
  reduce: (values: number[]) => number,
): number | null {
  const values = columns.map((column) => column[key]).filter((value) => value !== null);
  return values.length > 0 ? finite(reduce(values)) : null;
}

function finite(value: number | null): number | null {
  return Number.isFinite(value) ? value : null;
}

function acceptanceRates(chains: Chain[]): Record<string, number> {
  const rates: Record<string, number> = {};
  for (const move of new Set(chains.flatMap((chain) => Object.keys(chain.tally.moves)))) {
    const total = (key: "accepted" | "proposed") => sum(chains.map((chain) => chain.tally.moves[move]?.[key] ?? 0));
    if (total("proposed") > 0) rates[move] = total("accepted") / total("proposed");
  }
  return rates;
}

export function summariseSettings({ problem, chains, fdr, level, edgeRule, threshold }: View): Settings {
  const { prior, seed, warmup, thin } = problem;
  const draws = drawsDone({ problem, chains });
  return { prior, seed, chains: chains.length, warmup, draws, thin, fdr, level, edgeRule, threshold };
}
