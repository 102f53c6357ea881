import fc from "fast-check";
import { expect, test } from "vitest";
import { normalCdf, normalQuantile } from "../../src/stats/normal.js";
import { logBeta, logGamma, logistic, logit } from "../../src/stats/special.js";

// The tables are from Python's math.erfc and math.lgamma.
test.each([
  [-37, 5.725571222525139e-300],
  [-10, 7.619853024160593e-24],
  [-3.0001, 0.001349454913260717],
  [-2.9999, 0.0013503412829549248],
  [-1, 0.15865525393145707],
  [-0.001, 0.49960105778608893],
  [0, 0.5],
  [0.5, 0.6914624612740131],
  [3, 0.9986501019683699],
  [6, 0.9999999990134123],
])("the normal distribution function at %d keeps its relative accuracy", (x, expected) => {
  expect(normalCdf(x) / expected).toBeCloseTo(1, 11);
});

test.each([
  [1e-8, 18.42068073818021],
  [0.5, 0.5723649429247004],
  [1, 0.0],
  [3.7, 1.4280723266653883],
  [14.99, 25.164481163825506],
  [15, 25.191221182738683],
  [1000000.0, 12815504.569147611],
])("log gamma at %d", (x, expected) => {
  expect(Math.abs(logGamma(x) - expected)).toBeLessThan(1e-12 * (1 + Math.abs(expected)));
});

test("the normal quantile inverts the distribution function, far into the tail", () => {
  const inverts = fc.property(fc.integer({ min: -37_000, max: 4000 }), (thousandths) => {
    expect(normalQuantile(normalCdf(thousandths / 1000))).toBeCloseTo(thousandths / 1000, 10);
  });
  fc.assert(inverts, { seed: 1, numRuns: 500 });
});

test("the ends of the ranges", () => {
  expect([-Infinity, Infinity].map(normalCdf)).toEqual([0, 1]);
  expect([0, 0.5, 1].map(normalQuantile)).toEqual([-Infinity, 0, Infinity]);
  expect([0, 0.5, 1].map(logit).map(logistic)).toEqual([0, 0.5, 1]);
});

test("the beta function at whole numbers", () => {
  expect(logBeta(3, 4)).toBeCloseTo(-Math.log(60), 12);
});
