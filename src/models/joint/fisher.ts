import { allocate, kernels, type Vector } from "../../kernels/arena.js";
import { packedIndex, packedSize } from "../../linalg/packed.js";
import { PanelMatrix } from "../../linalg/panel-matrix.js";
import { sum } from "../../stats/moments.js";
import type { Network } from "../../sweep/network.js";
import type { State } from "../../sweep/state.js";
import type { FreeValues } from "./free-values.js";

/** One nonzero ω_ij, with its derivatives by the coordinates that it depends on. */
interface Entry {
  i: number;
  j: number;
  coordinates: number[];
  slopes: number[];
}

/** The Cholesky factor of the Fisher information in the free values, at the chain's running mean. */
export class Fisher {
  readonly factor: Vector;
  /** A running mean of each group's Ω. */
  private readonly references: Float64Array[];
  private readonly inverse: PanelMatrix;
  private readonly covariance: Float64Array;
  private readonly row: Vector;

  constructor(
    private readonly networks: Network[],
    capacity: number,
    state: State,
  ) {
    const { p } = networks[0];
    this.factor = allocate(packedSize(capacity));
    this.references = networks.map((_, k) => state.keep(`group${k}.reference`, new Float64Array(packedSize(p))));
    this.inverse = new PanelMatrix(p);
    this.covariance = new Float64Array(p * p);
    this.row = allocate(capacity);
  }

  /** Moves the reference by `share` of the way to the present networks. */
  follow(share: number): void {
    for (const [k, { p, precision, scale }] of this.networks.entries()) {
      const reference = this.references[k];
      for (let j = 0, pair = 0; j < p; j++) {
        for (let i = 0; i <= j; i++, pair++)
          reference[pair] += share * (precision[pair] * scale[i] * scale[j] - reference[pair]);
      }
    }
  }

  set({ values, first }: FreeValues): void {
    const { factor, networks, references } = this;
    const { p } = networks[0];
    const size = first + values.length;
    factor.fill(0, 0, packedSize(size));
    const diagonal = (k: number, i: number): number => references[k][packedIndex(i, i)];
    const entries = networks.map((_, k) =>
      Array.from({ length: p }, (_, i): Entry => ({ i, j: i, coordinates: [k * p + i], slopes: [0.5] })),
    );
    for (const [v, { i, j, pair, groups, variance }] of values.entries()) {
      const products = groups.map((k) => Math.sqrt(diagonal(k, i) * diagonal(k, j)));
      const total = sum(products);
      factor[packedIndex(first + v, first + v)] = 1 / (variance * total * total);
      for (const [own, k] of groups.entries()) {
        const entry = { i, j, coordinates: [first + v], slopes: [products[own] / total] };
        for (const [other, m] of groups.length > 1 ? groups.entries() : []) {
          const slope = 0.5 * references[k][pair] * (Number(m === k) - products[other] / total);
          entry.coordinates.push(m * p + i, m * p + j);
          entry.slopes.push(slope / diagonal(m, i), slope / diagonal(m, j));
        }
        entries[k].push(entry);
      }
    }
    for (const [k, list] of entries.entries()) this.addGroup(k, list, size);
    kernels.cholesky(factor.at, size);
  }

  /** Between ω_ij and ω_kl the information is n(Σ_ik Σ_jl + Σ_il Σ_jk); a diagonal's slope holds its factor of ½. */
  private addGroup(k: number, entries: Entry[], size: number): void {
    const { factor, row, inverse, covariance } = this;
    const { p, n } = this.networks[k];
    inverse.invert(this.references[k]);
    for (let i = 0; i < p; i++) for (let j = 0; j < p; j++) covariance[i * p + j] = inverse.get(i, j);
    for (const { i, j, coordinates, slopes } of entries) {
      row.fill(0, 0, size);
      for (const other of entries) {
        const information =
          covariance[i * p + other.i] * covariance[j * p + other.j] +
          covariance[i * p + other.j] * covariance[j * p + other.i];
        for (let at = 0; at < other.coordinates.length; at++)
          row[other.coordinates[at]] += information * other.slopes[at];
      }
      for (const [at, c] of coordinates.entries())
        kernels.axpy(n * slopes[at], row.at, factor.at + 8 * packedSize(c), c + 1);
    }
  }
}
