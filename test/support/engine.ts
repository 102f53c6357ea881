import { advanceChain, createChain } from "../../src/sampling/chain.js";
import { createProblem } from "../../src/sampling/problem.js";

export const range = (length) => Array.from({ length }, (_, i) => i);
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The lower triangle, row by row, of the matrix with these entries. */
export function packed(p, entry) {
  return Float64Array.from(range(p).flatMap((j) => range(j + 1).map((i) => entry(i, j))));
}

/** A group of `n` rows whose sample covariance is `covariance(i, j)`, for i ≤ j. */
export function groupOf(p, n, covariance, lacking = []) {
  const present = Uint8Array.from(range(p), (i) => Number(!lacking.includes(i)));
  return { rows: n, degrees: n, present, scatter: packed(p, (i, j) => present[i] * present[j] * n * covariance(i, j)) };
}

export function groupOfRows(rows) {
  return groupOf(rows[0].length, rows.length, (i, j) => sum(rows.map((row) => row[i] * row[j])) / rows.length);
}

export function problemOf(groups, { knownEdges = [], ...options } = {}) {
  const variables = range(groups[0].present.length).map((i) => `v${i}`);
  const dataset = { variables, groups: groups.map((group, k) => ({ name: `g${k}`, ...group })) };
  return createProblem(dataset, knownEdges, { chains: 1, warmup: 300, ...options });
}

/** Turns on the joint model's cluster and Hamiltonian moves in a chain that has finished its warm-up. */
export function forceCollinearMoves(chain) {
  chain.state.collinearity[0] = 100;
}

export function meanAndError(values) {
  const mean = sum(values) / values.length;
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  return { mean, error: Math.sqrt(variance / values.length) };
}

const BATCHES = 100;
const SUMS = ["precision", "precisionSquares", "partial", "inclusion", "differs", "traceSums", "traceNonzero"];

/** Runs one chain. `estimate(name, at)` is the mean of one entry of its tally, with an error from equal batches. */
export function sample(problem, sweeps, afterWarmup = () => {}) {
  const warm = advanceChain(problem, createChain(problem, 0), problem.warmup);
  afterWarmup(warm);
  const { tally } = warm;
  const length = sweeps / BATCHES;
  const snapshots = [];
  const snapshot = () => snapshots.push(Object.fromEntries(SUMS.map((name) => [name, tally[name].slice()])));
  snapshot();
  const chain = advanceChain(problem, warm, problem.warmup + sweeps, () => {
    if (tally.count % length === 0) snapshot();
    return false;
  });
  snapshot();
  const estimate = (name, at) =>
    meanAndError(range(BATCHES).map((b) => (snapshots[b + 1][name][at] - snapshots[b][name][at]) / length));
  return { chain, estimate };
}
