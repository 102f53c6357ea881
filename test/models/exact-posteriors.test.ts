import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { allPairs, packedIndex, packedSize } from "../../src/linalg/packed.js";
import { traceColumns } from "../../src/sampling/trace.js";
import { groupOfRows, problemOf, sample } from "../support/engine.js";
import { expectWithinError } from "../support/monte-carlo.js";

const CASES = JSON.parse(readFileSync(new URL("../fixtures/exact-posteriors.json", import.meta.url), "utf8"));
/** The linked cases give no error of their own. Each of their integrals has 20,000 effective draws or more. */
const REFERENCE_DRAWS = 20_000;

const runs = CASES.flatMap((given) =>
  given.model === "gwishart"
    ? [0, 1].map((exchange) => [
        `${given.name}, exchange ${exchange}`,
        { ...given, prior: { ...given.prior, exchange } },
      ])
    : [[given.name, given]],
);

test.each(runs)("%s matches the posterior found without a Markov chain", (_, { model, prior, groups, expected }) => {
  const problem = problemOf(groups.map(groupOfRows), { model, prior });
  const { estimate, chain } = sample(problem, 40_000);
  const p = groups[0][0].length;
  const check = (name, at, truth, spread) => {
    const { mean, error } = estimate(name, at);
    const own = expected.largestStandardError ?? spread / Math.sqrt(REFERENCE_DRAWS);
    expectWithinError(mean, truth, Math.hypot(error, own, 1e-5), `${name}[${at}]`);
  };
  const spreadOf = (probability) => Math.sqrt(probability * (1 - probability));

  for (const [k, matrix] of expected.precisionMean.entries()) {
    const at = (i, j) => k * packedSize(p) + packedIndex(i, j);
    for (const [i, j] of [...allPairs(p), ...matrix.map((_, i) => [i, i])]) {
      const square = estimate("precisionSquares", at(i, j));
      const sd = Math.sqrt(square.mean - estimate("precision", at(i, j)).mean ** 2);
      check("precision", at(i, j), matrix[i][j], sd);
      if (!expected.precisionSd) continue;
      const truth = matrix[i][j] ** 2 + expected.precisionSd[k][i][j] ** 2;
      const own = 2 * Math.sqrt(truth) * expected.largestStandardError;
      expectWithinError(square.mean, truth, Math.hypot(square.error, own), `square of ${i}, ${j}`);
    }
    for (const [pair, probability] of (expected.inclusion?.[k] ?? []).entries()) {
      check("inclusion", at(...allPairs(p)[pair]), probability, spreadOf(probability));
    }
  }
  const firstTheta = traceColumns(problem).findIndex(({ kind }) => kind === "theta");
  for (const [c, theta] of (expected.thetaMean ?? []).entries()) {
    check("traceSums", firstTheta + c, theta, theta);
    check("traceNonzero", firstTheta + c, expected.thetaNonzero[c], spreadOf(expected.thetaNonzero[c]));
  }
  expect("exchange stage" in chain.tally.moves).toBe(prior.exchange === 1);
});
