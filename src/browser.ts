// The library in a browser: Web Workers, and no files.
import type { DataInput } from "./data/inputs.js";
import { type FitOptions, fit as fitWith } from "./fit.js";
import type { Result } from "./result.js";
import { type ResumeOptions, resume as resumeWith } from "./resume.js";
import type { Workers } from "./run/lane.js";
import { workersFrom } from "./run/worker-lane.js";
import type { SavedFit } from "./store/saved-fit.js";

export * from "./api.js";
export { readTable } from "./data/read/read-table.js";

interface WorkerOptions {
  /** Where browser-worker.js is served, if not beside this module. */
  workerUrl?: string | URL;
}

/** Estimates each group's network and the differences between them. */
export function fit(data: DataInput, { workerUrl, ...options }: FitOptions & WorkerOptions = {}): Promise<Result> {
  return fitWith(data, options, webWorkers(workerUrl));
}

/** Continues an interrupted fit to the numbers of a run that never stopped, or extends a finished one. */
export function resume(
  saved: SavedFit,
  { workerUrl, ...options }: ResumeOptions & WorkerOptions = {},
): Promise<Result> {
  return resumeWith(saved, options, webWorkers(workerUrl));
}

function webWorkers(url: string | URL = new URL("./browser-worker.js", import.meta.url)): Workers {
  return workersFrom(String(url), navigator.hardwareConcurrency);
}
