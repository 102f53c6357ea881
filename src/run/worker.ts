// The entry of a worker thread or Web Worker. It keeps the problem, which may be large, and nothing of any chain.
import workerpool from "workerpool";
import type { Problem } from "../sampling/types.js";
import { buffersOf } from "./arrays.js";
import { runSegment, type Segment } from "./segment.js";

let problem: Problem;

workerpool.worker({
  load(given: Problem) {
    problem = given;
  },
  advance(segment: Segment) {
    const chain = runSegment(problem, segment, workerpool.workerEmit);
    return new workerpool.Transfer(chain, [...buffersOf(chain)]);
  },
});
