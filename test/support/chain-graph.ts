import { CholeskyDecomposition, inverse, Matrix } from "ml-matrix";
import { Random } from "../../src/random/random.js";

/**
 * Row objects from a chain graph v0 - v1 - v2 ... whose partial correlations are 0.4, but for `changes`, a list of
 * [first, second, partial correlation].
 */
export function chainGraphRows({ rows = 200, p = 6, seed = 1, changes = [], names = [] } = {}) {
  const precision = Matrix.eye(p);
  const chain = Array.from({ length: p - 1 }, (_, i) => [i, i + 1, 0.4]);
  for (const [i, j, partial] of [...chain, ...changes]) precision.set(i, j, -partial).set(j, i, -partial);
  const root = inverse(new CholeskyDecomposition(precision).lowerTriangularMatrix);
  const random = new Random(seed);
  const noise = Array.from({ length: rows }, () => Array.from({ length: p }, () => random.normal()));
  const values = new Matrix(noise).mmul(root).to2DArray();
  return values.map((row) => Object.fromEntries(row.map((value, i) => [names[i] ?? `v${i}`, value])));
}

/** Every number anywhere in a value that is NaN or infinite, by its path. */
export function nonFinite(value, path = "") {
  if (typeof value === "number") return Number.isFinite(value) ? [] : [path];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => nonFinite(part, `${path}.${key}`));
}
