// The library in Node: worker threads, and paths where a browser takes bytes.
import type { DataInput } from "./data/inputs.js";
import { type FitOptions, fit as fitWith } from "./fit.js";
import { nodeWorkers } from "./node/workers.js";
import type { Result } from "./result.js";
import { type ResumeOptions, resume as resumeWith } from "./resume.js";
import type { SavedFit } from "./store/saved-fit.js";

export * from "./api.js";
export { type FigureFile, type FigureOptions, listFigures } from "./node/figures.js";
export { loadFit, saveFit } from "./node/fit-files.js";
export { readTable } from "./node/table-files.js";
export { scorePlots } from "./simulate/plots/index.js";
export * from "./study/index.js";

/** Estimates each group's network and the differences between them. */
export function fit(data: DataInput, options?: FitOptions): Promise<Result> {
  return fitWith(data, options, nodeWorkers);
}

/** Continues an interrupted fit to the numbers of a run that never stopped, or extends a finished one. */
export function resume(saved: SavedFit, options?: ResumeOptions): Promise<Result> {
  return resumeWith(saved, options, nodeWorkers);
}
