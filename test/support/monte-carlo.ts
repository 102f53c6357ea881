import { expect } from "vitest";

/** Wide enough that a few thousand comparisons, on any seed, rarely exceed it by chance. */
const STANDARD_ERRORS = 4.5;

export function expectWithinError(estimate, truth, standardError, label = "") {
  const message = `${label}: ${estimate} against ${truth}, with a standard error of ${standardError}`;
  expect(Math.abs(estimate - truth), message).toBeLessThanOrEqual(STANDARD_ERRORS * standardError);
}
