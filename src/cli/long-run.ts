// What `fit` and `resume` share: the progress bar, Ctrl-C and checkpoints.
import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import { sampleFit } from "../fit.js";
import { removePartialWrites, statIfAny, writeAtomically } from "../node/files.js";
import { manifestAt, saveFit } from "../node/fit-files.js";
import { nodeWorkers } from "../node/workers.js";
import { shellQuote } from "../store/command-line.js";
import type { SavedFit } from "../store/saved-fit.js";
import { interruptSignal } from "./interrupt.js";
import { note } from "./output.js";
import { progressBar } from "./progress.js";

/** Samples `fit` to its end or to Ctrl-C, and keeps it in `out` on the way and at the end. */
export async function sampleAndSave(fit: SavedFit, threads?: number, out?: Checkpoints): Promise<void> {
  const bar = progressBar();
  try {
    await sampleFit(
      fit,
      {
        threads,
        signal: interruptSignal(),
        onProgress: (progress) => bar.update({ ...progress, label: `${progress.phase}, sweep ${progress.sweeps}` }),
        onCheckpoint: out && ((state) => out.save(state)),
      },
      nodeWorkers,
    );
    bar.stop();
    await out?.finish(fit);
  } catch (error) {
    bar.stop();
    out?.tellWhatIsKept();
    throw error;
  }
}

/** The file that a run keeps itself in. A finished fit that was there is not given up for an unfinished one. */
export class Checkpoints {
  private saved = false;
  private previous: string | undefined;

  /** With `continued`, the file holds an earlier state of the same run. */
  constructor(
    private readonly path: string,
    private readonly continued = false,
  ) {}

  async save(fit: SavedFit): Promise<void> {
    if (!this.saved && !this.continued && !fit.posterior.complete) await this.keepPrevious();
    await saveFit(this.path, fit);
    this.saved = true;
  }

  async finish(fit: SavedFit): Promise<void> {
    await this.save(fit);
    if (!fit.posterior.complete) return this.tellWhatIsKept();
    if (this.previous) await rm(this.previous, { force: true });
    await removePartialWrites(this.path);
    note(`Saved the fit to ${this.path}.`);
  }

  tellWhatIsKept(): void {
    if (this.saved) note(`The run so far is saved. Continue it with: diffnet resume ${shellQuote(this.path)}`);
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
