import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { prepareData } from "../../src/data/prepare.js";
import { InputError, NumericalError } from "../../src/errors.js";
import { packedSize } from "../../src/linalg/packed.js";
import { MODEL_NAMES } from "../../src/models/registry.js";
import { Random } from "../../src/random/random.js";
import { advanceChain, createChain, withHistory, withoutHistory } from "../../src/sampling/chain.js";
import { createProblem } from "../../src/sampling/problem.js";
import { seriesColumn, seriesRow } from "../../src/sampling/series.js";
import { forceCollinearMoves, groupOf, problemOf, range } from "../support/engine.js";
import { COARSENINGS, coarseRows } from "../support/latent-rows.js";

const run = (problem, sweeps, index = 0) => advanceChain(problem, createChain(problem, index), sweeps);
const banded = (p, n, correlation, lacking) => groupOf(p, n, (i, j) => correlation ** (j - i), lacking);
const isFiniteTally = ({ tally }) =>
  [tally.precision, tally.partial, tally.traceSums].every((sums) => sums.every(Number.isFinite));

describe("pausing changes nothing", () => {
  /** Goes on in short legs of random length, each as a worker would run it, with another chain run in between. */
  function inLegs(problem, start, until) {
    const random = new Random(until);
    let chain = start;
    while (chain.sweeps < until) {
      const sent = structuredClone(withoutHistory(chain));
      const advanced = advanceChain(problem, sent, until, () => random.uniform() < 0.15);
      chain = withHistory(problem, chain, structuredClone(advanced));
      run(problem, 1, 1);
    }
    return chain;
  }

  function expectSame(problem, start, until) {
    const whole = advanceChain(problem, structuredClone(start), until);
    const paused = inLegs(problem, start, until);
    const differing = (part) =>
      Object.keys(whole[part]).filter((name) => !isDeepStrictEqual(whole[part][name], paused[part][name]));
    expect(["state", "tally", "draws", "trace"].flatMap(differing)).toEqual([]);
    expect(isFiniteTally(whole)).toBe(true);
    return whole;
  }

  const columns = { ...COARSENINGS, first: (z) => z, second: (z) => z };
  const latentData = (groups) => {
    const rows = range(groups).flatMap((k) =>
      coarseRows(60, 0.8 - 0.1 * k, columns, k).map((row) => ({ ...row, group: `g${k}` })),
    );
    return prepareData(rows, { group: "group", covariates: ["age"] });
  };
  const settings = { warmup: 40, thin: 2, chains: 1, drawMemory: 0.004 };

  test.each(MODEL_NAMES)("for %s, on latent cells and on collinear groups of which one lacks a variable", (model) => {
    const problems = [
      createProblem(latentData(2), [], { ...settings, model }),
      problemOf([banded(7, 50, 0.9), banded(7, 30, 0.8, [2]), banded(7, 40, 0.5)], { ...settings, model }),
    ];
    for (const problem of problems)
      expect(expectSame(problem, createChain(problem, 0), 160).draws.stride).toBeGreaterThan(1);
  });

  test.each([2, 5])("for the collinear moves in %i groups", (groups) => {
    const problem = createProblem(latentData(groups), [], settings);
    const warm = run(problem, 40);
    forceCollinearMoves(warm);
    const { moves } = expectSame(problem, warm, 200).tally;
    expect(Math.min(moves.cluster.accepted, moves["all values"].accepted)).toBeGreaterThan(0);
  });

  test("for a matrix large enough that many terms wait", () => {
    const problem = problemOf([banded(258, 300, 0.4)], { model: "lasso", warmup: 1 });
    const paused = advanceChain(problem, structuredClone(run(problem, 2)), 3);
    expect(isDeepStrictEqual(paused, run(problem, 3))).toBe(true);
  });

  test("but the seed and the chain's index do", () => {
    const sums = (seed, index) =>
      `${run(problemOf([banded(3, 20, 0.5)], { seed, warmup: 0 }), 5, index).tally.precision}`;
    expect(new Set([sums(1, 0), sums(1, 0), sums(2, 0), sums(1, 1)]).size).toBe(3);
  });
});

