import { availableParallelism } from "node:os";
import { InputError, InterruptedError, NumericalError } from "../errors.js";
import { openCellRunner } from "./cell-runner.js";
import { type Cell, cellsOf } from "./cells.js";
import { type DesignOptions, parseDesign } from "./design.js";
import { finishedIn, openFolder, saveCell } from "./folder.js";
import { type Shard, shardOf } from "./shards.js";

export interface StudyProgress {
  /** Cells of this study, or of this shard, finished before and during this run. */
  done: number;
  total: number;
  secondsLeft: number | null;
}

export interface StudyControl {
  /** Default: all cores. The numbers do not depend on it. */
  threads?: number;
  shard?: Shard;
  signal?: AbortSignal;
  onProgress?: (progress: StudyProgress) => void;
}

/** Runs the cells that `folder` does not hold yet, and saves each as it finishes. */
export async function runStudy(design: DesignOptions, folder: string, control: StudyControl = {}): Promise<void> {
  const { shard, signal, onProgress, threads = availableParallelism() } = control;
  const cells = cellsOf(parseDesign(design)).filter(
    (_, position) => !shard || shardOf(position, shard.count) === shard.index,
  );
  await openFolder(folder);
  const isFinished = await finishedIn(folder);
  // Replicate by replicate: a bad setting shows early, and the pace so far predicts the rest.
  const waiting = cells.filter((cell) => !isFinished(cell)).sort((a, b) => a.replicate - b.replicate);

  const total = cells.length;
  const doneBefore = total - waiting.length;
  const start = performance.now();
  let done = doneBefore;
  function reportProgress(): void {
    const secondsEach = (performance.now() - start) / 1000 / (done - doneBefore);
    onProgress?.({ done, total, secondsLeft: done > doneBefore ? (total - done) * secondsEach : null });
  }

  const lanes = Math.min(threads, waiting.length);
  const runner = openCellRunner(Math.max(1, lanes));
  const queue = waiting.values();
  const failures: unknown[] = [];
  async function work(): Promise<void> {
    for (const cell of queue) {
      if (signal?.aborted || failures.length > 0) return;
      try {
        await saveCell(folder, { cell, shard, result: await runner.run(cell) });
        done++;
        reportProgress();
      } catch (error) {
        failures.push(namingCell(cell, error));
        await runner.close();
      }
    }
  }

  reportProgress();
  signal?.addEventListener("abort", runner.close);
  await Promise.all(Array.from({ length: lanes }, work));
  signal?.removeEventListener("abort", runner.close);
  await runner.close();

  if (signal?.aborted && done < total) {
    throw new InterruptedError(
      `Interrupted with ${done} of ${total} cells saved. The same command goes on from there.`,
    );
  }
  if (failures.length > 0) throw failures[0];
}

function namingCell({ scenario, label, replicate }: Cell, error: unknown): unknown {
  if (error instanceof InputError || error instanceof NumericalError) {
    const size = `${scenario.variables} variables, ${scenario.rows.join(" and ")} rows`;
    error.message = `${label} on ${scenario.structure} (${size}, replicate ${replicate}): ${error.message}`;
  }
  return error;
}
