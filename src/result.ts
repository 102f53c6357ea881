import { parseOptions, pickOptions } from "./parse-options.js";
import { type SummaryOptions, summaryOptions } from "./posterior/options.js";
import { summarise } from "./posterior/summarise.js";
import type { Summary } from "./posterior/summary.js";
import { resolveSummaryOptions } from "./posterior/view.js";
import type { SavedFit } from "./store/saved-fit.js";

/** A summary that can also be saved, resumed and drawn from. Printing it, or JSON.stringify, shows only the summary. */
export type Result = Summary & SavedFit;

/** Summarises a fit with the options that it was made with, but for those in `changes`. */
export function summariseFit(fit: SavedFit, changes: SummaryOptions = {}): Result {
  const { posterior, provenance } = withSummaryOptions(fit, changes);
  const summary = summarise(posterior, pickOptions(summaryOptions, provenance.options));
  return Object.defineProperties(summary, {
    posterior: { value: posterior },
    provenance: { value: provenance },
  }) as Result;
}

/** Refuses options that this fit cannot be summarised with, so that a run can find that out before it samples. */
export function withSummaryOptions({ posterior, provenance }: SavedFit, changes: SummaryOptions): SavedFit {
  parseOptions(summaryOptions, changes);
  const options = { ...provenance.options, ...pickOptions(summaryOptions, changes) };
  resolveSummaryOptions(posterior.problem, pickOptions(summaryOptions, options));
  return { posterior, provenance: { ...provenance, options } };
}
