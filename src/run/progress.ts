import type { Posterior } from "../posterior/posterior.js";
import { mean } from "../stats/moments.js";

export interface Progress {
  phase: "warm-up" | "sampling";
  /** Of the whole run, from 0 to 1. Without a fixed number of draws the end is an estimate, which may move away. */
  fraction: number;
  /** Sweeps done, warm-up included: the mean over the chains. */
  sweeps: number;
  /** Null until there is a pace to go by. */
  secondsLeft: number | null;
}

/** Folds the chains' sweep counts into one figure for the run. */
export class ProgressMeter {
  /** The sweep count at which the run is expected to end. */
  expectedSweeps = 1;
  private readonly sweeps: number[];
  private readonly warmup: number;
  private readonly sweepsAtStart: number;
  private readonly start = performance.now();

  constructor(
    posterior: Posterior,
    private readonly onProgress?: (progress: Progress) => void,
  ) {
    this.sweeps = posterior.chains.map((chain) => chain.sweeps);
    this.warmup = posterior.problem.warmup;
    this.sweepsAtStart = mean(this.sweeps);
  }

  record(position: number, chainSweeps: number): void {
    this.sweeps[position] = chainSweeps;
    const sweeps = mean(this.sweeps);
    const seconds = (performance.now() - this.start) / 1000;
    const gained = sweeps - this.sweepsAtStart;
    this.onProgress?.({
      phase: sweeps < this.warmup ? "warm-up" : "sampling",
      fraction: Math.min(1, sweeps / this.expectedSweeps),
      sweeps: Math.floor(sweeps),
      secondsLeft: gained > 0 ? (Math.max(0, this.expectedSweeps - sweeps) * seconds) / gained : null,
    });
  }
}
