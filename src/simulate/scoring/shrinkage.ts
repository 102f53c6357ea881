import { allPairs } from "../../linalg/packed.js";
import { mean } from "../../stats/moments.js";
import { isNonzero } from "../truth.js";
import type { MatchedGroup } from "./match.js";

/** What a prior does to the posterior means, before any threshold. Null where the truth has no such pair. */
export interface Shrinkage {
  /** Over strong edges, the mean of estimate / truth − 1. Negative when they are shrunk. */
  precisionBias: number | null;
  partialBias: number | null;
  /** The root mean square of the partial correlations that are truly zero. */
  noise: number | null;
}

/** The least true partial correlation of a strong edge. */
const STRONG = 0.3;

export function shrinkage({ precision, partial, truePrecision, truePartial }: MatchedGroup): Shrinkage {
  const pairs = allPairs(precision.length);
  const strong = pairs.filter(([i, j]) => Math.abs(truePartial[i][j]) >= STRONG);
  const absent = pairs.filter(([i, j]) => !isNonzero(truePartial[i][j]));
  return {
    precisionBias: strong.length ? mean(strong.map(([i, j]) => precision[i][j] / truePrecision[i][j] - 1)) : null,
    partialBias: strong.length ? mean(strong.map(([i, j]) => partial[i][j] / truePartial[i][j] - 1)) : null,
    noise: absent.length ? Math.sqrt(mean(absent.map(([i, j]) => partial[i][j] ** 2))) : null,
  };
}
