import type { Shape } from "./data.js";

export interface Sweeps {
  warmup: number;
  draws: number;
}

/** With fewer draws an effective sample size is mostly noise, and none is given. */
export const LEAST_DRAWS_FOR_ESS = 200;

/** About a second's worth, by a count of the arithmetic, so that every machine does the same work. */
export function sweepsFor({ variables: p, groups, rows, margin }: Shape, long: boolean): Sweeps {
  const latentCells = margin === "continuous" ? 0 : rows * p;
  const work = groups * p * p * (p + 300) + 300 * latentCells;
  const draws = Math.max(4, Math.round(1.5e9 / work)) * (long ? 5 : 1);
  return { warmup: Math.min(500, Math.ceil(draws / 2)), draws };
}
