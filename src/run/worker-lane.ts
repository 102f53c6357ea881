import workerpool, { type Pool } from "workerpool";
import { restoreError } from "../errors.js";
import { withHistory, withoutHistory } from "../sampling/chain.js";
import type { Chain, Problem } from "../sampling/types.js";
import type { Lane, Workers } from "./lane.js";
import type { Segment } from "./segment.js";

const ATTEMPTS = 3;

/** `script` is the built src/run/worker.ts: a path in Node, a URL in a browser. */
export function workersFrom(script: string, cores: number): Workers {
  return { cores, openLane: (problem) => new WorkerLane(script, problem) };
}

/**
 * A pool of one worker, so that the problem is sent once. The worker gets a copy of the chain and hands its answer
 * over without one: what a crash or an abort destroys is never the only copy.
 */
class WorkerLane implements Lane {
  private pool: Pool | undefined;
  private closed = false;

  constructor(
    private readonly script: string,
    private readonly problem: Problem,
  ) {}

  async advance(segment: Segment, onSweeps: (sweeps: number) => void): Promise<Chain> {
    const light = { ...segment, chain: withoutHistory(segment.chain) };
    for (let attempt = 1; !this.closed; attempt++) {
      try {
        return withHistory(this.problem, segment.chain, await this.send(light, onSweeps));
      } catch (error) {
        if (this.closed) break;
        if (!(error instanceof workerpool.TerminateError)) throw restoreError(error as Error);
        await this.dismissWorker();
        if (attempt === ATTEMPTS) {
          const cause = (error as Error).message.replace(/\s+/g, " ").replace(/ signalCode.*/, "");
          throw new Error(`A worker crashed ${ATTEMPTS} times on chain ${segment.chain.index + 1}: ${cause}`);
        }
      }
    }
    return segment.chain;
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.dismissWorker();
  }

  private async send(segment: Segment, on: (sweeps: number) => void): Promise<Chain> {
    let pool = this.pool;
    if (!pool) {
      pool = this.pool = workerpool.pool(this.script, { maxWorkers: 1 });
      await pool.exec("load", [this.problem]);
    }
    if (this.closed) throw new Error("The lane is closed.");
    return await pool.exec("advance", [segment], { on });
  }

  private async dismissWorker(): Promise<void> {
    const pool = this.pool;
    this.pool = undefined;
    await pool?.terminate(true);
  }
}
