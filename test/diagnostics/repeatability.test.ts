import { expect, test } from "vitest";
import { AGREEMENT, growthToAgree } from "../../src/diagnostics/repeatability.js";
import { Random } from "../../src/random/random.js";
import { meanAndError, range } from "../support/engine.js";

test.each([
  ["one uncertain probability", [0.08, 0.01, 0]],
  ["many", range(60).map((at) => 0.03 + at / 2000)],
])("after the growth asked for %s, two runs disagree at most once in 50, and not much more rarely", (_, errors) => {
  const random = new Random(1);
  const disagreement = (growth) => {
    const gap = (error) => Math.abs((error * (random.normal() - random.normal())) / Math.sqrt(growth));
    return meanAndError(range(20_000).map(() => Number(errors.some((error) => gap(error) > AGREEMENT))));
  };
  const growth = growthToAgree(Float32Array.from(errors));
  const [enough, less] = [disagreement(growth), disagreement(growth / 1.5)];
  expect(enough.mean).toBeLessThan(0.02 + 4 * enough.error);
  expect(less.mean).toBeGreaterThan(0.02 + 4 * less.error);
});

test("small errors ask for no growth", () => {
  expect(growthToAgree(Float32Array.of(0.028, 0.01, 0))).toBe(1);
});
