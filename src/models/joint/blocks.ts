import { allocate, allocateAs, kernels, type Vector } from "../../kernels/arena.js";
import type { Random } from "../../random/random.js";
import type { Labels } from "./configurations.js";

/** What a draw of one pair's configuration needs of its likelihood. */
export type Evidence = Pick<Blocks, "candidate" | "logEvidence" | "logEvidences" | "mostLogEvidence" | "allocate">;

/**
 * One pair's likelihood in each group, as exp(linear·t − precision·t²/2), and what follows from it in closed form for
 * blocks of groups that share a value t ~ N(0, variance). Evidence is relative to t = 0.
 */
export class Blocks {
  readonly precision: Vector;
  readonly linear: Vector;
  /** The configuration that `allocate` made or followed. */
  readonly candidate: Labels;
  /** The kernels' sums by block: precision and linear term in turn. */
  private readonly sums: Vector;
  private readonly single: Vector;
  private readonly blockPrecision: Float64Array;
  private readonly blockLinear: Float64Array;
  private readonly blockSize: Int32Array;
  private readonly blockEvidence: Float64Array;
  private readonly joined: Float64Array;
  private readonly weights: Float64Array;
  private readonly order: Uint8Array;

  constructor(
    private readonly groups: number,
    private readonly random: Random,
  ) {
    this.precision = allocate(groups);
    this.linear = allocate(groups);
    this.candidate = allocateAs(Uint8Array, groups);
    this.sums = allocate(2 * (groups + 1));
    this.single = allocate(1);
    this.blockPrecision = new Float64Array(groups + 1);
    this.blockLinear = new Float64Array(groups + 1);
    this.blockSize = new Int32Array(groups + 1);
    this.blockEvidence = new Float64Array(groups + 1);
    this.joined = new Float64Array(groups + 1);
    this.weights = new Float64Array(groups + 1);
    this.order = new Uint8Array(groups);
  }

  /** Of the configuration whose labels start at `labels[start]`. */
  logEvidence(labels: Labels, start: number, variance: number): number {
    const { groups, precision, linear, sums, single } = this;
    single[0] = 0;
    kernels.logEvidences(labels.at + start, 1, groups, variance, precision.at, linear.at, sums.at, single.at);
    return single[0];
  }

  /** Of the configurations from `first` up to `end`, at their places in `into`, unless −∞ stands there. */
  logEvidences(labels: Labels, first: number, end: number, variance: number, into: Vector): void {
    const { groups, precision, linear, sums } = this;
    const start = labels.at + first * groups;
    kernels.logEvidences(start, end - first, groups, variance, precision.at, linear.at, sums.at, into.at + 8 * first);
  }

  /** The most that any configuration can have: every group at its own best. */
  mostLogEvidence(): number {
    let sum = 0;
    for (let k = 0; k < this.groups; k++) if (this.precision[k] > 0) sum += this.linear[k] ** 2 / this.precision[k];
    return 0.5 * sum;
  }

  /** Each group's value, given the configuration. */
  drawValues(labels: Labels, start: number, variance: number, into: Float64Array): void {
    const { groups, precision, linear, sums, joined: values } = this;
    values[0] = 0;
    for (let block = kernels.pool(labels.at + start, groups, precision.at, linear.at, sums.at); block > 0; block--) {
      const spread = variance / (1 + variance * sums[2 * block]);
      values[block] = spread * sums[2 * block + 1] + this.random.normal() * Math.sqrt(spread);
    }
    for (let k = 0; k < groups; k++) into[k] = values[labels[start + k]];
  }

  /**
   * Builds `candidate` by placing the groups, in random order, each in the zero block, a block already open or a new
   * one, in proportion to prior times evidence. With `start` ≥ 0 it follows the given labels instead of drawing.
   * Returns the log of Π(block size − 1)!·evidence over the probability of these choices; −∞ if no groups differ.
   */
  allocate(variance: number, labels: Uint8Array, start: number): number {
    const { groups, order, candidate, blockPrecision, blockLinear, blockSize, blockEvidence, joined, weights } = this;
    for (let k = 0; k < groups; k++) order[k] = k;
    this.random.shuffle(order);
    blockSize[0] = 0;
    let open = 0;
    let logScale = 0;
    let product = 1;
    for (let placed = 0; placed < groups; placed++) {
      const k = order[placed];
      const fresh = open + 1;
      blockPrecision[fresh] = blockLinear[fresh] = blockEvidence[fresh] = blockSize[fresh] = 0;
      let largest = 0;
      for (let block = 1; block <= fresh; block++) {
        const widening = 1 + variance * (blockPrecision[block] + this.precision[k]);
        joined[block] = (0.5 * variance * (blockLinear[block] + this.linear[k]) ** 2) / widening;
        weights[block] = Math.sqrt((1 + variance * blockPrecision[block]) / widening);
        largest = Math.max(largest, joined[block] - blockEvidence[block]);
      }
      weights[0] = (blockSize[0] || 1) * Math.exp(-largest);
      let total = weights[0];
      for (let block = 1; block <= fresh; block++) {
        weights[block] *= (blockSize[block] || 1) * Math.exp(joined[block] - blockEvidence[block] - largest);
        total += weights[block];
      }
      logScale += largest;
      product *= total;

      const block = start < 0 ? this.random.choose(weights, total) : this.blockOf(labels, start, placed, fresh);
      candidate[k] = block;
      blockSize[block]++;
      blockPrecision[block] += this.precision[k];
      blockLinear[block] += this.linear[k];
      blockEvidence[block] = joined[block];
      if (block === fresh) open++;
    }
    return blockSize[candidate[0]] === groups ? -Infinity : logScale + Math.log(product);
  }

  /** Where the given labels put the next group. */
  private blockOf(labels: Uint8Array, start: number, placed: number, fresh: number): number {
    const label = labels[start + this.order[placed]];
    if (label === 0) return 0;
    for (let earlier = 0; earlier < placed; earlier++) {
      if (labels[start + this.order[earlier]] === label) return this.candidate[this.order[earlier]];
    }
    return fresh;
  }
}
