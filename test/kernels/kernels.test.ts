import fc from "fast-check";
import { expect, test } from "vitest";
import { allocate, axpy, dot, fill, kernels, withArena } from "../../src/kernels/arena.js";
import { packedIndex, packedSize } from "../../src/linalg/packed.js";
import { Random } from "../../src/random/random.js";
import { packed, range, sum } from "../support/engine.js";
import { expectClose, forSizes, normals, positiveDefinite, times, vectorOf } from "../support/matrices.js";

/** A vector, and the number after it, which a kernel must leave alone. */
function guarded(values) {
  const whole = vectorOf([...values, 7]);
  return [Object.assign(whole.subarray(0, values.length), { at: whole.at }), () => whole[values.length] === 7];
}

test("dot and axpy match plain loops and stay within their vectors", () => {
  forSizes((length, random) => {
    const [x, y] = [normals(length, random), normals(length, random)];
    const [[first], [second, isIntact]] = [guarded(x), guarded(y)];
    expectClose([dot(first, second)], [sum(x.map((value, i) => value * y[i]))]);
    axpy(-1.7, first, second);
    expectClose(
      second,
      y.map((value, i) => value - 1.7 * x[i]),
    );
    expect(isIntact()).toBe(true);
  }, 0);
});

test("fill sets a whole vector and no more", () => {
  forSizes((half, random) => {
    const [y, isIntact] = guarded(normals(2 * half, random));
    fill(y, Infinity);
    expect(y.every((value) => value === Infinity) && isIntact()).toBe(true);
  }, 0);
});

test("a packed row is read and written across the diagonal", () => {
  forSizes((p, random) => {
    const entries = normals(packedSize(p), random);
    const [[matrix, isIntact], [row]] = [guarded(entries), guarded(normals(p, random))];
    const j = random.integer(p);
    kernels.readRow(matrix.at, j, p, row.at);
    expect([...row]).toEqual(range(p).map((i) => entries[packedIndex(i, j)]));
    for (let i = 0; i < p; i++) row[i] = entries[packedIndex(i, j)] = i;
    kernels.writeRow(matrix.at, j, p, row.at);
    expectClose(matrix, entries, 0);
    expect(isIntact()).toBe(true);
  });
});

test("the Cholesky factor and its two solves invert a matrix", () => {
  forSizes((p, random) => {
    const matrix = positiveDefinite(p, random);
    const b = normals(p, random);
    const [factor, x] = [vectorOf(packed(p, (i, j) => matrix[i][j])), vectorOf(b)];
    kernels.cholesky(factor.at, p);
    const lower = range(p).map((i) => range(p).map((j) => (j <= i ? factor[packedIndex(i, j)] : 0)));
    kernels.solveLower(factor.at, x.at, p);
    expectClose(times(lower, x), b);
    kernels.solveUpper(factor.at, x.at, p);
    expectClose(times(matrix, x), b);
  });
});

test("the Cholesky factor of an indefinite matrix ends in NaN", () => {
  const matrix = withArena(() => vectorOf([1, 2, 1]));
  kernels.cholesky(matrix.at, 2);
  expect(matrix[2]).toBeNaN();
});

test("a build that outgrows the arena starts again, and gets zeroed vectors", () => {
  const length = kernels.memory.buffer.byteLength / 8;
  const [small, large] = withArena(() => [vectorOf([1, 2, 3]), allocate(length)]);
  expect([...small]).toEqual([1, 2, 3]);
  expect(large.length).toBe(length);
  expect([...withArena(() => allocate(3))]).toEqual([0, 0, 0]);
});

test("a threshold is where the posterior odds of the slab meet the uniform that was drawn", () => {
  const positive = fc.double({ min: 0.01, max: 50, noNaN: true });
  const property = fc.property(fc.integer(), positive, positive, positive, (seed, c, variance, odds) => {
    const [spike, slab] = [2500, 1];
    const words = new Float64Array(new Random(seed).words.buffer);
    const [state, twin, diagonal, threshold, uniform] = withArena(() => {
      const streams = [allocate(4), allocate(4)];
      for (const stream of streams) stream.set(words);
      return [...streams, vectorOf([variance]), vectorOf([odds]), allocate(1)];
    });
    kernels.oddsToThresholds(state.at, c, diagonal.at, spike, slab, threshold.at, 1);
    kernels.fillUniform(twin.at, uniform.at, 1);
    const logEvidence = (held) => 0.5 * (Math.log(held / (held + c * variance)) + threshold[0] / (held + c * variance));
    const logOdds = Math.log(odds) + logEvidence(slab) - logEvidence(spike);
    expect(logOdds).toBeCloseTo(Math.log(uniform[0] / (1 - uniform[0])), 9);
  });
  fc.assert(property, { seed: 1 });
});
