import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { autocorrelation, inefficiencyFactor } from "../../src/diagnostics/autocorrelation.js";
import { essBulk, essTail, mcseMean, rhat } from "../../src/diagnostics/rank.js";
import { RadixSorter } from "../../src/diagnostics/sort-order.js";
import cases from "../fixtures/rank-diagnostics.json";

const toChains = (chains) => chains.map((chain) => Float64Array.from(chain));
const slowChain = toChains(cases.find(({ name }) => name === "a very slow chain").chains)[0];

describe.each(cases)("$name", (expected) => {
  test.each(Object.entries({ rhat, essBulk, essTail, mcseMean }))("%s is that of R's posterior", (key, diagnostic) => {
    const value = diagnostic(toChains(expected.chains));
    if (expected[key] === null) expect(value).toBeNull();
    else expect(value / expected[key]).toBeCloseTo(1, 6);
  });
});

test("chains stuck at different values never look converged", () => {
  expect(rhat([new Float64Array(50), new Float64Array(50).fill(1)])).toBe(Infinity);
});

test.each([0, 1, 2, 3])("%i draws have no diagnostics", (length) => {
  const chains = [slowChain.subarray(0, length), slowChain.subarray(9, 9 + length)];
  expect([rhat, essBulk, essTail, mcseMean].map((diagnostic) => diagnostic(chains))).toEqual([null, null, null, null]);
});

test("the radix sort orders any doubles", () => {
  const value = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.float({ min: -1, max: 1, noNaN: true }),
  );
  fc.assert(
    fc.property(fc.array(value, { maxLength: 200 }), (list) => {
      const values = Float64Array.from(list, (x) => x + 0);
      const order = new RadixSorter(values.length).sort(values);
      expect(new Set(order).size).toBe(values.length);
      expect(Float64Array.from(order, (i) => values[i])).toEqual(values.toSorted());
    }),
    { seed: 1 },
  );
});

describe("autocorrelation", () => {
  const centre = slowChain.reduce((a, b) => a + b) / slowChain.length;
  const covariance = (lag) =>
    slowChain.subarray(lag).reduce((total, value, i) => total + (value - centre) * (slowChain[i] - centre), 0);

  test("direct lags and those from the FFT equal the plain sums", () => {
    for (const [lag, value] of autocorrelation(slowChain, 1499).entries()) {
      expect(value).toBeCloseTo(covariance(lag) / covariance(0), 9);
    }
  });

  test("the inefficiency factor is one plus twice the sum over its lags", () => {
    const lags = Array.from({ length: 300 }, (_, lag) => covariance(lag + 1) / covariance(0));
    expect(inefficiencyFactor(slowChain, 300)).toBeCloseTo(1 + 2 * lags.reduce((a, b) => a + b), 7);
    expect(inefficiencyFactor(new Float64Array(100).fill(0.1))).toBeNull();
  });
});
