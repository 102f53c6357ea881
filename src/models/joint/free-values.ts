import { packedIndex, packedSize } from "../../linalg/packed.js";
import { PanelMatrix } from "../../linalg/panel-matrix.js";
import type { Network } from "../../sweep/network.js";
import { ABSENT, type Configurations } from "./configurations.js";
import type { Hyperparameters } from "./hyperparameters.js";

/** One nonzero block of one pair. */
interface FreeValue {
  i: number;
  j: number;
  pair: number;
  groups: number[];
  variance: number;
}

/**
 * All continuous parameters at fixed configurations, in coordinates in which Ω is as nearly linear as it can be, since
 * the likelihood is nearly Gaussian in Ω. First come the diagonals ω_ii of each group. Then each nonzero block has w,
 * the sum of its groups' ω_ij = t·d_i·d_j.
 */
export class FreeValues {
  values: FreeValue[] = [];
  readonly first: number;
  private readonly roots: Float64Array;
  private readonly precisions: Float64Array[];
  private readonly covariances: PanelMatrix[];

  constructor(
    private readonly networks: Network[],
    private readonly configurations: Configurations,
    private readonly hyperparameters: Hyperparameters,
  ) {
    const { p } = networks[0];
    this.first = networks.length * p;
    this.roots = new Float64Array(this.first);
    this.precisions = networks.map(() => new Float64Array(packedSize(p)));
    this.covariances = networks.map(() => new PanelMatrix(p));
  }

  /** Lists the values of the present configurations, and returns the number of coordinates. */
  list(): number {
    const { networks } = this;
    const { slots, labels, groups: count } = this.configurations;
    this.values = [];
    for (let j = 0, pair = 0; j < networks[0].p; j++, pair++) {
      for (let i = 0; i < j; i++, pair++) {
        if (slots[pair] === ABSENT) continue;
        const blocks: number[][] = [];
        for (let k = 0; k < count; k++) {
          const label = labels[slots[pair] * count + k];
          if (label > 0 && networks[k].present[i] && networks[k].present[j])
            blocks[label] = [...(blocks[label] ?? []), k];
        }
        const variance = this.hyperparameters.variance(slots[pair]);
        for (const groups of blocks) if (groups) this.values.push({ i, j, pair, groups, variance });
      }
    }
    for (const precision of this.precisions) precision.fill(0);
    return this.first + this.values.length;
  }

  read(x: Float64Array): void {
    const { networks } = this;
    for (const [k, { p, scale }] of networks.entries()) for (let i = 0; i < p; i++) x[k * p + i] = scale[i] ** 2;
    for (const [v, { i, j, pair, groups }] of this.values.entries()) {
      x[this.first + v] = groups.reduce(
        (w, k) => w + networks[k].precision[pair] * networks[k].scale[i] * networks[k].scale[j],
        0,
      );
    }
  }

  /** Only for the point that `logDensity` saw last. */
  write(x: Float64Array): void {
    const { networks, roots } = this;
    for (const [k, { p, scale, present }] of networks.entries())
      for (let i = 0; i < p; i++) if (present[i]) scale[i] = roots[k * p + i];
    for (const [v, value] of this.values.entries()) {
      for (const k of value.groups) networks[k].precision[value.pair] = x[this.first + v] / this.total(value);
    }
    for (const network of networks) network.refresh();
  }

  /** Of the posterior in these coordinates, with its gradient; NaN outside the positive definite cone. */
  logDensity(x: Float64Array, gradient: Float64Array): number {
    const { networks, values, roots, precisions, covariances, first } = this;
    const { p } = networks[0];
    for (let c = 0; c < first; c++) roots[c] = Math.sqrt(x[c]);
    for (let v = 0; v < values.length; v++) {
      const { i, j, pair, groups } = values[v];
      const t = x[first + v] / this.total(values[v]);
      for (const k of groups) precisions[k][pair] = t * roots[k * p + i] * roots[k * p + j];
    }
    let sum = 0;
    for (let k = 0; k < networks.length; k++) {
      const { n, scatter, present } = networks[k];
      for (let i = 0; i < p; i++) precisions[k][packedIndex(i, i)] = present[i] ? x[k * p + i] : 1;
      sum += 0.5 * n * covariances[k].invert(precisions[k]);
      for (let i = 0; i < p; i++) {
        const diagonal = x[k * p + i];
        const s = scatter[packedIndex(i, i)];
        // A variable that the group lacks has a coordinate all the same; it is given a standard normal.
        sum -= present[i] ? 0.5 * s * diagonal + Math.log(diagonal) : 0.5 * diagonal * diagonal;
        gradient[k * p + i] = present[i] ? 0.5 * (n * covariances[k].diagonal[i] - s) - 1 / diagonal : -diagonal;
      }
    }
    for (let v = 0; v < values.length; v++) {
      const { i, j, pair, groups, variance } = values[v];
      const total = this.total(values[v]);
      const t = x[first + v] / total;
      sum -= (0.5 * t * t) / variance + Math.log(total);
      let byT = -t / variance;
      for (const k of groups) {
        const { n, scatter } = networks[k];
        const product = roots[k * p + i] * roots[k * p + j];
        const slope = n * covariances[k].get(i, j) - scatter[pair];
        sum -= scatter[pair] * t * product;
        byT += slope * product;
        this.addByProduct(gradient, x, k * p + i, k * p + j, slope * t * product);
      }
      gradient[first + v] = byT / total;
      for (const k of groups) {
        this.addByProduct(
          gradient,
          x,
          k * p + i,
          k * p + j,
          (-(byT * t + 1) * roots[k * p + i] * roots[k * p + j]) / total,
        );
      }
    }
    return sum;
  }

  /** Passes a derivative by log(d_i·d_j) on to the two diagonals. */
  private addByProduct(gradient: Float64Array, x: Float64Array, first: number, second: number, slope: number): void {
    gradient[first] += (0.5 * slope) / x[first];
    gradient[second] += (0.5 * slope) / x[second];
  }

  /** Σ d_i·d_j over the block's groups. */
  private total({ i, j, groups }: FreeValue): number {
    const { p } = this.networks[0];
    let total = 0;
    for (const k of groups) total += this.roots[k * p + i] * this.roots[k * p + j];
    return total;
  }
}
