import type { Random } from "../random/random.js";

export interface Entry {
  i: number;
  j: number;
  value: number;
}

/** Kept between calls: a typed array costs more to make than a small matrix to test. */
let vectors: Float64Array[] = [];

/**
 * For a symmetric matrix with a unit diagonal and these entries off it. Conjugate gradients from a random vector
 * cannot shrink its part along a negative eigenvector, so they either converge or meet negative curvature.
 */
export function isPositiveDefinite(entries: Entry[], p: number, random: Random): boolean {
  if (vectors[0]?.length !== p) vectors = [0, 1, 2].map(() => new Float64Array(p));
  const [residual, direction, product] = vectors;
  let size = 0;
  for (let i = 0; i < p; i++) {
    residual[i] = direction[i] = random.normal();
    size += residual[i] * residual[i];
  }
  while (size > 1e-6) {
    for (let i = 0; i < p; i++) product[i] = direction[i];
    for (let at = 0; at < entries.length; at++) {
      const { i, j, value } = entries[at];
      product[i] += value * direction[j];
      product[j] += value * direction[i];
    }
    let curvature = 0;
    for (let i = 0; i < p; i++) curvature += direction[i] * product[i];
    if (!(curvature > 0)) return false;
    const step = size / curvature;
    let next = 0;
    for (let i = 0; i < p; i++) {
      residual[i] -= step * product[i];
      next += residual[i] * residual[i];
    }
    const shrinkage = next / size;
    for (let i = 0; i < p; i++) direction[i] = residual[i] + shrinkage * direction[i];
    size = next;
  }
  return true;
}
