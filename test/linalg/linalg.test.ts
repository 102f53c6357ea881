import { CholeskyDecomposition, EigenvalueDecomposition, Matrix, solve } from "ml-matrix";
import { expect, test } from "vitest";
import { allocate, allocateAs, withArena } from "../../src/kernels/arena.js";
import { allPairs, packedIndex, packedPair, packedSize } from "../../src/linalg/packed.js";
import { PanelMatrix } from "../../src/linalg/panel-matrix.js";
import { SmallGaussian } from "../../src/linalg/small-gaussian.js";
import { isPositiveDefinite } from "../../src/linalg/sparse-definite.js";
import { Random } from "../../src/random/random.js";
import { packed, range, sum } from "../support/engine.js";
import { expectClose, forSizes, normals, positiveDefinite, times } from "../support/matrices.js";

function logDeterminant(rows) {
  return 2 * sum(new CholeskyDecomposition(new Matrix(rows)).lowerTriangularMatrix.diag().map(Math.log));
}

function paddedFor(matrix, values) {
  const vector = matrix.vector();
  vector.set(values);
  return vector;
}

const rowsOf = (matrix) => range(matrix.size).map((i) => range(matrix.size).map((j) => matrix.get(i, j)));

/** Adds a random term to both forms of a matrix. */
function addTerm(matrix, rows, random) {
  const v = normals(matrix.size, random);
  const weight = random.uniform();
  matrix.addOuter(paddedFor(matrix, v), weight);
  for (const [i, row] of rows.entries()) for (let j = 0; j < row.length; j++) row[j] += weight * v[i] * v[j];
}

test("packed places count through the lower triangle, and can be turned back", () => {
  expect([...packed(40, packedIndex)]).toEqual(range(packedSize(40)));
  for (const [i, j] of [...allPairs(12), [0, 0], [0, 30_000], [30_000, 30_000]]) {
    expect(packedPair(packedIndex(j, i))).toEqual([i, j]);
  }
});

test("entries, blocks, columns and the diagonal include the terms that wait, before and after a flush", () => {
  forSizes((p, random) => {
    const matrix = new PanelMatrix(p);
    const rows = rowsOf(matrix);
    const check = () => {
      const i = random.integer(p);
      const start = normals(p, random);
      const column = paddedFor(matrix, start);
      matrix.addColumn(i, 0.6, column);
      expectClose(
        column,
        range(column.length).map((j) => (j < p ? start[j] + 0.6 * rows[j][i] : 0)),
      );
      expectClose(
        range(p).map((j) => matrix.get(i, j)),
        rows[i],
      );
      expectClose(
        matrix.diagonal,
        rows.map((row, j) => row[j]),
      );
      const members = allocateAs(Int32Array, 3);
      members.set([i, random.integer(p), random.integer(p)]);
      const block = allocate(12);
      matrix.readBlock(members, 3, 0.6, block, 4);
      expectClose(
        block,
        range(12).map((at) => (at % 4 > at >> 2 ? 0 : 0.6 * rows[members[at >> 2]][members[at % 4]])),
      );
    };
    for (let terms = 10 + random.integer(2); terms > 0; terms--) {
      addTerm(matrix, rows, random);
      check();
    }
    matrix.flush();
    check();
  });
});

test("invert gives the inverse and the log determinant, or NaN outside the cone", () => {
  forSizes((p, random) => {
    const rows = positiveDefinite(p, random);
    const matrix = new PanelMatrix(p);
    matrix.addOuter(paddedFor(matrix, rows[0]), 1);
    expectClose([matrix.invert(packed(p, (i, j) => rows[i][j]))], [logDeterminant(rows)]);
    const x = normals(p, random);
    expectClose(times(rowsOf(matrix), times(rows, x)), x);
    expect(matrix.invert(packed(p, (i, j) => (i === p - 1 ? -1 : rows[i][j])))).toBeNaN();
  });
});

