import type { Posterior } from "../src/posterior/posterior.js";
import { seriesColumn } from "../src/sampling/series.js";
import { traceColumns } from "../src/sampling/trace.js";
import { isLink } from "./chain-graph.js";
import { essPerSecond } from "./effective-size.js";

export interface Pace {
  /** Of all groups. */
  millisecondsASweep: number;
  essPerSecond: number | null;
}

/**
 * Mixing is judged on the monitored links of the chain graph. A pair without an edge sits at zero under a selection
 * prior, and would look as well mixed as independent draws.
 */
export function paceOf({ problem, chains: [chain] }: Posterior, seconds: number): Pace {
  const links = traceColumns(problem).flatMap((column, at) =>
    column.kind === "partial" && isLink(column.pair, column.group) ? [seriesColumn(chain.trace, at)] : [],
  );
  return { millisecondsASweep: (1000 * seconds) / chain.tally.count, essPerSecond: essPerSecond(links, seconds) };
}
