import type { Posterior } from "../posterior/posterior.js";
import type { Chain } from "../sampling/types.js";
import { bytesOf } from "./arrays.js";
import { inlineLane, type Lane, type Workers } from "./lane.js";
import { type Progress, ProgressMeter } from "./progress.js";
import { rounds } from "./schedule.js";

/** How a caller follows and steers a run. None of it changes the numbers. */
export interface RunControl<State = Posterior> {
  threads?: number;
  /** Ends the run with the draws so far, marked incomplete. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Gets the run's state every few seconds, or less often if it is slow. It is valid until the promise settles. */
  onCheckpoint?: (state: State) => Promise<void>;
}

const LEAST_SEGMENT_MILLISECONDS = 250;
/** A segment's ends copy the chain at some hundreds of megabytes a second; this keeps that to a few percent. */
const BYTES_A_SEGMENT_MILLISECOND = 25_000;
/** Early, so that a disk too small for the fit is found early. */
const FIRST_CHECKPOINT_MILLISECONDS = 1000;
const LEAST_CHECKPOINT_MILLISECONDS = 3000;
/** The wait between checkpoints, in multiples of the time that the last one took. */
const CHECKPOINT_SPACING = 25;

/**
 * Advances the chains to the end of the run, in place: `posterior.chains` always holds each chain's latest state,
 * and earlier states can be collected. Without `workers`, everything runs on the calling thread.
 */
export async function runChains(posterior: Posterior, control: RunControl = {}, workers?: Workers): Promise<void> {
  const threads = Math.min(control.threads ?? workers?.cores ?? 1, posterior.chains.length);
  const lanes =
    workers && threads > 1
      ? Array.from({ length: threads }, () => workers.openLane(posterior.problem))
      : [inlineLane(posterior.problem)];
  await new Run(posterior, control, lanes).finish();
}

class Run {
  private readonly meter: ProgressMeter;
  /** Positions of the chains that a lane is working on. */
  private readonly busy = new Set<number>();
  private nextCheckpoint = performance.now() + FIRST_CHECKPOINT_MILLISECONDS;
  private closing: Promise<unknown> | undefined;
  private readonly failures: unknown[] = [];

  constructor(
    private readonly posterior: Posterior,
    private readonly control: RunControl,
    private readonly lanes: Lane[],
  ) {
    this.meter = new ProgressMeter(posterior, control.onProgress);
  }

  async finish(): Promise<void> {
    const { signal } = this.control;
    this.posterior.complete = false;
    if (signal?.aborted) return;
    signal?.addEventListener("abort", this.stop);
    try {
      for (const round of rounds(this.posterior)) {
        this.meter.expectedSweeps = round.expectedSweeps;
        await Promise.all(this.lanes.map((lane) => this.work(lane, round.untilSweep).catch(this.fail)));
        if (this.failures.length > 0) throw this.failures[0];
        if (this.closing) return;
      }
      this.posterior.complete = true;
    } finally {
      signal?.removeEventListener("abort", this.stop);
      this.stop();
      await this.closing;
    }
  }

  /** Segments under way are dropped, which costs seconds of work and makes the stop immediate. */
  private readonly stop = (): void => {
    this.closing ??= Promise.all(this.lanes.map((lane) => lane.close()));
  };

  private readonly fail = (error: unknown): void => {
    this.failures.push(error);
    this.stop();
  };

  private async work(lane: Lane, untilSweep: number): Promise<void> {
    const { chains } = this.posterior;
    while (!this.closing) {
      const position = this.furthestBehind(untilSweep);
      if (position === undefined) return;
      this.busy.add(position);
      const segment = { chain: chains[position], untilSweep, milliseconds: segmentMilliseconds(chains[position]) };
      chains[position] = await lane.advance(segment, (sweeps) => this.report(position, sweeps));
      this.busy.delete(position);
      this.report(position, chains[position].sweeps);
      await this.checkpointIfDue();
    }
  }

  /** Taking the chain that lags keeps them level, so that lanes finish together and an interrupt finds them alike. */
  private furthestBehind(untilSweep: number): number | undefined {
    const { chains } = this.posterior;
    return [...chains.keys()]
      .filter((position) => !this.busy.has(position) && chains[position].sweeps < untilSweep)
      .sort((a, b) => chains[a].sweeps - chains[b].sweeps)[0];
  }

  /** A worker's message may call this, where a throwing callback would have no caller to catch it. */
  private report(position: number, sweeps: number): void {
    try {
      if (!this.closing) this.meter.record(position, sweeps);
    } catch (error) {
      this.fail(error);
    }
  }

  private async checkpointIfDue(): Promise<void> {
    const start = performance.now();
    if (!this.control.onCheckpoint || this.closing || start < this.nextCheckpoint) return;
    this.nextCheckpoint = Number.POSITIVE_INFINITY;
    await this.control.onCheckpoint({ ...this.posterior, chains: [...this.posterior.chains] });
    const end = performance.now();
    this.nextCheckpoint = end + Math.max(LEAST_CHECKPOINT_MILLISECONDS, CHECKPOINT_SPACING * (end - start));
  }
}

function segmentMilliseconds(chain: Chain): number {
  return Math.max(LEAST_SEGMENT_MILLISECONDS, bytesOf(chain) / BYTES_A_SEGMENT_MILLISECOND);
}
