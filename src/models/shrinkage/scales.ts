import { allocate, fill, kernels, type Vector } from "../../kernels/arena.js";

/**
 * The priors as scale mixtures of normals. Each method draws, for every entry ω of the open column, the precision that
 * one factor of the prior gives it, and adds that to `held`; so a product of priors is one call for each.
 */
export class Scales {
  private readonly rates: Vector;
  private readonly scratch: Vector;

  constructor(
    readonly omega: Vector,
    readonly held: Vector,
    private readonly stream: Vector,
  ) {
    this.rates = allocate(omega.length);
    this.scratch = allocate(2 * omega.length);
  }

  /** exp(−λ|ω|) */
  lasso(lambda: number): void {
    fill(this.rates, lambda);
    this.addLasso();
  }

  /** (|ω| + rate)^−(shape + 1) */
  adaptiveLasso(shape: number, rate: number): void {
    kernels.drawLassoRates(this.stream.at, shape, rate, this.omega.at, this.rates.at, this.omega.length);
    this.addLasso();
  }

  /** exp(−ω²/2σ²) */
  ridge(sigma: number): void {
    for (let i = 0; i < this.held.length; i++) this.held[i] += 1 / (sigma * sigma);
  }

  /** (ω²/2 + rate)^−(shape + ½) */
  adaptiveRidge(shape: number, rate: number): void {
    const { stream, omega, held, scratch } = this;
    kernels.addAdaptiveRidge(stream.at, shape, rate, omega.at, held.at, scratch.at, omega.length);
  }

  private addLasso(): void {
    const { stream, rates, omega, held, scratch } = this;
    kernels.addLasso(stream.at, rates.at, omega.at, held.at, scratch.at, omega.length);
  }
}
