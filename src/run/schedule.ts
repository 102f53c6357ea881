import { assessConvergence, nextCheck, sweepCap } from "../diagnostics/convergence.js";
import type { Posterior } from "../posterior/posterior.js";

/** Every chain goes to `untilSweep`; `expectedSweeps` is only for the progress figure. */
interface Round {
  untilSweep: number;
  expectedSweeps: number;
}

/**
 * The rounds of a run, decided by sweep counts alone. It reads `posterior.chains` afresh after each round.
 * A resumed run rejoins the same grid of checks, so it stops where an unbroken run would.
 */
export function* rounds(posterior: Posterior): Generator<Round> {
  const { problem, draws } = posterior;
  if (draws !== null) {
    yield { untilSweep: problem.warmup + draws, expectedSweeps: problem.warmup + draws };
    return;
  }

  const cap = sweepCap(problem);
  const furthest = Math.max(...posterior.chains.map((chain) => chain.sweeps));
  const checkAtOrAfter = (sweeps: number): number => {
    let check = nextCheck(problem, 0);
    while (check < Math.min(sweeps, cap)) check = nextCheck(problem, check);
    return Math.max(furthest, Math.min(check, cap));
  };

  let untilSweep = checkAtOrAfter(furthest);
  let expectedSweeps = untilSweep;
  while (true) {
    yield { untilSweep, expectedSweeps };
    if (untilSweep >= cap) return;
    const { converged, sweepsNeeded } = assessConvergence(problem, posterior.chains);
    if (converged) return;
    untilSweep = checkAtOrAfter(untilSweep + 1);
    expectedSweeps = Math.max(untilSweep, checkAtOrAfter(sweepsNeeded));
  }
}
