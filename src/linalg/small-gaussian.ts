/**
 * exp(linear'x − x'·precision·x/2) in a few dimensions, for repeated use without allocation. Only the lower triangle of
 * `precision` is used; row r starts at r·stride.
 */
export class SmallGaussian {
  readonly precision: Float64Array;
  readonly linear: Float64Array;

  constructor(readonly stride: number) {
    this.precision = new Float64Array(stride * stride);
    this.linear = new Float64Array(stride);
  }

  /**
   * Integrates out the first `count` of `size` coordinates by LDL', and returns the log of the integral, less the powers
   * of 2π. What remains of `precision` and `linear` describes the other coordinates.
   */
  integrate(count: number, size: number): number {
    const { precision, linear, stride } = this;
    let exponent = 0;
    let logDeterminant = 0;
    let determinant = 1;
    for (let c = 0; c < count; c++) {
      const pivot = precision[c * stride + c];
      const perPivot = 1 / pivot;
      exponent += linear[c] * linear[c] * perPivot;
      determinant *= pivot;
      if (determinant > 1e200) {
        logDeterminant += Math.log(determinant);
        determinant = 1;
      }
      // Row c's unused upper part takes a copy of column c, so that the inner loop runs along rows.
      for (let r = c + 1; r < size; r++) {
        const entry = precision[r * stride + c];
        precision[c * stride + r] = entry;
        if (entry === 0) continue;
        const factor = entry * perPivot;
        linear[r] -= factor * linear[c];
        for (let k = c + 1; k <= r; k++) precision[r * stride + k] -= factor * precision[c * stride + k];
      }
    }
    return 0.5 * (exponent - logDeterminant - Math.log(determinant));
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
