import { inverse, Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { NumericalError } from "../../src/errors.js";
import { withArena } from "../../src/kernels/arena.js";
import { packedIndex } from "../../src/linalg/packed.js";
import { Random } from "../../src/random/random.js";
import { LooseBlock } from "../../src/sweep/loose-block.js";
import { Network } from "../../src/sweep/network.js";
import { State } from "../../src/sweep/state.js";
import { refresh, sweep } from "../../src/sweep/sweep.js";
import { groupOf, meanAndError, packed, problemOf, range, sample } from "../support/engine.js";
import { expectClose, forSizes, normals, positiveDefinite, times } from "../support/matrices.js";
import { expectWithinError } from "../support/monte-carlo.js";

function networkOf(p, entry) {
  const network = new Network({ name: "cases", ...groupOf(p, 10, (i, j) => Number(i === j)) }, new State(), "group");
  network.precision.set(packed(p, entry));
  return network;
}

function expectInverse({ p, precision, covariance }, x) {
  const rowsOf = (entry) => range(p).map((i) => range(p).map((j) => entry(i, j)));
  const product = times(
    rowsOf((i, j) => precision[packedIndex(i, j)]),
    x,
  );
  expectClose(
    times(
      rowsOf((i, j) => covariance.get(i, j)),
      product,
    ),
    x,
    1e-7,
  );
}

test("Σ stays the inverse of Ω through a sweep and a rescaling, with no refresh", () => {
  forSizes((p, random) => {
    const rows = positiveDefinite(p, random);
    const network = networkOf(p, (i, j) => rows[i][j]);
    network.refresh();
    network.refresh = () => expect.unreachable();
    sweep([network], {
      updateColumn(j) {
        const i = random.integer(p);
        if (i !== j) network.move(i, network.beta[i] + 0.1 * random.normal());
        network.gamma = 1 + random.uniform();
      },
    });
    const before = network.precision.slice();
    network.rescale(0, 2);
    expectClose(
      network.precision,
      packed(p, (i, j) => before[packedIndex(i, j)] / (j === 0 ? 4 : i === 0 ? 2 : 1)),
    );
    expectInverse(network, normals(p, random));
  });
});

test("a sweep notices that Σ has drifted, and computes it afresh", () => {
  const network = withArena(() => networkOf(5, (i, j) => (i === j ? 2 : 0.3)));
  network.refresh();
  network.covariance.addOuter(network.covariance.vector().fill(1, 0, 5), 1e-4);
  sweep([network], { updateColumn() {} });
  expectInverse(network, [1, 2, 3, 4, 5]);
});

test("a precision just outside the cone is brought back, and shared values stay shared", () => {
  const networks = withArena(() => [1, 2].map((diagonal) => networkOf(2, (i, j) => (i === j ? diagonal : 1 + 1e-11))));
  refresh(networks);
  expect(networks[0].precision[1]).toBeLessThan(1);
  expect(networks[0].precision[1]).toBeCloseTo(1, 8);
  expect(networks[1].precision[1]).toBe(networks[0].precision[1]);
});

test.each([1.1, Number.NaN, Infinity])(
  "an entry of %d beside a unit diagonal is an error that names the group",
  (entry) => {
    const network = withArena(() => networkOf(2, (i, j) => (i === j ? 1 : entry)));
    expect(() => refresh([network])).toThrow(NumericalError);
    expect(() => refresh([network])).toThrow('"cases"');
  },
);

test("one step of the loose block draws collinear entries from their joint conditional", () => {
  const [c, held] = [30, Float64Array.of(Infinity, 0.5, 2, 1)];
  const covariance = new Matrix(range(3).map((i) => range(3).map((j) => 0.95 ** Math.abs(i - j))));
  const rest = inverse(covariance);
  const network = withArena(() => networkOf(4, (i, j) => (i > 0 ? rest.get(i - 1, j - 1) : Number(j === 0))));
  network.refresh();
  network.open(0);
  network.s.set([0, 9, -4, 2]);
  const block = new LooseBlock(network, new Random(1));
  const draws = range(5000).map(() => {
    for (const i of [1, 2, 3]) network.move(i, 5 * i);
    block.draw(c, held);
    return [...network.beta.subarray(1)];
  });
  const spread = inverse(Matrix.mul(covariance, c).add(Matrix.diag([0.5, 2, 1])));
  const centre = times(spread.to2DArray(), [-9, 4, -2]);
  for (const i of range(3)) {
    const { mean, error } = meanAndError(draws.map((draw) => draw[i]));
    expectWithinError(mean, centre[i], error);
    const product = meanAndError(draws.map((draw) => (draw[i] - centre[i]) * (draw[0] - centre[0])));
    expectWithinError(product.mean, spread.get(i, 0), product.error);
  }
});

// With 20 variables there are more collinear entries than the block takes.
test.each([5, 20])("a flat ridge on %i collinear variables is Wishart", (p) => {
  const [n, diagonal, sweeps] = [40, 0.1, p < 10 ? 10_000 : 5000];
  const covariance = (i, j) => 0.95 ** Math.abs(i - j);
  const problem = problemOf([groupOf(p, n, covariance)], { model: "ridge", prior: { sigma: 1e6, diagonal } });
  const { estimate } = sample(problem, sweeps);
  const degrees = n + p + 1;
  const scale = inverse(
    new Matrix(range(p).map((i) => range(p).map((j) => n * covariance(i, j) + diagonal * (i === j)))),
  );
  for (let j = 0; j < p; j++) {
    for (let i = Math.max(0, j - 3); i <= j; i++) {
      const mean = degrees * scale.get(i, j);
      const variance = degrees * (scale.get(i, j) ** 2 + scale.get(i, i) * scale.get(j, j));
      const [first, second] = ["precision", "precisionSquares"].map((name) => estimate(name, packedIndex(i, j)));
      expectWithinError(first.mean, mean, first.error, `mean of ${i}, ${j}`);
      expectWithinError(second.mean, variance + mean ** 2, second.error, `square of ${i}, ${j}`);
    }
  }
});
