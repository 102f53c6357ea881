import type { Random } from "../random/random.js";

export interface Entry {
  i: number;
  j: number;
  value: number;
}

/**
 * For a symmetric matrix with a unit diagonal and these entries off it. Conjugate gradients from a random vector
 * cannot shrink its part along a negative eigenvector, so they either converge or meet negative curvature.
 */
export function isPositiveDefinite(entries: Entry[], p: number, random: Random): boolean {
  const residual = new Float64Array(p).map(() => random.normal());
  const direction = residual.slice();
  const product = new Float64Array(p);
  let size = residual.reduce((sum, value) => sum + value * value, 0);
  while (size > 1e-6) {
    product.set(direction);
    for (const { i, j, value } of entries) {
      product[i] += value * direction[j];
      product[j] += value * direction[i];
    }
    let curvature = 0;
    for (let i = 0; i < p; i++) curvature += direction[i] * product[i];
    if (!(curvature > 0)) return false;
    let next = 0;
    for (let i = 0; i < p; i++) {
      residual[i] -= (size / curvature) * product[i];
      next += residual[i] * residual[i];
    }
    for (let i = 0; i < p; i++) direction[i] = residual[i] + (next / size) * direction[i];
    size = next;
  }
  return true;
}
