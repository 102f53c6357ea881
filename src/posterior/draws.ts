/** The kept draws by name, so that any function of the networks can be given an interval. */
import { InputError } from "../errors.js";
import { packedIndex, packedSize } from "../linalg/packed.js";
import { seriesRow } from "../sampling/series.js";
import { estimateFromDraws } from "./intervals.js";
import { groupFinder, variableFinder } from "./names.js";
import type { Estimate, Matrix } from "./summary.js";
import { type Fitted, toMatrix, viewOf } from "./view.js";

/** One draw of every group's network. */
export interface Draw {
  /** From 1. */
  chain: number;
  /** The partial correlation of two variables in a group. */
  partial(group: string, first: string, second: string): number;
  /** Whole matrices, in the order of the result's variables; null for a variable that the group lacks. */
  partialMatrix(group: string): Matrix;
  precisionMatrix(group: string): Matrix;
}

export interface DrawnEstimate extends Estimate {
  /** The share of draws above zero: for a function that returns true or false, the probability that it is true. */
  probabilityPositive: number;
  draws: Float64Array;
}

/** Every kept draw, one chain after the other. */
export function* networkDraws(result: Fitted): Generator<Draw> {
  const view = viewOf(result);
  const { variables, groups } = view.problem.dataset;
  const size = packedSize(variables.length);
  const findVariable = variableFinder(view.problem.dataset);
  const findGroup = groupFinder(view.problem.dataset);
  for (const chain of view.chains) {
    for (let r = 0; r < chain.draws.count; r++) {
      const row = seriesRow(chain.draws, r);
      const packed = (group: number) => row.subarray(group * size, (group + 1) * size);
      yield {
        chain: chain.index + 1,
        partial(name, first, second) {
          const group = findGroup(name);
          const [i, j] = [findVariable(first), findVariable(second)];
          const absent = [i, j].find((variable) => !groups[group].present[variable]);
          if (absent !== undefined) throw new InputError(`Group "${name}" cannot estimate "${variables[absent]}".`);
          return i === j ? 1 : row[group * size + packedIndex(i, j)];
        },
        partialMatrix: (name) => toMatrix(view, [findGroup(name)], packed(findGroup(name)), 1),
        precisionMatrix: (name) =>
          toMatrix(view, [findGroup(name)], precisionOf(packed(findGroup(name)), variables.length)),
      };
    }
  }
}

/** ω_ij = −ρ_ij √(ω_ii ω_jj), from a draw's packed matrix. */
function precisionOf(draw: Float32Array, p: number): Float64Array {
  const precision = new Float64Array(draw);
  for (let i = 1; i < p; i++) {
    for (let j = 0; j < i; j++) {
      const scale = Math.sqrt(draw[packedIndex(i, i)] * draw[packedIndex(j, j)]);
      precision[packedIndex(i, j)] = 0 - draw[packedIndex(i, j)] * scale;
    }
  }
  return precision;
}

/** The posterior mean and credible interval of any function of the networks. */
export function estimate(result: Fitted, statistic: (draw: Draw) => number | boolean): DrawnEstimate {
  const values: number[] = [];
  for (const draw of networkDraws(result)) {
    const value = statistic(draw);
    if (typeof value !== "boolean" && !Number.isFinite(value)) {
      throw new InputError(`The function gave ${value} for draw ${values.length + 1}. It must give a finite number.`);
    }
    values.push(Number(value));
  }
  if (values.length < 2) throw new InputError("This fit kept too few draws. Fit again with a larger --draw-memory.");
  return {
    ...estimateFromDraws(values, result.settings.level),
    probabilityPositive: values.filter((value) => value > 0).length / values.length,
    draws: Float64Array.from(values),
  };
}
