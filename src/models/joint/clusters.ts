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
    const { column, weights } = this;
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
    let size = 0;
    for (let i = 0; i < p; i++) {
      if (i === j || column[i] ** 2 < LEAST_LIKENESS * covariance.diagonal[i] * column[focus]) continue;
      size = this.insert(i, column[i] ** 2 / covariance.diagonal[i], size);
    }
    return size;
  }

  /** Keeps the members in falling order of likeness, which `weights` holds. Returns their new number. */
  private insert(variable: number, likeness: number, size: number): number {
    const { members, weights } = this;
    let at = size;
    for (; at > 0 && weights[at - 1] < likeness; at--) {
      if (at === members.length) continue;
      members[at] = members[at - 1];
      weights[at] = weights[at - 1];
    }
    if (at === members.length) return size;
    members[at] = variable;
    weights[at] = likeness;
    return Math.min(size + 1, members.length);
  }
}
