import { allocateAs, type Placed } from "../kernels/arena.js";
import { SmallGaussian } from "../linalg/small-gaussian.js";
import type { Random } from "../random/random.js";
import type { Network } from "./network.js";

/** Below this variance inflation factor, entries drawn one at a time mix about as well as a block. */
const LEAST_INFLATION = 2.5;

/**
 * Redraws together those entries of the open column that the prior holds more loosely than the data do and whose
 * variables are collinear with others. One at a time they would creep. The choice does not depend on their values.
 */
export class LooseBlock {
  private readonly gaussian: SmallGaussian;
  private readonly members: Placed<Int32Array>;
  private readonly steps: Float64Array;

  constructor(
    private readonly network: Network,
    private readonly random: Random,
  ) {
    // The block costs its size cubed, and the rest of the column p².
    this.gaussian = new SmallGaussian(Math.ceil(8 + 2 * Math.sqrt(network.p)));
    this.members = allocateAs(Int32Array, network.p);
    this.steps = new Float64Array(network.p);
  }

  /** `held` is each entry's prior precision, and c·A the likelihood's. */
  draw(c: number, held: Float64Array): void {
    const { network, members, gaussian, steps } = this;
    const { covariance, beta, u, s } = network;
    const size = this.choose(c, held);
    if (size < 2) return;
    covariance.readBlock(members, size, c, gaussian.precision, gaussian.stride);
    for (let r = 0; r < size; r++) {
      const i = members[r];
      gaussian.precision[r * gaussian.stride + r] += held[i];
      gaussian.linear[r] = -(s[i] + c * u[i] + held[i] * beta[i]);
    }
    gaussian.integrate(size, size);
    gaussian.solve(size, steps, this.random);
    for (let r = 0; r < size; r++) network.move(members[r], beta[members[r]] + steps[r]);
  }

  /** A random subset, if there are more than the block takes. */
  private choose(c: number, held: Float64Array): number {
    const { members, random } = this;
    const { p, n, precision } = this.network;
    const { diagonal } = this.network.covariance;
    const { stride } = this.gaussian;
    // Few rows inflate every variance a little, which no small block can help.
    const least = LEAST_INFLATION * (1 + Math.min(1, p / n));
    let found = 0;
    for (let i = 0, at = 0; i < p; at += ++i + 1) {
      if (diagonal[i] * precision[at] < least || held[i] > c * diagonal[i]) continue;
      members[found < stride ? found : random.integer(found + 1)] = i;
      found++;
    }
    return Math.min(found, stride);
  }
}
