import { mean, sampleVariance } from "../stats/moments.js";
import { normalQuantile } from "../stats/normal.js";
import { selectQuantile } from "../stats/quantile.js";
import type { Moments } from "./pooled.js";
import type { Estimate } from "./summary.js";
import type { View } from "./view.js";

/** With fewer draws, the ends of a 95% interval would rest on fewer than five of them. */
export const LEAST_DRAWS_FOR_QUANTILES = 200;

/** Pairs whose draws are gathered at once: 4 MB a group at most. */
const BLOCK = 256;

/** Each pair's partial correlation in one group, or its difference between two. */
export interface PairValues extends Moments {
  /** The group, or `from` and `to`. */
  groups: [number] | [number, number];
  /** That the value is not exactly zero, where the model gives zero a probability. */
  nonzero?: Float64Array;
}

/** The mean and the equal-tailed interval of a quantity's draws. */
export function estimateFromDraws(draws: ArrayLike<number>, level: number): Estimate {
  const values = new Float64Array(draws);
  const estimate = mean(values);
  const interval =
    values.length < LEAST_DRAWS_FOR_QUANTILES
      ? normalInterval(estimate, Math.sqrt(sampleVariance(values)), level)
      : quantileInterval(values, level);
  return { estimate, interval };
}

/** For a quantity that cannot be negative, which a normal interval does not know. */
export function sizeFromDraws(draws: ArrayLike<number>, level: number): Estimate {
  const { estimate, interval } = estimateFromDraws(draws, level);
  return { estimate, interval: [Math.max(0, interval[0]), interval[1]] };
}

/** The estimates of some pairs, given as increasing packed indices, in that order. */
export function* pairEstimates(view: View, values: PairValues, pairs: Uint32Array): Generator<[number, Estimate]> {
  const { mean, sd, nonzero, groups } = values;
  const fewDraws = view.draws.count < LEAST_DRAWS_FOR_QUANTILES;
  const bound = groups.length;
  // Most pairs of a sparse posterior are zero in all but the tails of their draws, which then need not be read.
  const isZero = (pair: number) => nonzero !== undefined && nonzero[pair] < (1 - view.level) / 2;
  const drawn = drawnValues(view, groups, fewDraws ? [] : pairs.filter((pair) => !isZero(pair)));
  for (const pair of pairs) {
    let interval: Estimate["interval"] = [0, 0];
    if (!isZero(pair) && fewDraws) {
      const [low, high] = normalInterval(mean[pair], sd[pair], view.level);
      interval = [Math.max(-bound, low), Math.min(bound, high)];
    } else if (!isZero(pair)) {
      interval = quantileInterval(drawn.next().value as Float64Array, view.level);
    }
    yield [pair, { estimate: mean[pair], interval }];
  }
}

/** The same for pairs in any order, which is kept. */
export function estimatesOf(view: View, values: PairValues, pairs: number[]): Estimate[] {
  const estimates = new Map(pairEstimates(view, values, Uint32Array.from(pairs).sort()));
  return pairs.map((pair) => estimates.get(pair) as Estimate);
}

function* drawnValues({ draws }: View, groups: number[], pairs: Uint32Array | number[]): Generator<Float64Array> {
  const values = new Float64Array(draws.count);
  for (let start = 0; start < pairs.length; start += BLOCK) {
    const [first, second] = groups.map((group) => draws.gather(group, pairs.slice(start, start + BLOCK)));
    for (const [i, from] of first.entries()) {
      values.set(second ? second[i] : from);
      if (second) for (let draw = 0; draw < values.length; draw++) values[draw] -= from[draw];
      yield values;
    }
  }
}

function quantileInterval(values: Float64Array, level: number): [number, number] {
  return [selectQuantile(values, (1 - level) / 2), selectQuantile(values, (1 + level) / 2)];
}

function normalInterval(centre: number, sd: number, level: number): [number, number] {
  const margin = normalQuantile((1 + level) / 2) * sd;
  return [centre - margin, centre + margin];
}
