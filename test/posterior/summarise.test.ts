import { beforeAll, describe, expect, test } from "vitest";
import { fit } from "../../src/fit.js";
import { packedIndex } from "../../src/linalg/packed.js";
import { MODEL_NAMES, MODELS } from "../../src/models/registry.js";
import { probabilitiesByChain } from "../../src/posterior/by-chain.js";
import { summarise } from "../../src/posterior/summarise.js";
import { differenceTable, edgeTable } from "../../src/posterior/tables.js";
import { type Result, summariseFit } from "../../src/result.js";
import { createChain, withoutHistory } from "../../src/sampling/chain.js";
import { chainGraphRows, nonFinite } from "../support/chain-graph.js";

const RUN = { chains: 2, warmup: 200, draws: 500 };
const names = (rows) => rows.map(({ pair }) => pair.join("-"));
const notes = (summary) => summary.notes.join("\n");

/** The second group has lost v1 - v2. */
const lostEdge = {
  a: chainGraphRows({ rows: 600 }),
  b: chainGraphRows({ rows: 600, seed: 2, changes: [[1, 2, 0]] }),
};

describe.each(MODEL_NAMES)("%s", (model) => {
  let result: Result;
  beforeAll(async () => {
    result = await fit(lostEdge, { ...RUN, model });
  });

  test("finds the lost edge, with its sign, kind and interval", () => {
    const [{ verdict, differences, nodes }] = result.comparisons;
    expect(verdict).toBe("differ");
    expect(differences[0]).toMatchObject({ pair: ["v1", "v2"], kind: "lost" });
    expect(differences[0].interval[0]).toBeLessThan(differences[0].estimate);
    expect(differences[0].interval[1]).toBeLessThan(0);
    expect([nodes[0].variable, nodes[1].variable].sort()).toEqual(["v1", "v2"]);
    expect(names(result.groups[0].edges)).toEqual(
      expect.arrayContaining(["v0-v1", "v1-v2", "v2-v3", "v3-v4", "v4-v5"]),
    );
  });

  test("has its family's fields, and only finite numbers", () => {
    const { family } = MODELS[model];
    expect("inclusion" in result.groups[0]).toBe(family !== "shrinkage");
    expect("probability" in result.comparisons[0]).toBe(family === "joint");
    expect("differentialNetwork" in result.comparisons[0]).toBe(family === "shrinkage");
    expect("thetaMean" in result.similarity[0] && "nu" in result).toBe(family === "linked");
    expect(nonFinite([result, [...edgeTable(result)], [...differenceTable(result)]])).toEqual([]);
    expect(new Set(result.notes).size).toBe(result.notes.length);
  });

  test("swapping the groups flips the sign and keeps the evidence", () => {
    const [before] = result.comparisons;
    const [after] = summariseFit(result, { showGroups: ["b", "a"] }).comparisons;
    expect(after).toMatchObject({ from: "b", to: "a", verdict: before.verdict });
    expect(after.probability).toEqual(before.probability);
    expect(after.differences[0]).toMatchObject({ kind: "gained", estimate: -before.differences[0].estimate });
    expect(after.differences[0].interval[0]).toBeCloseTo(-before.differences[0].interval[1], 9);
  });

  test("the tables hold every pair and agree with the summary", () => {
    const rows = [...differenceTable(result)];
    expect(rows).toHaveLength(15);
    expect(rows.filter((row) => row.listed)).toHaveLength(result.comparisons[0].differences.length);
    const { estimate, interval, kind } = result.comparisons[0].differences[0];
    expect(rows).toContainEqual(expect.objectContaining({ estimate, lower: interval[0], upper: interval[1], kind }));
    const selected = [...edgeTable(result)].filter((row) => row.selected);
    expect(selected).toHaveLength(result.groups[0].edges.length + result.groups[1].edges.length);
  });

  test("a pair that the chains disagree about is withheld", () => {
    const posterior = structuredClone(result.posterior);
    const { tally } = posterior.chains[1];
    const pair = packedIndex(1, 2);
    if (model === "joint") tally.differs[pair] = 0.7 * tally.count;
    else {
      // Moves this chain's draws for the first group up by 0.15, which is several posterior standard deviations.
      const other = tally.partial[tally.partial.length / 2 + pair];
      tally.partialSquares[pair] += 0.3 * tally.partial[pair] + 0.15 ** 2 * tally.count;
      tally.partial[pair] += 0.15 * tally.count;
      if (tally.products.length > 0) tally.products[pair] += 0.15 * other;
    }
    const summary = summarise(posterior, { fdr: 0.2 });
    expect(names(summary.comparisons[0].differences)).not.toContain("v1-v2");
    expect(notes(summary)).toMatch(/chains disagree/);
  });

  test("a variable that one group lacks is null there, and never listed", async () => {
    const lacking = await fit({ ...lostEdge, b: lostEdge.b.map((row) => ({ ...row, v2: 1 })) }, { ...RUN, model });
    expect(lacking.groups[1].partialCorrelation[2]).toEqual(new Array(6).fill(null));
    expect(lacking.groups[0].partialCorrelation[2]).not.toContain(null);
    expect(names(lacking.comparisons[0].differences).join()).not.toContain("v2");
    expect(lacking.comparisons[0].nodes.map((node) => node.variable)).not.toContain("v2");
    expect([...differenceTable(lacking)].filter((row) => row.estimate === null)).toHaveLength(5);
    expect(notes(lacking)).toMatch(/"b".*"v2"/);
    expect(nonFinite(lacking)).toEqual([]);
  });

  test("without kept draws, intervals come from the mean and standard deviation", () => {
    const summary = summarise({ ...result.posterior, chains: result.posterior.chains.map(withoutHistory) });
    const [{ interval, estimate }] = summary.comparisons[0].differences;
    expect(estimate).toBe(result.comparisons[0].differences[0].estimate);
    expect(interval[0]).toBeCloseTo(result.comparisons[0].differences[0].interval[0], 1);
    expect(summary.groups[0].globalStrength).toBeNull();
    expect(notes(summary)).toMatch(/normal approximations/);
    expect(nonFinite(summary)).toEqual([]);
  });

  test.each([1, 3, 20])("%i draws claim nothing and say to run longer", async (draws) => {
    const short = await fit(lostEdge, { model, chains: 2, warmup: 10, draws });
    expect(short.comparisons[0]).toMatchObject({ verdict: "undecided", differences: [] });
    expect(short.diagnostics.converged).toBe(false);
    expect(notes(short)).toMatch(/Run longer/);
    expect(nonFinite(short)).toEqual([]);
  });
});

