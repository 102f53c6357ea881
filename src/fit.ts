import type * as z from "zod";
import type { DataInput } from "./data/inputs.js";
import { resolveKnownEdges } from "./data/known-edges.js";
import { dataOptions } from "./data/options.js";
import { prepareData } from "./data/prepare.js";
import { InputError, InterruptedError } from "./errors.js";
import { fitOptions } from "./options.js";
import { parseOptions, pickOptions } from "./parse-options.js";
import { summaryOptions } from "./posterior/options.js";
import { recordedSweeps } from "./posterior/pooled.js";
import { type Result, summariseFit, withSummaryOptions } from "./result.js";
import type { Workers } from "./run/lane.js";
import { type RunControl, runChains } from "./run/run.js";
import { createChain } from "./sampling/chain.js";
import { samplingOptions } from "./sampling/options.js";
import { createProblem } from "./sampling/problem.js";
import type { SavedFit } from "./store/saved-fit.js";

export type Control = RunControl<SavedFit>;

export type StartOptions = z.input<typeof fitOptions> & {
  /** Prior knowledge: a table or rows of two variables and the probability of their edge. */
  knownEdges?: Parameters<typeof resolveKnownEdges>[0];
};
export type FitOptions = StartOptions & Control;

/** Without `workers`, which each platform's entry point supplies, it runs on the calling thread. */
export async function fit(data: DataInput, options: FitOptions = {}, workers?: Workers): Promise<Result> {
  const { signal, onProgress, onCheckpoint, ...startOptions } = options;
  const started = startFit(data, startOptions);
  await sampleFit(started, { threads: options.threads, signal, onProgress, onCheckpoint }, workers);
  return resultOfRun(started);
}

/** Everything before the first sweep: checks the options and the data, and gives a fit of no draws. */
export function startFit(data: DataInput, { knownEdges, ...given }: StartOptions = {}): SavedFit {
  const settings = parseOptions(fitOptions, given);
  const dataset = prepareData(data, pickOptions(dataOptions, given));
  const known = knownEdges ? resolveKnownEdges(knownEdges, dataset.variables) : [];
  const problem = createProblem(dataset, known, pickOptions(samplingOptions, given));
  if (settings.draws !== undefined && settings.draws < problem.thin) {
    throw new InputError(`--draws ${settings.draws} records nothing at --thin ${problem.thin}. Ask for more draws.`);
  }

  const chains = chainIndices(problem.chains, settings).map((index) => createChain(problem, index));
  const { threads: _threads, onlyChain: _onlyChain, ...options } = pickOptions(fitOptions, given);
  const posterior = { problem, chains, draws: settings.draws ?? null, complete: false };
  return withSummaryOptions({ posterior, provenance: { options, sources: [] } }, pickOptions(summaryOptions, given));
}

/** Samples a fit from wherever it stands to its end, or to an abort, in place. */
export async function sampleFit(fit: SavedFit, control: Control = {}, workers?: Workers): Promise<void> {
  const { onCheckpoint } = control;
  await runChains(
    fit.posterior,
    { ...control, onCheckpoint: onCheckpoint && ((posterior) => onCheckpoint({ ...fit, posterior })) },
    workers,
  );
}

export function resultOfRun(fit: SavedFit): Result {
  const { chains, complete } = fit.posterior;
  if (!complete && recordedSweeps(chains) === 0) {
    throw new InterruptedError("Interrupted during warm-up, before the first draw.");
  }
  return summariseFit(fit);
}

function chainIndices(chains: number, { onlyChain, draws }: z.output<typeof fitOptions>): number[] {
  if (onlyChain === undefined) return Array.from({ length: chains }, (_, index) => index);
  if (onlyChain > chains) {
    throw new InputError(`There is no chain ${onlyChain} in a run of ${chains} chains. Raise --chains.`);
  }
  if (draws === undefined) {
    throw new InputError("--only-chain needs --draws: one chain cannot tell when all of them have converged.");
  }
  return [onlyChain - 1];
}
