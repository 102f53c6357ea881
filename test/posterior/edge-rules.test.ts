import { inverse, Matrix } from "ml-matrix";
import { beforeAll, expect, test } from "vitest";
import { fit } from "../../src/fit.js";
import { allPairs, packedIndex } from "../../src/linalg/packed.js";
import { differenceTable } from "../../src/posterior/tables.js";
import { wishartPartialCorrelations } from "../../src/posterior/wishart.js";
import { Random } from "../../src/random/random.js";
import { type Result, summariseFit } from "../../src/result.js";
import { mean, sampleVariance } from "../../src/stats/moments.js";
import { normalCdf } from "../../src/stats/normal.js";
import { chainGraphRows } from "../support/chain-graph.js";
import { expectWithinError } from "../support/monte-carlo.js";

const data = [chainGraphRows({ rows: 40 }), chainGraphRows({ rows: 40, seed: 2, changes: [[1, 2, -0.4]] })];
let result: Result;
beforeAll(async () => {
  result = await fit(data, { model: "adaptive-lasso", chains: 2, warmup: 200, draws: 1000 });
});

const edges = (options) => new Set(summariseFit(result, options).groups[0].edges.map(({ pair }) => pair.join()));
const pairsWhere = (holds) => new Set(allPairs(6).flatMap(([i, j]) => (holds(i, j) ? `v${i},v${j}` : [])));

test("the three rules are equations (14), (13) and (12)", () => {
  const shrunk = result.groups[0].partialCorrelation;
  const [vague, unit] = [0.001, 1].map((ridge) =>
    wishartPartialCorrelations(result.posterior.problem.dataset.groups[0], ridge),
  );
  expect(edges({})).toEqual(pairsWhere((i, j) => Math.abs(shrunk[i][j]) > 0.12));
  expect(edges({ threshold: 0.3 })).toEqual(pairsWhere((i, j) => Math.abs(shrunk[i][j]) > 0.3));
  expect(edges({ edgeRule: "wishart" })).toEqual(pairsWhere((i, j) => Math.abs(vague[packedIndex(i, j)]) > 0.12));
  expect(edges({ edgeRule: "wishart", eta: 0.3 })).toEqual(
    pairsWhere((i, j) => Math.abs(vague[packedIndex(i, j)]) > 0.3),
  );
  expect(edges({ edgeRule: "wishart-ratio" })).toEqual(
    pairsWhere((i, j) => shrunk[i][j] / unit[packedIndex(i, j)] > 0.5),
  );
});

test("the Wishart mean of a partial correlation is that of simulated Wishart matrices", () => {
  const group = { degrees: 20, present: Uint8Array.of(1, 1), scatter: Float64Array.of(20, 12, 20) };
  const scale = inverse(
    new Matrix([
      [21, 12],
      [12, 21],
    ]),
  );
  const rho = scale.get(0, 1) / scale.get(0, 0);
  const random = new Random(1);
  const draws = Array.from({ length: 20_000 }, () => {
    let [xx, xy, yy] = [0, 0, 0];
    for (let row = 0; row < 20 + 2 + 2; row++) {
      const x = random.normal();
      const y = rho * x + Math.sqrt(1 - rho * rho) * random.normal();
      [xx, xy, yy] = [xx + x * x, xy + x * y, yy + y * y];
    }
    return -xy / Math.sqrt(xx * yy);
  });
  const error = Math.sqrt(sampleVariance(draws) / draws.length);
  expectWithinError(mean(draws), wishartPartialCorrelations(group, 1)[1], error, "mean partial correlation");
});

test("a rule that needs probabilities stops a shrinkage fit before it samples", async () => {
  await expect(fit(data, { model: "lasso", edgeRule: "fdr", draws: 1e9 })).rejects.toThrow(/inclusion probabilities/);
});

test("the differential network is the difference of the thresholded means", () => {
  const kept = ({ partialCorrelation, precisionMean }, i, j) =>
    Math.abs(partialCorrelation[i][j]) > 0.12 ? precisionMean[i][j] : 0;
  const expected = allPairs(6)
    .map(([i, j]) => [`v${i},v${j}`, kept(result.groups[1], i, j) - kept(result.groups[0], i, j)])
    .filter(([, value]) => value !== 0);
  const found = result.comparisons[0].differentialNetwork.map(({ pair, precision }) => [pair.join(), precision]);
  expect(new Map(found)).toEqual(new Map(expected));
});

test("the list is the step-up rule on each difference's normal tail", () => {
  const rows = [...differenceTable(result)].map((row) => ({
    ...row,
    tail: 2 * normalCdf(-Math.abs(row.estimate) / row.sd),
  }));
  rows.sort((a, b) => a.tail - b.tail);
  for (const fdr of [0.05, 0.5]) {
    const count = rows.findLastIndex((row, rank) => row.tail <= (fdr * (rank + 1)) / 15) + 1;
    const listed = summariseFit(result, { fdr }).comparisons[0].differences.map(({ pair }) => pair);
    expect(listed).toEqual(rows.slice(0, count).map((row) => [row.variable1, row.variable2]));
  }
});
