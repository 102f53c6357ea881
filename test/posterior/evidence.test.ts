import { expect, test } from "vitest";
import { fit } from "../../src/fit.js";
import { differenceTable } from "../../src/posterior/tables.js";
import { chainGraphRows } from "../support/chain-graph.js";

const RUN = { chains: 2, warmup: 200, draws: 1000 };
const alike = (first, second, p = 6) => [
  chainGraphRows({ rows: first, p, seed: 11 }),
  chainGraphRows({ rows: second, p, seed: 12 }),
];

test("large samples of one network are evidence of no difference, for edges and for absent pairs", async () => {
  const result = await fit(alike(5000, 5000), RUN);
  const same = [...differenceTable(result)].filter((row) => row.evidence === "same");
  expect(same.filter((row) => row.fromEstimate > 0.3).length).toBeGreaterThanOrEqual(3);
  expect(same.filter((row) => row.fromEstimate < 0.1).length).toBeGreaterThanOrEqual(6);
  expect(result.comparisons[0].evidence).toEqual({ differs: 0, same: same.length, undecided: 15 - same.length });
});

test("small samples leave every pair undecided, although each has a low probability", async () => {
  const result = await fit(alike(30, 35, 20), RUN);
  expect(result.comparisons[0]).toMatchObject({ verdict: "undecided", evidence: { differs: 0, same: 0 } });
  expect([...differenceTable(result)].filter((row) => row.probability < 0.05).length).toBeGreaterThan(150);
});

test("an edge seen only in the larger of two groups is no difference", async () => {
  expect((await fit(alike(600, 60), RUN)).comparisons[0].differences).toEqual([]);
});

test("more variables than rows warn once, and an empty graph is called lack of evidence", async () => {
  const { notes, groups } = await fit(alike(12, 12, 30), { ...RUN, model: "lasso", draws: 100, threshold: 0.95 });
  expect(notes.filter((note) => /too few rows|more variables/i.test(note))).toHaveLength(1);
  expect(groups[0].edges).toEqual([]);
  expect(notes.join()).toMatch(/No edge was found.*lack of evidence/);
});

test("a short run on many variables is not taken for evidence", async () => {
  const { notes, comparisons } = await fit(alike(300, 300, 60), { chains: 1, warmup: 100, draws: 60 });
  expect(comparisons[0].evidence.undecided).toBeGreaterThan(1700);
  expect(notes.join()).toMatch(/too few draws to resolve.*Run longer/);
});
