import type { GroupData } from "../data/dataset.js";
import { allocate, dot, fill, kernels, type Vector } from "../kernels/arena.js";
import { packedSize } from "../linalg/packed.js";
import { PanelMatrix } from "../linalg/panel-matrix.js";
import type { State } from "./state.js";

/** The error in a diagonal entry of ΩΣ at which Σ is computed afresh. Rounding alone leaves about 1e-11. */
const MOST_DRIFT = 1e-7;

/**
 * One group's precision Ω and its inverse Σ, changed one column at a time in O(p²).
 * While column j is open, `covariance` holds A, the inverse of Ω without j; `beta` is the column, and u = Aβ.
 */
export class Network {
  readonly name: string;
  readonly p: number;
  /** n of the likelihood. */
  readonly n: number;
  readonly present: Uint8Array;
  /** S, packed. Latent cells change it between sweeps. */
  readonly scatter: Vector;
  /** Packed. The data's precision is this with row and column i multiplied by scale[i]. */
  readonly precision: Vector;
  /** All ones, unless the model keeps a unit diagonal. */
  readonly scale: Float64Array;
  readonly covariance: PanelMatrix;

  readonly beta: Vector;
  readonly u: Vector;
  /** The open column of S. */
  readonly s: Vector;
  /** ω_jj − β'u: what `close` will leave. The model sets it. */
  gamma = 0;
  drifted = false;

  constructor(group: GroupData, state: State, key: string) {
    this.name = group.name;
    this.p = group.present.length;
    this.n = group.degrees;
    this.present = group.present;
    this.scatter = allocate(packedSize(this.p));
    this.scatter.set(group.scatter);
    if (group.latent) state.keep(`${key}.scatter`, this.scatter);
    this.precision = state.keep(`${key}.precision`, allocate(packedSize(this.p)));
    this.scale = state.keep(`${key}.scale`, new Float64Array(this.p).fill(1));
    this.covariance = new PanelMatrix(this.p);
    state.keep(`${key}.covariance`, this.covariance.entries);
    state.keep(`${key}.variances`, this.covariance.diagonal);
    this.beta = this.covariance.vector();
    this.u = this.covariance.vector();
    this.s = this.covariance.vector();
  }

  /** A = Σ − σσ'/σ_jj, and u = −σ/σ_jj. */
  open(j: number): void {
    const { beta, u, covariance } = this;
    const variance = covariance.diagonal[j];
    fill(u, 0);
    covariance.addColumn(j, -1 / variance, u);
    covariance.addOuter(u, -variance);
    kernels.readRow(this.scatter.at, j, this.p, this.s.at);
    kernels.readRow(this.precision.at, j, this.p, beta.at);
    const diagonal = beta[j];
    beta[j] = 0;
    u[j] = 0;
    this.gamma = diagonal - dot(beta, u);
    if (!(Math.abs(this.gamma * variance - 1) < MOST_DRIFT)) this.drifted = true;
  }

  /** Sets β_i and keeps u = Aβ. */
  move(i: number, value: number): void {
    const step = value - this.beta[i];
    if (step === 0) return;
    this.beta[i] = value;
    this.covariance.addColumn(i, step, this.u);
  }

  /** ω_jj = γ + β'u, and Σ = A + vv'/γ, where v is u with v_j = −1. */
  close(j: number): void {
    const { beta, u } = this;
    beta[j] = this.gamma + dot(beta, u);
    kernels.writeRow(this.precision.at, j, this.p, beta.at);
    u[j] = -1;
    this.covariance.addOuter(u, 1 / this.gamma);
  }

  /** Follows the data's variable j being multiplied by `factor`. */
  rescale(j: number, factor: number): void {
    this.open(j);
    for (let i = 0; i < this.p; i++) {
      this.beta[i] /= factor;
      this.u[i] /= factor;
    }
    this.gamma /= factor * factor;
    this.close(j);
  }

  /** Computes Σ from Ω. False if Ω is not positive definite. */
  refresh(): boolean {
    this.drifted = false;
    return !Number.isNaN(this.covariance.invert(this.precision));
  }
}

/** For each variable, bit k is set when group k has it. */
export function holdersOf(networks: Network[]): Uint32Array {
  return Uint32Array.from({ length: networks[0].p }, (_, i) =>
    networks.reduce((mask, { present }, k) => mask | (present[i] << k), 0),
  );
}