describe("reading one joint fit in other ways", () => {
  let result: Result;
  beforeAll(async () => {
    const changes = [
      [0, 1, -0.4],
      [0, 5, 0.35],
      [2, 3, 0.7],
      [1, 2, 0.2],
      [3, 4, 0.2],
    ];
    result = await fit({ ...lostEdge, c: chainGraphRows({ rows: 3000, seed: 3, changes }) }, RUN);
  });

  test("every kind of difference gets its name", () => {
    const kinds = new Map(result.comparisons[1].differences.map(({ pair, kind }) => [pair.join("-"), kind]));
    expect(Object.fromEntries(kinds)).toMatchObject({
      "v0-v1": "reversed",
      "v0-v5": "gained",
      "v2-v3": "stronger",
      "v3-v4": "weaker",
    });
  });

  test("choosing groups changes none of their numbers", () => {
    const part = summariseFit(result, { showGroups: ["b", "c"] });
    expect(part.groups).toEqual(result.groups.slice(1));
    expect(part.comparisons).toEqual([result.comparisons[2]]);
    expect(part.similarity).toEqual([result.similarity[2]]);
  });

  test("a part of the network has its own verdict, and the same estimates", () => {
    const block = (showVariables) => summariseFit(result, { showGroups: ["a", "b"], showVariables });
    expect(block(["v0", "v1", "v2"]).comparisons[0].verdict).toBe("differ");
    const quiet = block(["v3", "v4", "v5"]);
    expect(quiet.comparisons[0]).toMatchObject({ verdict: "undecided", differences: [] });
    expect(quiet.groups[0].partialCorrelation[0][1]).toBe(result.groups[0].partialCorrelation[3][4]);
  });

  test("a mistaken option stops with its name", () => {
    expect(() => summariseFit(result, { showVariables: ["v0", "w"] })).toThrow(/"w"/);
    expect(() => summariseFit(result, { showGroups: ["d"] })).toThrow(/no group "d"/);
    expect(() => summariseFit(result, { fdr: 5 })).toThrow(/fdr/);
  });

  test("graphs follow the probability threshold or the false discovery rate", () => {
    const edges = (options) => summariseFit(result, options).groups[0].edges;
    expect(edges({ threshold: 0 })).toHaveLength(15);
    expect(Math.min(...edges({ threshold: 0.9 }).map((edge) => edge.probability))).toBeGreaterThanOrEqual(0.9);
    expect(edges({ edgeRule: "fdr", fdr: 0.001 })).toHaveLength(5);
    expect(new Set(names(edges({ edgeRule: "fdr", fdr: 0.5 })))).toEqual(new Set(names(edges({}))));
  });

  test("the chains' own probabilities average to the pooled ones", () => {
    const [first, second] = probabilitiesByChain(result);
    expect((first.inclusion[1][1][2] + second.inclusion[1][1][2]) / 2).toBeCloseTo(
      result.groups[1].inclusion[1][2],
      12,
    );
    expect((first.difference[2][4][5] + second.difference[2][4][5]) / 2).toBeCloseTo(
      result.comparisons[2].probability[4][5],
      12,
    );
  });

  test("a chain that an interruption left without draws is passed over", () => {
    const { problem, chains } = result.posterior;
    const stopped = (kept) => summarise({ ...result.posterior, chains: kept, complete: false });
    const summary = stopped([chains[0], createChain(problem, 1)]);
    expect(summary.diagnostics.complete).toBe(false);
    expect(notes(summary)).toMatch(/incomplete/);
    expect(nonFinite(summary)).toEqual([]);
    expect(() => stopped([createChain(problem, 0)])).toThrow(/warm-up/);
  });
});
