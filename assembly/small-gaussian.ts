// exp(linear'x − x'·precision·x/2), as in src/linalg/small-gaussian.ts.
import { madd } from "./vector";

/** Eliminates the first `count` of `size` coordinates by LDL'. Returns the log of the integral, less the powers of 2π. */
export function integrateOut(precision: usize, linear: usize, stride: i32, count: i32, size: i32): f64 {
  let exponent = 0.0;
  let logDeterminant = 0.0;
  let determinant = 1.0;
  for (let c = 0; c < count; c++) {
    const own = precision + 8 * c * stride;
    const pivot = load<f64>(own + 8 * c);
    const perPivot = 1 / pivot;
    const slope = load<f64>(linear + 8 * c);
    exponent += slope * slope * perPivot;
    determinant *= pivot;
    if (determinant > 1e200) {
      logDeterminant += Math.log(determinant);
      determinant = 1;
    }
    // Row c's unused upper part takes a copy of column c, so that the inner loop runs along rows.
    for (let r = c + 1; r < size; r++) store<f64>(own + 8 * r, load<f64>(precision + 8 * (r * stride + c)));
    for (let r = c + 1; r < size; r++) {
      const factor = -load<f64>(own + 8 * r) * perPivot;
      if (factor === 0) continue;
      store<f64>(linear + 8 * r, load<f64>(linear + 8 * r) + factor * slope);
      const row = precision + 8 * r * stride;
      const factors = f64x2.splat(factor);
      const last = <usize>(8 * r);
      let k = <usize>(8 * (c + 1));
      for (; k < last; k += 16) v128.store(row + k, madd(v128.load(row + k), factors, v128.load(own + k)));
      if (k === last) store<f64>(row + k, load<f64>(row + k) + factor * load<f64>(own + k));
    }
  }
  return 0.5 * (exponent - logDeterminant - Math.log(determinant));
}
