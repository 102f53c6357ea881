// What `fit` and `resume` share: the progress bar, Ctrl-C and checkpoints.
import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import type { Command } from "commander";
import { InputError } from "../errors.js";
import { type Control, resultOfRun, sampleFit } from "../fit.js";
import { statIfAny } from "../node/files.js";
import { manifestAt, saveFit } from "../node/fit-files.js";
import { removePartialWrites, writeAtomically } from "../node/outputs.js";
import { nodeWorkers } from "../node/workers.js";
import { recordedSweeps } from "../posterior/pooled.js";
import { shellQuote } from "../shell.js";
import type { SavedFit } from "../store/saved-fit.js";
import { interruptSignal } from "./interrupt.js";
import { note } from "./output.js";
import { progressBar } from "./progress.js";
import { deliver } from "./results.js";

interface Setting {
  out?: Checkpoints;
  /** The notes that the user has already seen. */
  told?: string[];
}

/** Samples `fit` to its end or to Ctrl-C, keeps it in `out` on the way and at the end, and hands over its result. */
export async function runToEnd(fit: SavedFit, command: Command, { out, told }: Setting): Promise<void> {
  const bar = progressBar();
  const control: Control = {
    threads: command.opts().threads,
    signal: interruptSignal(),
    onProgress: (progress) => bar.update({ ...progress, label: `${progress.phase}, sweep ${progress.sweeps}` }),
    onCheckpoint: out && ((state) => out.save(state)),
  };
  const handOver = (): Promise<void> => deliver(resultOfRun(fit), command, told);
  try {
    await sampleFit(fit, control, nodeWorkers)
      .finally(bar.stop)
      .then(() => out?.finish(fit))
      .catch(async (error) => {
        // Draws that cannot be saved, as on a full disk, are still printed.
        if (error instanceof InputError && recordedSweeps(fit.posterior.chains) > 0) await handOver();
        throw error;
      });
    await handOver();
  } finally {
    out?.tellWhatIsKept();
  }
}

/** The file that a run keeps itself in. A finished fit that was there is not given up for an unfinished one. */
export class Checkpoints {
  private saved: "nothing" | "checkpoint" | "finished" = "nothing";
  private previous: string | undefined;

  /** With `continued`, the file holds an earlier state of the same run. */
  constructor(
    private readonly path: string,
    private readonly continued = false,
  ) {}

  async save(fit: SavedFit): Promise<void> {
    if (this.saved === "nothing" && !this.continued && !fit.posterior.complete) await this.keepPrevious();
    await saveFit(this.path, fit);
    this.saved = fit.posterior.complete ? "finished" : "checkpoint";
  }

  async finish(fit: SavedFit): Promise<void> {
    await this.save(fit);
    if (!fit.posterior.complete) return;
    if (this.previous) await rm(this.previous, { force: true });
    this.previous = undefined;
    await removePartialWrites(this.path);
  }

  tellWhatIsKept(): void {
    if (this.saved === "finished") note(`Saved the fit to ${this.path}.`);
    if (this.saved === "checkpoint")
      note(`The run is saved. Continue it with: diffnet resume ${shellQuote(this.path)}`);
    if (this.previous) note(`The finished fit that ${this.path} held before is kept as ${this.previous}.`);
  }

  private async keepPrevious(): Promise<void> {
    if (!(await statIfAny(this.path))?.isFile() || !(await manifestAt(this.path))?.complete) return;
    let previous = `${this.path}.previous`;
    for (let copy = 2; await statIfAny(previous); copy++) previous = `${this.path}.previous${copy}`;
    await writeAtomically(previous, createReadStream(this.path));
    this.previous = previous;
  }
}
