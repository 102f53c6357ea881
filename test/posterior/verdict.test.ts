import { expect, test } from "vitest";
import { bayesFactor, verdictOf } from "../../src/posterior/verdict.js";

const verdict = (posteriorNone, priorNone, ess) => verdictOf(0, bayesFactor(posteriorNone, priorNone, ess));

test("the Bayes factor is the posterior odds of a difference over the prior odds", () => {
  expect(bayesFactor(0.2, 0.5, 1000)).toEqual({ value: 4 });
  expect(bayesFactor(0.1, 0.1, 1000).value).toBeCloseTo(1, 12);
});

test("the verdict needs a factor of ten either way", () => {
  expect([0.05, 0.1, 0.9, 0.95].map((none) => verdict(none, 0.5, 1000))).toEqual([
    "differ",
    "undecided",
    "undecided",
    "same",
  ]);
});

test("never having seen no difference is no evidence when the prior makes that rare too", () => {
  expect(bayesFactor(0, 0.001, 400).bound).toBe("at least");
  expect(verdict(0, 0.001, 400)).toBe("undecided");
  expect(verdict(0, 0.001, 100_000)).toBe("differ");
  expect(verdict(1 / 4000, 0.01, 400)).toBe("undecided");
});

test("never having seen a difference bounds the factor from above", () => {
  expect(bayesFactor(1, 0.1, 400).bound).toBe("at most");
  expect(verdict(1, 0.1, 400)).toBe("same");
});

test("a listed pair settles the verdict", () => {
  expect(verdictOf(1, { value: 0.01 })).toBe("differ");
});

test("a prior that forbids every difference has no Bayes factor", () => {
  expect(bayesFactor(1, 1, 400)).toBeUndefined();
});