describe.each(["joint", "lasso"])("the history of %s", (model) => {
  const runWith = (options, sweeps) =>
    run(problemOf([banded(4, 40, 0.5), banded(4, 40, 0.2)], { model, warmup: 10, ...options }), 10 + sweeps);
  const rowsOf = (series) => range(series.count).map((r) => [...seriesRow(series, r)]);

  test("thinning records every third sweep of the same chain", () => {
    const thinned = runWith({ thin: 3 }, 62);
    expect(thinned.tally.count).toBe(20);
    expect(rowsOf(thinned.draws)).toEqual(rowsOf(runWith({}, 62).draws).filter((_, r) => r % 3 === 2));
  });

  test("the draws keep within their memory, evenly spaced, while the sums use every sweep", () => {
    const [all, few] = [{}, { drawMemory: 0.004, chains: 2 }].map((options) => runWith(options, 300));
    const { values, columns, stride } = few.draws;
    const budget = 0.002 * 2 ** 20;
    expect(values.byteLength + columns.byteLength).toBeLessThanOrEqual(budget);
    expect(values.byteLength + columns.byteLength).toBeGreaterThan(budget / 3);
    expect(rowsOf(few.draws)).toEqual(rowsOf(all.draws).filter((_, r) => r % stride === 0));
    expect(few.tally).toEqual(all.tally);
  });

  test("the draws and the trace add up to the sums", () => {
    const { draws, trace, tally } = runWith({}, 200);
    const total = (values) => values.reduce((sum, value) => sum + value, 0);
    const rows = rowsOf(draws);
    expect(total(rows.map((row) => row[packedSize(4) + 1]))).toBeCloseTo(tally.partial[packedSize(4) + 1], 4);
    expect(total(rows.map((row) => row[2]))).toBeCloseTo(tally.precision[2], 3);
    for (const c of range(trace.width)) expect(total(seriesColumn(trace, c))).toBeCloseTo(tally.traceSums[c], 4);
  });
});

describe.each(MODEL_NAMES)("%s", (model) => {
  test("runs 12 groups", () => {
    const groups = range(12).map((k) => banded(5, 100, k % 2 ? 0.6 : -0.6));
    const chain = run(problemOf(groups, { model, warmup: 20 }), 40);
    const signs = groups.map((_, k) => Math.sign(chain.tally.partial[k * packedSize(5) + 1]));
    expect(signs).toEqual(groups.map((_, k) => (k % 2 ? 1 : -1)));
  });

  test.each([
    ["near copies", banded(6, 500, 1 - 1e-13)],
    ["exact copies", banded(6, 500, 1)],
    ["units from 1e-60 to 1e60", groupOf(5, 50, (i, j) => 0.5 ** (j - i) * 1e30 ** (i + j - 4))],
  ])("gives finite numbers or a numerical error on %s", (_, group) => {
    let outcome: unknown;
    try {
      outcome = isFiniteTally(run(problemOf([group, group], { model, warmup: 60 }), 120));
    } catch (error) {
      outcome = error instanceof NumericalError || error;
    }
    expect(outcome).toBe(true);
  });

  test("reports a state that holds NaN before recording it", () => {
    const problem = problemOf([banded(4, 50, 0.6)], { model, warmup: 5 });
    const chain = run(problem, 10);
    chain.state["group0.precision"].fill(Number.NaN);
    chain.state["group0.variances"].fill(Number.NaN);
    expect(() => advanceChain(problem, chain, 11)).toThrow(NumericalError);
    expect(isFiniteTally(chain)).toBe(true);
  });
});

test.each([
  ["15 linked groups", 15, 3, { model: "ssvs" }, /up to 14 groups/],
  ["31 joint groups", 31, 3, {}, /up to 30 groups/],
  ["too much memory", 2, 20_000, {}, /GB of memory/],
  ["the exchange stage on many variables", 2, 31, { model: "gwishart", prior: { exchange: 1 } }, /exchange/],
  ["a key of another prior", 2, 3, { prior: { lambda: 1 } }, /lambda/],
  ["a slab narrower than its spike", 2, 3, { model: "ssvs", prior: { v1: 1e-5 } }, /v1/],
  [
    "known edges for a shrinkage prior",
    2,
    3,
    { model: "ridge", knownEdges: [{ pair: [0, 1], probability: 1 }] },
    /known edges/,
  ],
])("%s is refused before any matrix is read", (_, count, p, options, message) => {
  const create = () => problemOf(new Array(count).fill({ present: new Uint8Array(p) }), options);
  expect(create).toThrow(InputError);
  expect(create).toThrow(message);
});
