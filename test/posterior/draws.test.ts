import { beforeAll, describe, expect, test } from "vitest";
import { fit } from "../../src/fit.js";
import { packedIndex } from "../../src/linalg/packed.js";
import { compareFits } from "../../src/posterior/compare-fits.js";
import { estimate, networkDraws } from "../../src/posterior/draws.js";
import { KeptDraws } from "../../src/posterior/kept-draws.js";
import { differenceTable } from "../../src/posterior/tables.js";
import { summariseFit } from "../../src/result.js";
import { correlation, sampleVariance, sum } from "../../src/stats/moments.js";
import { chainGraphRows } from "../support/chain-graph.js";
import { expectWithinError } from "../support/monte-carlo.js";

const data = { a: chainGraphRows(), b: chainGraphRows({ seed: 2, changes: [[1, 2, 0]] }) };
const MODELS = ["joint", "ssvs", "gwishart", "lasso"];
const fits = {};
beforeAll(async () => {
  for (const model of MODELS) fits[model] = await fit(data, { model, chains: 2, warmup: 200, draws: 400 });
});

function expectSame(found, expected) {
  const numbers = ({ estimate, interval }) => [estimate, ...interval];
  expect(numbers(found)).toEqual(numbers(expected).map((value) => expect.closeTo(value, 5)));
}

describe.each(MODELS)("the summary of %s, worked out again from whole draws", (model) => {
  const row = (draw, group) => draw.partialMatrix(group)[2].toSpliced(2, 1);
  const size = (values) => sum(values.map(Math.abs));
  const change = (draw) => row(draw, "b").map((value, j) => value - row(draw, "a")[j]);

  test("every pair's difference", () => {
    for (const { variable1, variable2, lower, upper, sd, ...pair } of differenceTable(fits[model])) {
      const drawn = estimate(
        fits[model],
        (d) => d.partial("b", variable1, variable2) - d.partial("a", variable1, variable2),
      );
      expectSame({ estimate: pair.estimate, interval: [lower, upper] }, drawn);
      const ratio = (sd ** 2 * 800) / (sampleVariance(drawn.draws) * 799);
      // Groups that are fitted apart are known to be independent; their draws still correlate by chance.
      if (model === "lasso") expectWithinError(ratio, 1, 1 / Math.sqrt(fits[model].diagnostics.minEss), "variance");
      else expect(ratio).toBeCloseTo(1, 4);
      if (model === "joint") expect(pair.probability).toBe(drawn.draws.filter(Boolean).length / 800);
    }
  });

  test("centrality and its differences", () => {
    const result = fits[model];
    const drawn = (statistic) => estimate(result, statistic);
    const global = (draw, group) => (size(draw.partialMatrix(group).flat()) - 6) / 2;
    const node = result.groups[1].nodes[2];
    const changed = result.comparisons[0].nodes.find(({ variable }) => variable === "v2");
    const cases = [
      [node.strength, (draw) => size(row(draw, "b"))],
      [node.expectedInfluence, (draw) => sum(row(draw, "b"))],
      [result.groups[1].globalStrength, (draw) => global(draw, "b")],
      [changed.rewiring, (draw) => size(change(draw))],
      [changed.expectedInfluence, (draw) => sum(change(draw))],
      [changed.strength, (draw) => size(row(draw, "b")) - size(row(draw, "a"))],
      [result.comparisons[0].globalStrength, (draw) => global(draw, "b") - global(draw, "a")],
    ];
    for (const [found, statistic] of cases) expectSame(found, drawn(statistic));
  });

  test("the precision, and one pair's draws", () => {
    const result = fits[model];
    const precision = estimate(result, (draw) => draw.precisionMatrix("a")[0][1]);
    expect(precision.estimate).toBeCloseTo(result.groups[0].precisionMean[0][1], 5);
    const [drawn] = new KeptDraws(result.posterior).gather(1, Uint32Array.of(packedIndex(1, 2), packedIndex(4, 5)));
    expect([...drawn]).toEqual(Array.from(networkDraws(result), (draw) => draw.partial("b", "v1", "v2")));
  });
});

test("an edge in one graph and not the other has the probability that its draws show", () => {
  const onlyInA = (draw) => draw.partial("a", "v1", "v2") !== 0 && draw.partial("b", "v1", "v2") === 0;
  const { probabilityPositive } = estimate(fits.gwishart, onlyInA);
  expect(probabilityPositive).toBeGreaterThan(0);
  expect(fits.gwishart.comparisons[0].onlyFrom[1][2]).toBeCloseTo(probabilityPositive, 12);
});

test("a function that gives no number, or asks for an unknown name, stops with the cause", () => {
  expect(() => estimate(fits.joint, () => Number.NaN)).toThrow(/NaN for draw 1/);
  expect(() => estimate(fits.joint, (draw) => draw.partial("a", "v0", "w"))).toThrow(/no variable "w"/);
});

describe("comparing two fits", () => {
  test("gives the correlation of their inclusion probabilities", () => {
    const [x, y] = [fits.ssvs, fits.gwishart].map(({ groups }) =>
      groups[1].inclusion.flatMap((row, i) => row.slice(0, i)),
    );
    expect(compareFits(fits.ssvs, fits.gwishart).groups[1].probabilityCorrelation).toBeCloseTo(correlation(x, y), 12);
    expect(compareFits(fits.ssvs, fits.lasso).groups[1].probabilityCorrelation).toBeNull();
  });

  test("names the pairs that only one selects", () => {
    const edges = fits.joint.groups[0].edges.length;
    const [agreement] = compareFits(fits.joint, summariseFit(fits.joint, { threshold: 0 })).groups;
    expect(agreement).toMatchObject({ selected: [edges, 15], shared: edges });
    expect(agreement.disagreements.map(({ selected }) => selected)).toEqual(new Array(15 - edges).fill([false, true]));
  });

  test("refuses fits of different data", async () => {
    const other = await fit({ ...data, b: chainGraphRows({ seed: 3 }) }, { chains: 1, warmup: 10, draws: 10 });
    expect(() => compareFits(fits.joint, other)).toThrow(/same data/);
  });
});
