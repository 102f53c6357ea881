import type { Summary } from "../../posterior/summary.js";
import type { Truth } from "../truth.js";

/** The recovery plot and the ROC and precision–recall curves, as SVG by name. Loads the plotting library on first use. */
export async function scorePlots(summary: Summary, truth: Truth): Promise<Record<string, string>> {
  return (await import("./score-plots.js")).drawScorePlots(summary, truth);
}
