import { expect, test } from "vitest";
import { MISSING, OBSERVED } from "../../src/data/dataset.js";
import { prepareData } from "../../src/data/prepare.js";
import { packedIndex } from "../../src/linalg/packed.js";
import { advanceChain, createChain } from "../../src/sampling/chain.js";
import { createProblem } from "../../src/sampling/problem.js";
import { packed, range, sample, sum } from "../support/engine.js";
import { COARSENINGS, coarseRows } from "../support/latent-rows.js";
import { expectClose } from "../support/matrices.js";
import { expectWithinError } from "../support/monte-carlo.js";

function run(rows, model, sweeps) {
  const dataset = prepareData(rows, { covariates: ["age"] });
  const problem = createProblem(dataset, [], { model, warmup: 100 });
  return { group: dataset.groups[0], chain: advanceChain(problem, createChain(problem, 0), 100 + sweeps) };
}

test.each(Object.keys(COARSENINGS).flatMap((kind) => ["joint", "lasso"].map((model) => [kind, model])))(
  "%s cells give %s the latent correlation, net of a covariate",
  (kind, model) => {
    const { group, chain } = run(coarseRows(4000, 0.7, { x: COARSENINGS[kind], y: COARSENINGS[kind] }), model, 300);
    const { partial, partialSquares, count } = chain.tally;
    const mean = partial[1] / count;
    const sd = Math.sqrt(partialSquares[1] / count - mean ** 2);
    // The posterior's spread is the sampling error of its mean.
    expectWithinError(mean, 0.7, sd);
    expect(sd).toBeLessThan(0.03);
    expect(group.latent.columns).toHaveLength(2);
  },
);

const { binary, ordinal, missing } = COARSENINGS;
const exact = (z) => z;

test.each([
  ["every row is latent", { x: binary, y: ordinal, z: missing, w: exact }],
  ["only some rows are", { x: missing, y: exact, z: missing }],
])("S is the scatter of the scores, which keep to their levels, when %s", (_, columns) => {
  for (const model of ["joint", "ssvs"]) {
    const { group, chain } = run(coarseRows(90, 0.5, columns), model, 50);
    const { rows, latent, present } = group;
    const columnsOf = (matrix) =>
      range(matrix.length / rows).map((c) => [...matrix.subarray(c * rows, (c + 1) * rows)]);
    const scores = columnsOf(latent.scores);
    const held = range(rows).filter((r) => latent.columns.some(({ levels }) => levels[r] !== OBSERVED));
    for (const { variable, levels, cuts } of latent.columns) {
      for (const [at, r] of held.entries()) {
        const z = chain.state[`group0.scores/${variable}`][at];
        expect(z === scores[variable][r]).toBe(levels[r] === OBSERVED);
        if (levels[r] > MISSING) expect(cuts.filter((cut) => cut < z)).toHaveLength(levels[r]);
        scores[variable][r] = z;
      }
    }
    const dot = (x, y) => sum(x.map((value, r) => value * y[r]));
    const projections = scores.map((z) => columnsOf(latent.basis).map((direction) => dot(direction, z)));
    const scatter = chain.state["group0.scatter"];
    expectClose(
      scatter,
      packed(present.length, (i, j) => dot(scores[i], scores[j]) - dot(projections[i], projections[j])),
    );
    if (columns.x === binary) expect(scatter[packedIndex(0, 0)]).toBeCloseTo(group.degrees, 8);
  }
});

test("a column that hides little is redrawn less often, which leaves the posterior as it is", () => {
  const fine = (z) => Math.max(-3, Math.min(3, Math.round(1.5 * z)));
  const dataset = prepareData(coarseRows(150, 0.3, { x: fine, y: binary }), {});
  const problem = createProblem(dataset, [], { model: "joint", warmup: 200 });
  const waiting = sample(problem, 40_000);
  const [x, y] = waiting.chain.state["group0.hiddenShares"];
  expect(x).toBeLessThan(1 / 5);
  expect(y).toBeGreaterThan(1 / 3);

  const always = sample(problem, 40_000, ({ state }) => state["group0.hiddenShares"].fill(1));
  for (const name of ["partial", "precisionSquares"]) {
    const [first, second] = [waiting, always].map(({ estimate }) => estimate(name, 1));
    expectWithinError(first.mean, second.mean, Math.hypot(first.error, second.error));
  }
});
