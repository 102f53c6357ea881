import { fileURLToPath } from "node:url";
import workerpool from "workerpool";
import { restoreError } from "../errors.js";
import type { Cell } from "./cells.js";
import { type CellResult, runCell } from "./run-cell.js";

interface CellRunner {
  run(cell: Cell): Promise<CellResult>;
  /** Abandons the cells under way. */
  close(): Promise<void>;
}

/** Runs up to `threads` cells at a time. */
export function openCellRunner(threads: number): CellRunner {
  if (threads === 1) {
    const closing = new AbortController();
    return { run: (cell) => runCell(cell, closing.signal), close: async () => closing.abort() };
  }
  // Processes, since Node 20 measures CPU time only for a whole process.
  const script = fileURLToPath(new URL("./study-worker.js", import.meta.url));
  const pool = workerpool.pool(script, { maxWorkers: threads, workerType: "process" });
  let terminated: Promise<unknown> | undefined;
  return {
    async run(cell) {
      try {
        return await pool.exec("runCell", [cell]);
      } catch (error) {
        throw restoreError(error as Error);
      }
    },
    async close() {
      // A second call of terminate would leave the first unsettled for ever.
      terminated ??= Promise.resolve(pool.terminate(true));
      await terminated;
    },
  };
}
