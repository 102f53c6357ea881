import { SmallGaussian } from "../../linalg/small-gaussian.js";
import type { Network } from "../../sweep/network.js";

/**
 * One group's log likelihood in several entries t of the open column, (n/2)·log γ(t) − b't, with the Gaussian at its
 * mode. It is the pair move's, in more dimensions. An entry that the group lacks has no likelihood.
 */
export class ClusterLikelihood {
  /** The Gaussian; `precision` is whole, with rows of `capacity`. */
  readonly precision: Float64Array;
  readonly linear: Float64Array;
  private readonly a: Float64Array;
  private readonly b: Float64Array;
  private readonly u: Float64Array;
  private readonly start: Float64Array;
  private readonly held: Uint8Array;
  private readonly solver: SmallGaussian;
  private size = 0;
  private open = false;

  constructor(
    private readonly network: Network,
    private readonly capacity: number,
  ) {
    this.precision = new Float64Array(capacity * capacity);
    this.linear = new Float64Array(capacity);
    this.a = new Float64Array(capacity * capacity);
    this.b = new Float64Array(capacity);
    this.u = new Float64Array(capacity);
    this.start = new Float64Array(capacity);
    this.held = new Uint8Array(capacity);
    this.solver = new SmallGaussian(capacity + 1);
  }

  set(j: number, members: Int32Array, size: number): void {
    const { a, b, u, start, held, precision, linear, capacity, solver } = this;
    const { present, beta, s, scale, gamma, n, covariance } = this.network;
    this.size = size;
    this.open = present[j] === 1;
    for (let r = 0; r < size; r++) {
      const i = members[r];
      held[r] = present[i] & present[j];
      start[r] = held[r] ? beta[i] : 0;
      u[r] = held[r] ? this.network.u[i] : 0;
      b[r] = held[r] ? scale[i] * scale[j] * s[i] : 0;
      for (let c = 0; c <= r; c++) {
        a[r * capacity + c] = a[c * capacity + r] = held[r] && held[c] ? covariance.get(i, members[c]) : 0;
        solver.precision[r * solver.stride + c] = held[r] ? a[r * capacity + c] : Number(r === c);
      }
      solver.linear[r] = u[r];
      solver.precision[size * solver.stride + r] = b[r];
    }
    // Bordering A with b gives b'A⁻¹b and b'A⁻¹u from the same elimination as u'A⁻¹u.
    solver.linear[size] = solver.precision[size * solver.stride + size] = 0;
    solver.integrate(size, size + 1);
    const bb = -solver.precision[size * solver.stride + size];
    const bu = -solver.linear[size];
    let top = gamma;
    for (let r = 0; r < size; r++) top += solver.linear[r] ** 2 / solver.precision[r * solver.stride + r];

    // The mode is start − A⁻¹(u + λb), where λ = γ/n there solves λ²·b'A⁻¹b + nλ = top.
    const lambda = (2 * top) / (n + Math.sqrt(n * n + 4 * bb * top));
    let along = -bu - lambda * bb;
    for (let r = 0; r < size; r++) along += b[r] * start[r];
    for (let r = 0; r < size; r++) {
      let centred = -u[r];
      for (let c = 0; c < size; c++) {
        precision[r * capacity + c] = held[r] ? a[r * capacity + c] / lambda + (2 / n) * b[r] * b[c] : 0;
        centred += a[r * capacity + c] * start[c];
      }
      linear[r] = held[r] ? centred / lambda + b[r] * ((2 / n) * along - 1) : 0;
    }
  }

  /** γ with the entries at `values`. */
  gamma(values: Float64Array): number {
    const { a, u, start, size, capacity } = this;
    let gamma = this.network.gamma;
    for (let r = 0; r < size; r++) {
      let slope = 2 * u[r];
      for (let c = 0; c < size; c++) slope += a[r * capacity + c] * (values[c] - start[c]);
      gamma -= slope * (values[r] - start[r]);
    }
    return gamma;
  }

  /** The log likelihood less the Gaussian's; NaN outside the positive definite cone. */
  remainder(values: Float64Array): number {
    const { b, precision, linear, size, capacity } = this;
    if (!this.open) return 0;
    let sum = 0.5 * this.network.n * Math.log(this.gamma(values));
    for (let r = 0; r < size; r++) {
      let slope = b[r] + linear[r];
      for (let c = 0; c < size; c++) slope -= 0.5 * precision[r * capacity + c] * values[c];
      sum -= slope * values[r];
    }
    return sum;
  }

  read(into: Float64Array): void {
    for (let r = 0; r < this.size; r++) into[r] = this.start[r];
  }

  write(members: Int32Array, values: Float64Array): void {
    const gamma = this.gamma(values);
    for (let r = 0; r < this.size; r++) if (this.held[r]) this.network.move(members[r], values[r]);
    this.network.gamma = gamma;
  }
}
