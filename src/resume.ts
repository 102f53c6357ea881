import { assessConvergence } from "./diagnostics/convergence.js";
import { InputError } from "./errors.js";
import { type Control, resultOfRun, sampleFit } from "./fit.js";
import { parseOptions } from "./parse-options.js";
import type { Result } from "./result.js";
import type { Workers } from "./run/lane.js";
import { runOptions } from "./run/options.js";
import { drawsDone } from "./sampling/chain.js";
import type { SavedFit } from "./store/saved-fit.js";

export const resumeOptions = runOptions.pick({ threads: true }).extend({
  draws: runOptions.shape.draws.meta({
    description: "sweeps a chain after warm-up, in all (default: as first asked; for a finished fit, until converged)",
    value: "N",
  }),
});

export type ResumeOptions = Control & { draws?: number };

/** Continues a fit to the numbers of a run that never stopped, or extends a finished one. `fit` is left as it is. */
export async function resume(fit: SavedFit, options: ResumeOptions = {}, workers?: Workers): Promise<Result> {
  const { signal, onProgress, onCheckpoint, ...given } = options;
  const { draws, threads } = parseOptions(resumeOptions, given);
  const resumed = withNewEnd(fit, draws);
  resumed.posterior.chains = structuredClone(resumed.posterior.chains);
  await sampleFit(resumed, { threads, signal, onProgress, onCheckpoint }, workers);
  return resultOfRun(resumed);
}

/** The fit with the end that resuming gives it. It shares the chains of `fit`. */
export function withNewEnd({ posterior, provenance }: SavedFit, draws?: number): SavedFit {
  const { problem, chains, complete } = posterior;
  const done = drawsDone(posterior);
  if (draws !== undefined && draws < done) {
    throw new InputError(`The fit already has ${done} draws a chain. --draws counts them all: give at least ${done}.`);
  }
  if (draws !== undefined) {
    return {
      posterior: { ...posterior, draws },
      provenance: { ...provenance, options: { ...provenance.options, draws } },
    };
  }
  const isShard = chains.length < problem.chains;
  const goesOn = complete && !isShard && !assessConvergence(problem, chains).converged;
  return { posterior: { ...posterior, draws: goesOn ? null : posterior.draws }, provenance };
}
