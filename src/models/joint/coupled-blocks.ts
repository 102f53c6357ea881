import { SmallGaussian } from "../../linalg/small-gaussian.js";
import type { Random } from "../../random/random.js";
import { Blocks, type Evidence } from "./blocks.js";
import type { Labels } from "./configurations.js";

/** Like `Blocks`, for a pair whose values in the groups are correlated because other pairs were integrated out. */
export class CoupledBlocks implements Evidence {
  readonly candidate: Labels;
  /** K × K, whole. */
  private readonly precision: Float64Array;
  private readonly linear: Float64Array;
  private readonly pooled: SmallGaussian;
  /** Independent groups with the same mode, from which candidates are drawn. */
  private readonly guide: Blocks;
  private readonly mode: Float64Array;
  private readonly apart: Uint8Array;

  constructor(
    private readonly groups: number,
    random: Random,
  ) {
    this.precision = new Float64Array(groups * groups);
    this.linear = new Float64Array(groups);
    this.pooled = new SmallGaussian(groups);
    this.guide = new Blocks(groups, random);
    this.candidate = this.guide.candidate;
    this.mode = new Float64Array(groups);
    this.apart = Uint8Array.from({ length: groups }, (_, k) => k + 1);
  }

  /** From the K coordinates of `source` that begin at `first`. */
  set(source: SmallGaussian, first: number, variance: number): void {
    const { groups, precision, guide, mode } = this;
    for (let k = 0; k < groups; k++) {
      this.linear[k] = source.linear[first + k];
      for (let m = 0; m <= k; m++) {
        precision[k * groups + m] = precision[m * groups + k] =
          source.precision[(first + k) * source.stride + first + m];
      }
    }
    this.logEvidence(this.apart, 0, variance);
    this.pooled.solve(groups, mode);
    for (let k = 0; k < groups; k++) {
      guide.precision[k] = Math.max(0, precision[k * groups + k]);
      guide.linear[k] = (guide.precision[k] + 1 / variance) * mode[k];
    }
  }

  logEvidence(labels: Uint8Array, start: number, variance: number): number {
    const { groups, precision, linear, pooled } = this;
    let blocks = 0;
    for (let k = 0; k < groups; k++) blocks = Math.max(blocks, labels[start + k]);
    for (let a = 0; a < blocks; a++) {
      pooled.linear[a] = 0;
      for (let b = 0; b <= a; b++) pooled.precision[a * groups + b] = a === b ? 1 / variance : 0;
    }
    for (let k = 0; k < groups; k++) {
      const a = labels[start + k] - 1;
      if (a < 0) continue;
      pooled.linear[a] += linear[k];
      for (let m = 0; m < groups; m++) {
        const b = labels[start + m] - 1;
        if (b >= 0 && b <= a) pooled.precision[a * groups + b] += precision[k * groups + m];
      }
    }
    return pooled.integrate(blocks, blocks) - 0.5 * blocks * Math.log(variance);
  }

  logEvidences(labels: Labels, first: number, end: number, variance: number, into: Float64Array): void {
    for (let slot = first; slot < end; slot++) {
      if (into[slot] !== -Infinity) into[slot] = this.logEvidence(labels, slot * this.groups, variance);
    }
  }

  mostLogEvidence(): number {
    return this.guide.mostLogEvidence();
  }

  allocate(variance: number, labels: Uint8Array, start: number): number {
    const { guide, candidate } = this;
    const logWeight = guide.allocate(variance, labels, start);
    return logWeight + this.logEvidence(candidate, 0, variance) - guide.logEvidence(candidate, 0, variance);
  }
}