test("scan is a plain Gibbs pass over the entries", () => {
  const [c, slab] = [3, 0.5];
  forSizes((p, random) => {
    const matrix = new PanelMatrix(p);
    const start = positiveDefinite(p, random);
    matrix.invert(packed(p, (i, j) => start[i][j]));
    const rows = rowsOf(matrix);
    for (let terms = random.integer(8); terms > 0; terms--) addTerm(matrix, rows, random);
    const [s, noise, beta] = range(3).map(() => normals(p, random));
    const held = range(p).map((i) => (i % 5 === 4 ? Infinity : 20 * random.uniform()));
    const threshold = held.map((precision) => (precision === Infinity ? Infinity : 4 * random.exponential()));
    const given = Object.entries({ s, noise, beta, held, threshold, u: times(rows, beta) });
    const vectors = Object.fromEntries(given.map(([name, values]) => [name, paddedFor(matrix, values)]));
    vectors.held.fill(Infinity, p);
    vectors.threshold.fill(Infinity, p);
    matrix.scan(c, slab, vectors);

    for (let i = 0; i < p; i++) {
      beta[i] = 0;
      const linear = -(s[i] + c * times([rows[i]], beta)[0]);
      if (linear ** 2 > threshold[i]) held[i] = slab;
      const precision = c * rows[i][i] + held[i];
      beta[i] = linear / precision + noise[i] / Math.sqrt(precision);
    }
    expect([...vectors.held.subarray(0, p)]).toEqual(held);
    expectClose(vectors.beta, beta, 1e-8);
    expectClose(vectors.u, times(rows, beta), 1e-8);
  });
});

test.each([1, 2, 5, 17])("a small Gaussian of %i integrates in stages, and draws with the right covariance", (size) => {
  const random = new Random(size);
  // So large that the determinant of 17 would overflow.
  const rows = positiveDefinite(size, random).map((row) => row.map((entry) => entry * 1e20));
  const linear = normals(size, random).map((value) => value * 1e10);
  const spare = withArena(() => range(3).map(() => new SmallGaussian(size + 2)));
  const load = (count, entry, term) => {
    const gaussian = spare.pop();
    for (let r = 0; r < count; r++) {
      gaussian.linear[r] = term(r);
      for (let c = 0; c <= r; c++) gaussian.precision[r * gaussian.stride + c] = entry(r, c);
    }
    return gaussian;
  };
  const mean = solve(new Matrix(rows), Matrix.columnVector(linear)).to1DArray();
  const logIntegral = 0.5 * (times([mean], linear)[0] - logDeterminant(rows));
  const [whole, staged] = range(2).map(() =>
    load(
      size,
      (r, c) => rows[r][c],
      (r) => linear[r],
    ),
  );
  const half = size >> 1;
  const first = staged.integrate(half, size);
  const rest = load(
    size - half,
    (r, c) => staged.precision[(half + r) * staged.stride + half + c],
    (r) => staged.linear[half + r],
  );
  expectClose(
    [whole.integrate(size, size), first + rest.integrate(size - half, size - half)],
    [logIntegral, logIntegral],
  );

  const x = new Float64Array(size);
  whole.solve(size, x);
  expectClose(times(rows, x), linear);
  // A draw is linear in its noise, so unit noises give a square root of the covariance.
  const roots = range(size).map((unit) => {
    let call = 0;
    whole.solve(size, x, { normal: () => Number(call++ === unit) });
    return mean.map((value, i) => x[i] - value);
  });
  const root = new Matrix(roots);
  expectClose(root.transpose().mmul(root).mmul(new Matrix(rows)).to1DArray(), Matrix.eye(size).to1DArray());
});

test("the sparse test of positive definiteness agrees with the least eigenvalue", () => {
  const random = new Random(3);
  const answers = range(150).map(() => {
    const p = 2 + random.integer(20);
    const entries = allPairs(p)
      .filter(() => random.uniform() < 3 / p)
      .map(([i, j]) => ({ i, j, value: 0.3 * random.normal() }));
    const matrix = Matrix.eye(p);
    for (const { i, j, value } of entries) matrix.set(i, j, value).set(j, i, value);
    const expected = Math.min(...new EigenvalueDecomposition(matrix).realEigenvalues) > 0;
    expect(isPositiveDefinite(entries, p, random)).toBe(expected);
    return expected;
  });
  expect(new Set(answers).size).toBe(2);
});
