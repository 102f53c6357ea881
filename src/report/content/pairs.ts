import { packedIndex, packedPair } from "../../linalg/packed.js";
import { type PairValues, pairEstimates } from "../../posterior/intervals.js";
import type { Network } from "../../posterior/network.js";
import type { Estimate } from "../../posterior/summary.js";
import type { View } from "../../posterior/view.js";
import { rounded, roundedEstimate } from "./rounding.js";
import type { PairPosterior } from "./types.js";

const BINS = 36;
/** Pairs whose draws are gathered at once. */
const BLOCK = 128;

/** Some pairs, by their packed indices in the whole fit, increasing. */
export class ChosenPairs {
  readonly indices: Uint32Array;

  /** `shown` are packed indices among the view's variables. */
  constructor(
    private readonly view: View,
    readonly shown: Uint32Array,
  ) {
    this.indices = shown.map((index) => {
      const [first, second] = packedPair(index);
      return packedIndex(view.variables[first], view.variables[second]);
    });
  }

  /** In the order of `indices`; null where one of the groups cannot estimate the pair. */
  estimates(values: PairValues): (Estimate | null)[] {
    const { groups } = this.view.problem.dataset;
    const estimable = this.indices.filter((index) =>
      values.groups.every((group) => packedPair(index).every((variable) => groups[group].present[variable])),
    );
    const found = new Map(pairEstimates(this.view, values, estimable));
    return Array.from(this.indices, (index) => {
      const estimate = found.get(index);
      return estimate ? roundedEstimate(estimate) : null;
    });
  }
}

/** Wide enough for zero, every draw and every interval, in steps of 0.05. */
function commonRange(draws: Float32Array[], estimates: (Estimate | null)[]): [number, number] {
  let [low, high] = [-0.01, 0.01];
  estimates.forEach((estimate, group) => {
    if (!estimate) return;
    [low, high] = [Math.min(low, estimate.interval[0]), Math.max(high, estimate.interval[1])];
    for (let draw = 0; draw < draws[group].length; draw++) {
      low = Math.min(low, draws[group][draw]);
      high = Math.max(high, draws[group][draw]);
    }
  });
  return [Math.floor(20 * low) / 20, Math.ceil(20 * high) / 20];
}

function histogram(draws: Float32Array, [low, high]: [number, number]): { bins: number[]; zero: number } {
  const counts = new Uint32Array(BINS);
  let zeros = 0;
  for (let draw = 0; draw < draws.length; draw++) {
    if (draws[draw] === 0) zeros++;
    else counts[Math.min(BINS - 1, Math.floor((BINS * (draws[draw] - low)) / (high - low)))]++;
  }
  const share = (count: number) => rounded(count / Math.max(1, draws.length));
  return { bins: Array.from(counts, share), zero: share(zeros) };
}

/** `differences` holds the chosen pairs' estimates for each comparison. */
export function pairPosteriors(
  view: View,
  chosen: ChosenPairs,
  networks: Network[],
  differences: (Estimate | null)[][],
): Record<number, PairPosterior> {
  const byGroup = networks.map((network) => chosen.estimates(network));
  const posteriors: Record<number, PairPosterior> = {};
  for (let start = 0; start < chosen.indices.length; start += BLOCK) {
    const block = chosen.indices.subarray(start, start + BLOCK);
    const gathered = view.groups.map((group) => view.draws.gather(group, block));
    for (let at = start; at < start + block.length; at++) {
      const draws = gathered.map((pairs) => pairs[at - start]);
      const estimates = byGroup.map((pairs) => pairs[at]);
      const range = commonRange(draws, estimates);
      posteriors[chosen.shown[at]] = {
        range,
        groups: estimates.map((estimate, group) => estimate && { ...estimate, ...histogram(draws[group], range) }),
        differences: differences.map((pairs) => pairs[at]),
      };
    }
  }
  return posteriors;
}
