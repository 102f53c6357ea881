import { fill, type Vector } from "../../kernels/arena.js";
import { packedIndex } from "../../linalg/packed.js";
import type { ModelContext } from "../model.js";

/** The squared correlation from which two variables belong in one cluster. */
const LEAST_LIKENESS = 0.25;

/** Finds sets of variables that compete to explain the open column. It reads S and A, which the column does not change. */
export class Clusters {
  readonly members: Int32Array;
  private readonly column: Vector;
  private readonly weights: Float64Array;

  constructor(
    private readonly context: ModelContext,
    capacity: number,
  ) {
    this.members = new Int32Array(capacity);
    this.column = context.networks[0].covariance.vector();
    this.weights = new Float64Array(context.networks[0].p);
  }

  /** A variable drawn by its squared correlation with j, and those most correlated with it given j. Returns their number. */
  draw(j: number): number {
    const { networks, random } = this.context;
    const { members, column, weights } = this;
    const { p, present, s, scatter, covariance } = networks[random.integer(networks.length)];
    if (!present[j]) return 0;
    let total = 0;
    for (let i = 0; i < p; i++) {
      weights[i] = i === j || !present[i] ? 0 : (s[i] * s[i]) / scatter[packedIndex(i, i)];
      total += weights[i];
    }
    if (!(total > 0)) return 0;
    const focus = random.choose(weights, total);
    fill(column, 0);
    covariance.addColumn(focus, 1, column);
    for (let i = 0; i < p; i++) weights[i] = i === j ? 0 : column[i] ** 2 / (covariance.diagonal[i] * column[focus]);
    let size = 0;
    for (; size < members.length; size++) {
      let best = 0;
      for (let i = 1; i < p; i++) if (weights[i] > weights[best]) best = i;
      if (weights[best] < LEAST_LIKENESS) break;
      members[size] = best;
      weights[best] = 0;
    }
    return size;
  }
}
