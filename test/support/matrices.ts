import fc from "fast-check";
import { expect } from "vitest";
import { allocate, withArena } from "../../src/kernels/arena.js";
import { Random } from "../../src/random/random.js";
import { range } from "./engine.js";

/** Checks a property in a fresh arena: at every size around one panel, at two past 256, and at some between. */
export function forSizes(check, least = 1) {
  const examples = [...range(10).slice(least), 257, 262].map((size) => [size, size]);
  const property = fc.property(fc.integer({ min: least, max: 70 }), fc.integer(), (size, seed) => {
    withArena(() => check(size, new Random(seed)));
  });
  fc.assert(property, { seed: 1, examples, numRuns: examples.length + 12, endOnFailure: true });
}

export const normals = (length, random) => range(length).map(() => random.normal());

export function vectorOf(values) {
  const vector = allocate(values.length);
  vector.set(values);
  return vector;
}

/** A positive diagonal and two dense terms, as rows. */
export function positiveDefinite(p, random) {
  const [x, y] = [normals(p, random), normals(p, random)];
  return range(p).map((i) => range(p).map((j) => x[i] * x[j] + y[i] * y[j] + (i === j ? 1 + (i % 3) : 0)));
}

export function times(rows, x) {
  return rows.map((row) => row.reduce((total, entry, j) => total + entry * x[j], 0));
}

/** Compares the leading entries of `found`, which may be padded. */
export function expectClose(found, expected, tolerance = 1e-9) {
  const worst = expected.reduce(
    (most, value, i) => Math.max(most, Math.abs(found[i] - value) / (1 + Math.abs(value))),
    0,
  );
  expect(worst).toBeLessThanOrEqual(tolerance);
}
