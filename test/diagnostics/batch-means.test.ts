import { describe, expect, test } from "vitest";
import { monteCarloErrors } from "../../src/diagnostics/batch-means.js";
import { assessConvergence, nextCheck } from "../../src/diagnostics/convergence.js";
import { Random } from "../../src/random/random.js";
import { closeFullBatch, emptyBatches } from "../../src/sampling/batches.js";
import { advanceChain, createChain } from "../../src/sampling/chain.js";
import { groupOf, meanAndError, problemOf, range } from "../support/engine.js";
import { expectWithinError } from "../support/monte-carlo.js";

/** A tally of 200 independent AR(1) series of variance 1. */
function autoregressive(phi, length, seed, mean = 0) {
  const random = new Random(seed);
  const x = new Float64Array(200).map(() => random.normal());
  const sums = { partial: new Float64Array(x.length), inclusion: [], differs: [] };
  const tally = { ...sums, count: 0, batches: emptyBatches(sums) };
  while (tally.count < length) {
    for (let at = 0; at < x.length; at++) {
      x[at] = phi * x[at] + Math.sqrt(1 - phi * phi) * random.normal();
      tally.partial[at] += mean + x[at];
    }
    tally.count++;
    closeFullBatch(tally);
  }
  return tally;
}

test.each([
  [0, 1],
  [0.5, 1],
  [0.8, 4],
])("the error of an AR(1) with φ = %d in %i chains is its known one", (phi, chains) => {
  const length = 6000;
  const errors = monteCarloErrors(
    range(chains).map((seed) => autoregressive(phi, length, seed, 3)),
    "partial",
  );
  const { mean, error } = meanAndError([...errors].map((value) => value ** 2 * length * chains));
  expectWithinError(mean, (1 + phi) / (1 - phi), error);
});

test("there is no error before two batches", () => {
  expect(monteCarloErrors([autoregressive(0, 39, 1)], "partial")).toBeNull();
  expect(monteCarloErrors([autoregressive(0, 40, 1)], "partial")).toHaveLength(200);
});

test("steady chains that sit apart have an error of the order of their gap", () => {
  const errors = monteCarloErrors(
    [0, 0, 0, 10].map((mean, seed) => autoregressive(0, 1000, seed, mean)),
    "partial",
  );
  expect(Math.min(...errors)).toBeGreaterThan(1);
});

describe.each(["joint", "ssvs", "lasso"])("the stopping rule for %s", (model) => {
  const problemAt = (correlation) =>
    problemOf(
      [0.5, correlation].map((r) => groupOf(3, 400, (i, j) => r ** (j - i))),
      { model, warmup: 100, chains: 4 },
    );
  const problem = problemAt(0.5);
  const chainOf = (given, index, sweeps = 2100) => advanceChain(given, createChain(given, index), sweeps);

  test("passes chains that agree, but not with one among them that is stuck elsewhere", () => {
    const chains = range(4).map((index) => chainOf(problem, index));
    expect(assessConvergence(problem, chains)).toMatchObject({ converged: true, reasons: [], sweepsNeeded: 2100 });
    for (const elsewhere of [0.42, -0.5]) {
      const verdict = assessConvergence(problem, [...chains.slice(0, 3), chainOf(problemAt(elsewhere), 3)]);
      expect(verdict.converged).toBe(false);
      expect(verdict.sweepsNeeded).toBeGreaterThan(2100);
    }
  });

  test("never passes chains with too few draws", () => {
    for (const sweeps of [50, 110]) {
      const chains = range(4).map((index) => chainOf(problem, index, sweeps));
      expect(assessConvergence(problem, chains)).toMatchObject({ converged: false, maxMcse: null });
    }
  });
});

test("the checks fall at the same sweeps from wherever a run goes on", () => {
  const problem = { warmup: 100, thin: 3 };
  for (let sweeps = 0; sweeps < 50_000; sweeps = nextCheck(problem, sweeps)) {
    const next = nextCheck(problem, sweeps);
    expect(next).toBeGreaterThan(sweeps);
    expect(nextCheck(problem, next - 1)).toBe(next);
  }
});
