import { assessConvergence } from "../diagnostics/convergence.js";
import { InterruptedError } from "../errors.js";
import { startFit } from "../fit.js";
import { pickOptions } from "../parse-options.js";
import { summaryOptions } from "../posterior/options.js";
import { summarise } from "../posterior/summarise.js";
import { runChains } from "../run/run.js";
import { withoutHistory } from "../sampling/chain.js";
import { simulate } from "../simulate/simulate.js";
import type { Cell } from "./cells.js";
import { type DrawMeasures, followFirstChain, measureDraws } from "./draw-measures.js";
import { type Measures, measure } from "./measures.js";

export interface CellResult extends Measures {
  draws?: DrawMeasures;
  /** A chain, warm-up included. */
  sweeps: number;
  /** Null when the number of draws was fixed. */
  converged: boolean | null;
  /** The only figures that differ between two runs of a cell. */
  seconds: { sampling: Seconds; whole: Seconds };
}

interface Seconds {
  cpu: number;
  wall: number;
}

/** Megabytes. Scores come from the tallies, so a cell keeps next to no draws. */
const DRAW_MEMORY = 0.001;

/** Simulates, fits and scores on the calling thread. */
export async function runCell({ scenario, seed, fit, readsDraws }: Cell, signal?: AbortSignal): Promise<CellResult> {
  const whole = stopwatch();
  const { data, truth } = simulate({ ...scenario, seed });
  const { posterior } = startFit(data, { ...fit, seed, drawMemory: DRAW_MEMORY });

  const stopSampling = stopwatch();
  const entries = readsDraws ? followFirstChain(posterior) : undefined;
  await runChains(posterior, { signal });
  const sampling = stopSampling();
  if (!posterior.complete) throw new InterruptedError("The cell was interrupted.");

  // Without the trace there are no rank diagnostics, which at small p would cost more than the sampling.
  const tallies = { ...posterior, chains: posterior.chains.map(withoutHistory) };
  return {
    ...measure(summarise(tallies, pickOptions(summaryOptions, fit)), truth, scenario),
    draws: entries && measureDraws(entries),
    sweeps: posterior.chains[0].sweeps,
    converged: fit.draws ? null : assessConvergence(posterior.problem, posterior.chains).converged,
    seconds: { sampling, whole: whole() },
  };
}

function stopwatch(): () => Seconds {
  const cpuAtStart = process.cpuUsage();
  const start = performance.now();
  return () => {
    const { user, system } = process.cpuUsage(cpuAtStart);
    return { cpu: (user + system) / 1e6, wall: (performance.now() - start) / 1000 };
  };
}
