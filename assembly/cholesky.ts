// The Cholesky factor L of a packed matrix, in its place.
import { axpy, dot } from "./vector";

function rowOf(packed: usize, i: i32): usize {
  return packed + 4 * <usize>(i * (i + 1));
}

/** x becomes L⁻¹x. */
export function solveLower(factor: usize, x: usize, size: i32): void {
  for (let i = 0; i < size; i++) {
    const row = rowOf(factor, i);
    store<f64>(x + 8 * i, (load<f64>(x + 8 * i) - dot(row, x, i)) / load<f64>(row + 8 * i));
  }
}

/** x becomes L'⁻¹x. */
export function solveUpper(factor: usize, x: usize, size: i32): void {
  for (let i = size - 1; i >= 0; i--) {
    const row = rowOf(factor, i);
    const value = load<f64>(x + 8 * i) / load<f64>(row + 8 * i);
    store<f64>(x + 8 * i, value);
    axpy(-value, row, x, i);
  }
}

/** A matrix that is not positive definite leaves NaN. */
export function cholesky(packed: usize, size: i32): void {
  for (let i = 0; i < size; i++) {
    const row = rowOf(packed, i);
    solveLower(packed, row, i);
    store<f64>(row + 8 * i, Math.sqrt(load<f64>(row + 8 * i) - dot(row, row, i)));
  }
}
