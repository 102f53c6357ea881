import { packedIndex } from "../../linalg/packed.js";
import { SmallGaussian } from "../../linalg/small-gaussian.js";
import type { ModelContext } from "../model.js";
import { ClusterLikelihood } from "./cluster-likelihood.js";
import { CANDIDATE, type ConfigurationDraw } from "./configuration-draw.js";
import type { Configurations } from "./configurations.js";
import type { CoupledBlocks } from "./coupled-blocks.js";
import type { Hyperparameters } from "./hyperparameters.js";
import { acceptsOrWarming } from "./warming.js";

/**
 * Where several variables say much the same about variable j, none of their pairs with it can change alone. This move
 * redraws each such pair's configuration with the values of the others integrated out, and then all their values.
 */
export class ClusterMove {
  private readonly groups: number;
  private readonly likelihoods: ClusterLikelihood[];
  /** By member and group. */
  private readonly labels: Uint8Array;
  private readonly variances: Float64Array;
  /** By group and member. */
  private values: Float64Array[];
  private proposed: Float64Array[];
  /** One coordinate for each nonzero block of each member: its member, and its groups as bits. */
  private readonly gaussian: SmallGaussian;
  private readonly memberOf: Int32Array;
  private readonly maskOf: Int32Array;
  private readonly drawn: Float64Array;
  private remainder = 0;
  private readonly count: (accepted: boolean) => boolean;

  constructor(
    private readonly context: ModelContext,
    private readonly configurations: Configurations,
    private readonly hyperparameters: Hyperparameters,
    private readonly configurationDraw: ConfigurationDraw<CoupledBlocks>,
    capacity: number,
  ) {
    const { networks } = context;
    const coordinates = capacity * networks.length;
    this.groups = networks.length;
    this.likelihoods = networks.map((network) => new ClusterLikelihood(network, capacity));
    this.labels = new Uint8Array(coordinates);
    this.variances = new Float64Array(capacity);
    this.values = networks.map(() => new Float64Array(capacity));
    this.proposed = networks.map(() => new Float64Array(capacity));
    this.gaussian = new SmallGaussian(coordinates);
    this.memberOf = new Int32Array(coordinates);
    this.maskOf = new Int32Array(coordinates);
    this.drawn = new Float64Array(coordinates);
    this.count = context.counter("cluster");
  }

  /** The members must be chosen without regard to column j of T. */
  update(j: number, members: Int32Array, size: number): void {
    const { configurations, likelihoods, groups } = this;
    this.remainder = 0;
    for (let k = 0; k < groups; k++) {
      likelihoods[k].set(j, members, size);
      likelihoods[k].read(this.values[k]);
      this.remainder += likelihoods[k].remainder(this.values[k]);
    }
    for (let r = 0; r < size; r++) this.adopt(r, configurations.slots[packedIndex(members[r], j)]);
    for (let r = 0; r < size; r++) this.updateMember(r, packedIndex(members[r], j), size);
    this.proposeValues(size);
    for (let k = 0; k < groups; k++) likelihoods[k].write(members, this.values[k]);
  }

  private updateMember(member: number, pair: number, size: number): void {
    const { configurations, configurationDraw, gaussian, groups } = this;
    const others = this.listCoordinates(size, member);
    for (let k = 0; k < groups; k++) {
      this.memberOf[others + k] = member;
      this.maskOf[others + k] = 1 << k;
    }
    this.fillGaussian(others, others + groups);
    gaussian.integrate(others, others + groups);
    configurationDraw.blocks.set(gaussian, others, this.hyperparameters.differingVariance);

    const current = configurations.slots[pair];
    configurations.lift(pair);
    let slot = configurationDraw.draw(pair, 1);
    if (slot !== current) {
      this.adopt(member, slot);
      if (!this.proposeValues(size)) {
        slot = current;
        this.adopt(member, current);
      } else if (slot === CANDIDATE) slot = configurations.slotOf(configurationDraw.candidate);
    }
    configurations.place(pair, slot);
  }

  private adopt(member: number, slot: number): void {
    const { groups, configurations, configurationDraw } = this;
    this.variances[member] = this.hyperparameters.variance(slot);
    for (let k = 0; k < groups; k++) {
      this.labels[member * groups + k] =
        slot === CANDIDATE ? configurationDraw.candidate[k] : configurations.labels[slot * groups + k];
    }
  }

  /** Of all members but `except`; returns their number. */
  private listCoordinates(size: number, except: number): number {
    const { groups, labels, memberOf, maskOf } = this;
    let count = 0;
    for (let member = 0; member < size; member++) {
      if (member === except) continue;
      const first = count;
      for (let k = 0; k < groups; k++) {
        const label = labels[member * groups + k];
        for (; count < first + label; count++) {
          memberOf[count] = member;
          maskOf[count] = 0;
        }
        if (label > 0) maskOf[first + label - 1] |= 1 << k;
      }
    }
    return count;
  }

  /** The first `withPrior` coordinates get their prior as well as the likelihood. */
  private fillGaussian(withPrior: number, count: number): void {
    const { memberOf, maskOf } = this;
    const { precision, linear, stride } = this.gaussian;
    const capacity = this.variances.length;
    for (let r = 0; r < count; r++) {
      linear[r] = 0;
      for (let c = 0; c < r; c++) precision[r * stride + c] = 0;
      precision[r * stride + r] = r < withPrior ? 1 / this.variances[memberOf[r]] : 0;
      for (let rest = maskOf[r]; rest !== 0; rest &= rest - 1) {
        const bit = rest & -rest;
        const group = this.likelihoods[31 - Math.clz32(bit)];
        const row = memberOf[r] * capacity;
        linear[r] += group.linear[memberOf[r]];
        for (let c = 0; c <= r; c++)
          if (maskOf[c] & bit) precision[r * stride + c] += group.precision[row + memberOf[c]];
      }
    }
  }

  /** Draws every value from the Gaussian, under the configurations in `labels`, and accepts them or not. */
  private proposeValues(size: number): boolean {
    const { gaussian, proposed, drawn } = this;
    const count = this.listCoordinates(size, -1);
    this.fillGaussian(count, count);
    gaussian.integrate(count, count);
    gaussian.solve(count, drawn, this.context.random);
    let remainder = 0;
    for (let k = 0; k < this.groups; k++) {
      for (let member = 0; member < size; member++) proposed[k][member] = 0;
      for (let c = 0; c < count; c++) if (this.maskOf[c] & (1 << k)) proposed[k][this.memberOf[c]] = drawn[c];
      remainder += this.likelihoods[k].remainder(proposed[k]);
    }
    if (!this.count(acceptsOrWarming(this.context, remainder - this.remainder))) return false;
    this.proposed = this.values;
    this.values = proposed;
    this.remainder = remainder;
    return true;
  }
}
