import { comparableChains, traceDiagnostics } from "../diagnostics/trace-diagnostics.js";
import { seriesColumn } from "../sampling/series.js";
import { traceColumns } from "../sampling/trace.js";
import type { TraceColumn } from "../sampling/types.js";
import { sum } from "../stats/moments.js";
import { sizeFromDraws } from "./intervals.js";
import type { Estimate } from "./summary.js";
import type { View } from "./view.js";

/** A traced quantity of a whole group or comparison: its number of edges, of differing pairs, or θ. */
interface Scalar {
  mean: number;
  /** The probability that it is not zero. */
  nonzero: number;
  /** Absent when no trace was kept. */
  estimate?: Estimate;
  ess: number | null;
}

export type ScalarReader = (kind: Exclude<TraceColumn["kind"], "partial">, groups: number[]) => Scalar | undefined;

/** The reader gives undefined for a quantity that the model does not have. */
export function scalarReader({ problem, chains, recorded, level }: View): ScalarReader {
  const columns = traceColumns(problem);
  return (kind, groups) => {
    const at = columns.findIndex(
      (column) => column.kind === kind && groupsIn(column).every((group) => groups.includes(group)),
    );
    if (at < 0) return undefined;
    const mean = sum(chains.map((chain) => chain.tally.traceSums[at])) / recorded;
    const draws = chains.flatMap((chain) => Array.from(seriesColumn(chain.trace, at)));
    return {
      mean,
      nonzero: sum(chains.map((chain) => chain.tally.traceNonzero[at])) / recorded,
      estimate: draws.length > 0 ? { estimate: mean, interval: sizeFromDraws(draws, level).interval } : undefined,
      ess: traceDiagnostics(comparableChains(chains))[at]?.essBulk ?? null,
    };
  };
}

export function groupsIn(column: TraceColumn): number[] {
  return "groups" in column ? column.groups : [column.group];
}
