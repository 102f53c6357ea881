import { advanceChain } from "../sampling/chain.js";
import type { Chain, Problem } from "../sampling/types.js";

/** A stretch of one chain. It ends at `untilSweep` or when its time is up; where it ends never changes the numbers. */
export interface Segment {
  chain: Chain;
  untilSweep: number;
  milliseconds: number;
}

const REPORT_EVERY_MILLISECONDS = 250;

/** `onSweeps` hears the chain's sweep count now and then, so that a long segment still shows progress. */
export function runSegment(problem: Problem, segment: Segment, onSweeps: (sweeps: number) => void): Chain {
  const start = performance.now();
  let reported = start;
  let sweeps = segment.chain.sweeps;
  return advanceChain(problem, segment.chain, segment.untilSweep, () => {
    const now = performance.now();
    sweeps++;
    if (now - reported >= REPORT_EVERY_MILLISECONDS) {
      reported = now;
      onSweeps(sweeps);
    }
    return now - start >= segment.milliseconds;
  });
}
