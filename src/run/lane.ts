import type { Chain, Problem } from "../sampling/types.js";
import { runSegment, type Segment } from "./segment.js";

/** One thread's worth of sampling: it runs one segment at a time. */
export interface Lane {
  /** Resolves to the whole chain, history included; or to the chain as it was given, if the lane is closed first. */
  advance(segment: Segment, onSweeps: (sweeps: number) => void): Promise<Chain>;
  close(): Promise<void>;
}

/** How a platform runs lanes side by side. */
export interface Workers {
  cores: number;
  openLane(problem: Problem): Lane;
}

/** Samples on the calling thread, and lets its event loop turn between segments so that an abort is heard. */
export function inlineLane(problem: Problem): Lane {
  let closed = false;
  return {
    async advance(segment, onSweeps) {
      await new Promise((resolve) => setTimeout(resolve));
      return closed ? segment.chain : runSegment(problem, segment, onSweeps);
    },
    async close() {
      closed = true;
    },
  };
}
