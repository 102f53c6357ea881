import { withArena } from "../kernels/arena.js";
import { packedSize } from "../linalg/packed.js";
import { Recorder } from "./recorder.js";
import { Sampler } from "./sampler.js";
import { emptySeries } from "./series.js";
import { SeriesWriter } from "./series-writer.js";
import { emptyTally } from "./tally.js";
import type { Chain, Problem } from "./types.js";

const MOST_DRAWS = 1000;
/** 20,000 sweeps of 200 monitored entries. */
export const MOST_TRACE_BYTES = 2 ** 24;

export function createChain(problem: Problem, index: number): Chain {
  const { groups, variables } = problem.dataset;
  const tally = emptyTally(problem);
  const draws = emptySeries(groups.length * packedSize(variables.length));
  return { index, sweeps: 0, state: {}, tally, draws, trace: emptySeries(tally.traceSums.length) };
}

/** Runs a chain until it has done `until` sweeps or is asked to pause. Its tally is updated in place. */
export function advanceChain(problem: Problem, chain: Chain, until: number, shouldPause?: () => boolean): Chain {
  if (chain.sweeps >= until) return chain;
  const sampler = withArena(() => new Sampler(problem, chain));
  const { clock, state } = sampler;
  if (chain.sweeps > 0) state.load(chain.state);
  const { draws, trace } = historyOf(problem, chain);
  const recorder = new Recorder(problem, sampler.networks, sampler.model, chain.tally, draws, trace);
  do {
    sampler.step();
    if (clock.sweeps > problem.warmup && (clock.sweeps - problem.warmup) % problem.thin === 0) recorder.record();
  } while (clock.sweeps < until && !shouldPause?.());
  return { ...chain, sweeps: clock.sweeps, state: state.save(), draws: draws.finish(), trace: trace.finish() };
}

/** The sweeps after warm-up of the chain that is furthest on. */
export function drawsDone({ problem, chains }: { problem: Problem; chains: Chain[] }): number {
  return Math.max(...chains.map((chain) => chain.sweeps)) - problem.warmup;
}

/** All that a worker needs to go on with the chain. */
export function withoutHistory(chain: Chain): Chain {
  const { draws, trace } = chain;
  return { ...chain, draws: emptySeries(draws.width, draws.stride), trace: emptySeries(trace.width, trace.stride) };
}

/** Joins `earlier`'s history to that of `advanced`, which went on from it without one. */
export function withHistory(problem: Problem, earlier: Chain, advanced: Chain): Chain {
  const { draws, trace } = historyOf(problem, earlier);
  const { count } = advanced.tally;
  return {
    ...advanced,
    draws: draws.addSeries(advanced.draws, count).finish(),
    trace: trace.addSeries(advanced.trace, count).finish(),
  };
}

function historyOf(problem: Problem, { draws, trace, sweeps }: Chain): Record<"draws" | "trace", SeriesWriter> {
  const recorded = Math.max(0, Math.floor((sweeps - problem.warmup) / problem.thin));
  const drawLimits = { rows: MOST_DRAWS, bytes: (problem.drawMemory * 2 ** 20) / problem.chains };
  return {
    draws: new SeriesWriter(draws.width, drawLimits).addSeries(draws, recorded),
    trace: new SeriesWriter(trace.width, { rows: 100_000, bytes: MOST_TRACE_BYTES }).addSeries(trace, recorded),
  };
}
