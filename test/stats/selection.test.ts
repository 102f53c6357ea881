import fc from "fast-check";
import { expect, test } from "vitest";
import { benjaminiHochberg, selectByProbability } from "../../src/stats/false-discovery.js";
import { selectQuantile, sortedQuantile } from "../../src/stats/quantile.js";

const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
const shares = fc.array(share, { minLength: 1, maxLength: 60 }).map((list) => Float64Array.from(list));

test("a quantile by selection equals that of the sorted values", () => {
  expect(sortedQuantile([1, 2, 4, 8], 0.75)).toBe(5);
  fc.assert(
    fc.property(shares, share, (values, probability) => {
      expect(selectQuantile(values.slice(), probability)).toBe(sortedQuantile(values.toSorted(), probability));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("an adjusted p-value is the least rate at which the step-up rule takes it", () => {
  fc.assert(
    fc.property(shares, (values) => {
      const rates = values.map((value) => (value * values.length) / values.filter((other) => other <= value).length);
      for (const [i, adjusted] of benjaminiHochberg(values).entries()) {
        expect(adjusted).toBeCloseTo(Math.min(1, ...rates.filter((_, j) => values[j] >= values[i])), 12);
      }
    }),
    { seed: 1 },
  );
});

test("the list by probability stops at the rate and at one half", () => {
  const probability = Float64Array.of(0.6, 1, 0.4, 0.99, 0.87);
  expect(selectByProbability(probability.keys(), probability, 0.05)).toEqual([1, 3, 4]);
  expect(selectByProbability(probability.keys(), probability, 0.01)).toEqual([1, 3]);
  expect(selectByProbability(probability.keys(), probability, 0.9)).toEqual([1, 3, 4, 0]);
  expect(selectByProbability([0], Float64Array.of(0.95), 0.05)).toEqual([0]);
});

test("the list by probability keeps its rate and ignores the candidates' order", () => {
  fc.assert(
    fc.property(shares, share, (probability, rate) => {
      const candidates = [...probability.keys()];
      const listed = selectByProbability(candidates, probability, rate);
      const expectedFalse = listed.reduce((total, i) => total + 1 - probability[i], 0);
      expect(expectedFalse).toBeLessThanOrEqual(rate * listed.length + 1e-9);
      expect(new Set(selectByProbability(candidates.toReversed(), probability, rate))).toEqual(new Set(listed));
    }),
    { seed: 1 },
  );
});
