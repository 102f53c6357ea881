// The first stages of a fit, each timed, for one chain on the calling thread.
import { type StartOptions, startFit } from "../src/fit.js";
import { readTable } from "../src/node/table-files.js";
import { advanceChain } from "../src/sampling/chain.js";
import type { SavedFit } from "../src/store/saved-fit.js";
import { timed } from "./in-case.js";
import type { Sweeps } from "./sweeps.js";

export interface ChainJob {
  file: string;
  options: StartOptions & Sweeps;
}

/** CPU seconds. `sample` is of the sweeps after warm-up, recording included. */
export type ChainSeconds = Record<"read" | "prepare" | "sample", number>;

export async function runOneChain({ file, options }: ChainJob): Promise<{ fit: SavedFit; seconds: ChainSeconds }> {
  const [table, read] = await timed(() => readTable(file));
  const [fit, prepare] = await timed(() => startFit(table, { group: "group", chains: 1, ...options }));
  const { problem, chains } = fit.posterior;
  const warm = advanceChain(problem, chains[0], options.warmup);
  const [chain, sample] = await timed(() => advanceChain(problem, warm, options.warmup + options.draws));
  const posterior = { ...fit.posterior, chains: [chain], complete: true };
  return { fit: { ...fit, posterior }, seconds: { read, prepare, sample } };
}
