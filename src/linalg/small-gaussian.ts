import { allocate, kernels, type Vector } from "../kernels/arena.js";

/**
 * exp(linear'x − x'·precision·x/2) in a few dimensions, for repeated use without allocation. Only the lower triangle of
 * `precision` is used; row r starts at r·stride.
 */
export class SmallGaussian {
  readonly precision: Vector;
  readonly linear: Vector;

  constructor(readonly stride: number) {
    this.precision = allocate(stride * stride);
    this.linear = allocate(stride);
  }

  /**
   * Integrates out the first `count` of `size` coordinates by LDL', and returns the log of the integral, less the powers
   * of 2π. What remains of `precision` and `linear` describes the other coordinates.
   */
  integrate(count: number, size: number): number {
    return kernels.integrateOut(this.precision.at, this.linear.at, this.stride, count, size);
  }

  /** After integrating out all `size` coordinates: the mean, or with `noise` a draw. */
  solve(size: number, into: Float64Array, noise?: { normal(): number }): void {
    const { precision, linear, stride } = this;
    for (let c = size - 1; c >= 0; c--) {
      const pivot = precision[c * stride + c];
      let sum = linear[c] + (noise ? noise.normal() * Math.sqrt(pivot) : 0);
      for (let r = c + 1; r < size; r++) sum -= precision[c * stride + r] * into[r];
      into[c] = sum / pivot;
    }
  }
}
