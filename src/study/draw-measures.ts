/** The measures of the paper that need every draw of Ω. They describe the first chain and the first group. */
import { inefficiencyFactor } from "../diagnostics/autocorrelation.js";
import { InputError } from "../errors.js";
import { packedIndex, packedSize } from "../linalg/packed.js";
import type { Posterior } from "../posterior/posterior.js";
import { advanceChain } from "../sampling/chain.js";
import { median } from "../stats/quantile.js";

export interface DrawMeasures {
  /** Figure 1: the posterior medians of ω₁₁, ω₁₂ and ρ₁₂. */
  diagonal: number;
  offDiagonal: number;
  partial: number;
  /** Section 3.5: the median over the entries of Ω. */
  inefficiency: number;
}

const MOST_VALUES = 100e6;

/** Runs the first chain to its end, in place, and gives the draws of each packed entry. A fit itself keeps too few. */
export function followFirstChain({ problem, chains, draws }: Posterior): Float64Array[] {
  const size = packedSize(problem.dataset.variables.length);
  const count = Math.floor((draws ?? 0) / problem.thin);
  const most = Math.floor(MOST_VALUES / size);
  if (draws === null || count < 10 || count > most) {
    throw new InputError(`The outputs elements and inefficiency need a fixed number of draws, from 10 to ${most}.`);
  }
  const entries = Array.from({ length: size }, () => new Float64Array(count));
  const { tally } = chains[0];
  const earlierSums = new Float64Array(size);
  let taken = 0;
  // A draw is what its sweep added to the chain's sums.
  function takeDraw(): boolean {
    if (tally.count === taken) return false;
    for (let at = 0; at < size; at++) {
      entries[at][taken] = tally.precision[at] - earlierSums[at];
      earlierSums[at] = tally.precision[at];
    }
    taken++;
    return false;
  }
  chains[0] = advanceChain(problem, chains[0], problem.warmup + draws, takeDraw);
  takeDraw();
  return entries;
}

export function measureDraws(entries: Float64Array[]): DrawMeasures {
  const [first, between, second] = [packedIndex(0, 0), packedIndex(0, 1), packedIndex(1, 1)].map((at) => entries[at]);
  return {
    diagonal: median(first),
    offDiagonal: median(between),
    partial: median(between.map((omega, draw) => -omega / Math.sqrt(first[draw] * second[draw]))),
    inefficiency: median(entries.flatMap((draws) => inefficiencyFactor(draws) ?? [])),
  };
}
