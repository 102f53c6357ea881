import { inverse, Matrix } from "ml-matrix";
import { beforeAll, describe, expect, test } from "vitest";
import { withArena } from "../../src/kernels/arena.js";
import { allPairs } from "../../src/linalg/packed.js";
import { SHARED, STRONG } from "../../src/models/joint/configurations.js";
import { priorNoDifference } from "../../src/models/joint/prior-odds.js";
import { Random } from "../../src/random/random.js";
import { advanceChain, createChain } from "../../src/sampling/chain.js";
import { Sampler } from "../../src/sampling/sampler.js";
import { forceCollinearMoves, groupOf, meanAndError, problemOf, range, sample } from "../support/engine.js";
import { expectWithinError } from "../support/monte-carlo.js";
import { differingConfigurations, forEachPriorDraw, jointPosterior } from "./joint-reference.js";

const CORRELATIONS = [
  [0.75, 0.45, 0.3, 0.6, 0.2, 0.1],
  [0.7, 0.1, -0.35, 0.5, -0.1, 0.3],
  [0.1, 0.6, 0.4, 0.2, 0.3, 0.5],
  [0.65, 0.5, 0.5, 0.4, 0.4, 0.4],
  [-0.4, 0.3, 0.2, 0.1, 0.1, 0.1],
];

/** So few rows that the Gaussian proposals are poor and their corrections matter. Each variable has its own unit. */
function groupsOf(p, sizes, lacking = {}) {
  return sizes.map((n, k) => {
    const correlation = (i, j) => (i === j ? 1 : CORRELATIONS[k][(j * (j - 1)) / 2 + i]);
    return groupOf(p, n, (i, j) => correlation(i, j) * (1 + i + k) * (1 + j + k), lacking[k]);
  });
}

/** Wide slabs make the strong partial correlations that clusters form around. */
const WIDE = { absent: 0.8, shared: 0.7, differing: 1.3, sharedRate: 0.4, differingRate: 0.6 };
const known = (...edges) => edges.map(([i, j, probability]) => ({ pair: [i, j], probability }));

const CASES = {
  "one group": [groupsOf(4, [7]), { prior: WIDE }],
  "two groups, default prior": [groupsOf(3, [8, 7]), {}],
  "two groups, four variables": [groupsOf(4, [6, 5]), { prior: WIDE }],
  "two groups, known edges": [
    groupsOf(4, [6, 5]),
    { prior: WIDE, knownEdges: known([0, 1, 0.2], [0, 2, 1], [1, 3, 0]) },
  ],
  "three groups": [groupsOf(3, [7, 6, 5]), { prior: WIDE }],
  "three groups, one lacking a variable": [groupsOf(3, [7, 6, 6], { 1: [2] }), { prior: WIDE }],
  "four groups": [groupsOf(3, [6, 5, 4, 4]), { prior: WIDE }],
  "four groups, known edges, one lacking a variable": [
    groupsOf(3, [6, 5, 4, 4], { 2: [0] }),
    { prior: WIDE, knownEdges: known([0, 1, 1], [1, 2, 0.7]) },
  ],
  "five groups": [groupsOf(3, [5, 4, 4, 3, 4]), { prior: WIDE }],
};

describe.each(Object.entries(CASES))("the joint posterior of %s", (_, [groups, options]) => {
  const problem = problemOf(groups, options);
  let reference: ReturnType<typeof jointPosterior>;
  beforeAll(() => {
    reference = jointPosterior(problem, 400_000);
    expect(reference.effectiveDraws).toBeGreaterThan(5000);
  });

  function expectExact({ estimate }) {
    for (const { name, at, mean, error } of reference.means) {
      const found = estimate(name, at);
      expectWithinError(found.mean, mean, Math.hypot(found.error, error, 1e-12), `${name}[${at}]`);
    }
  }

  test("is exact with single pairs", () => {
    const run = sample(problem, 30_000, (chain) => chain.state.collinearity.fill(0));
    expect(Object.keys(run.chain.tally.moves).sort()).toEqual(["pair", "scale"]);
    expectExact(run);
  });

  test("is exact with the cluster and Hamiltonian moves", () => {
    const run = sample(problem, 30_000, forceCollinearMoves);
    expect(run.chain.tally.moves.cluster.accepted).toBeGreaterThan(2000);
    expect(run.chain.tally.moves["all values"].accepted).toBeGreaterThan(500);
    expectExact(run);
  });
});

/** The means of `observe(sampler)` in 100 batches of 200 calls, after warm-up. */
function batchesOf(problem, observe, afterWarmup = () => {}) {
  const chain = advanceChain(problem, createChain(problem, 0), problem.warmup);
  afterWarmup(chain);
  const sampler = withArena(() => new Sampler(problem, chain));
  sampler.state.load(chain.state);
  return range(100).map(() => meanAndError(range(200).map(() => observe(sampler))).mean);
}

// Among the other moves, a fault in this one would be mostly washed out.
test.each([
  // The move leaves each value in its class, ordinary or strong, so both get the same variance.
  ["shared", { differing: 1e-9, sharedShape: 1e6, sharedRate: 3e5, differingShape: 1e6, differingRate: 3e5 }],
  ["differing", { shared: 1e-9 }],
])("the Hamiltonian move alone is exact for %s values", (_, weights) => {
  const knownEdges = known([0, 1, 1], [0, 2, 1], [1, 2, 0]);
  const problem = problemOf(groupsOf(3, [8, 7]), { prior: { ...WIDE, ...weights }, knownEdges });
  const truth = jointPosterior(problem, 300_000).means.find(({ name, at }) => name === "partial" && at === 1);
  const move = ({ model, networks }) => {
    model.updateGlobals();
    return -networks[0].precision[1];
  };
  const { mean, error } = meanAndError(batchesOf(problem, move, forceCollinearMoves));
  expectWithinError(mean, truth.mean, Math.hypot(error, truth.error));
});

test("without data, two pairs in six groups share a configuration as often as a concentration of 4 says", () => {
  const prior = { absent: 1e-9, shared: 1e-9, differingRate: 1e-3 };
  const problem = problemOf(
    range(6).map(() => groupOf(3, 0, () => 0)),
    { prior, warmup: 30 },
  );
  const shares = (sampler) => {
    sampler.step();
    const { slots } = sampler.state.save();
    return Number(slots[1] === slots[3]);
  };
  const { mean, error } = meanAndError(batchesOf(problem, shares));
  const configurations = differingConfigurations(6);
  const chance =
    meanAndError(configurations.map((labels) => configurations.filter((other) => other === labels).length)).mean /
    configurations.length;
  expectWithinError(mean, (1 + 4 * chance) / 5, error);
});

describe("one strong edge among many faint ones, all shared", () => {
  const p = 30;
  const faint = (i, j) => 0.04 * Math.sign(Math.sin(1 + 7 * i * j + i + j));
  const precision = range(p).map((i) => range(p).map((j) => (i === j ? 1 : i + j === 1 ? -0.7 : faint(i, j))));
  const covariance = inverse(new Matrix(precision));
  const same = range(2).map(() => groupOf(p, 2000, (i, j) => covariance.get(i, j)));

  test("is not taken for a difference", () => {
    const { estimate } = sample(problemOf(same), 500);
    expect(estimate("partial", 1).mean).toBeGreaterThan(0.65);
    expect(estimate("differs", 1).mean).toBeLessThan(0.05);
  });

  test("leaves every chain with the faint ones in the ordinary class", () => {
    const problem = problemOf(same, { warmup: 90 });
    for (const index of range(8)) {
      const { slotCounts } = advanceChain(problem, createChain(problem, index), problem.warmup).state;
      expect(slotCounts[SHARED]).toBeGreaterThan(slotCounts[STRONG]);
    }
  });
});

describe("the prior probability of no difference", () => {
  const blank = (p, count, lacking = {}) =>
    range(count).map((k) => groupOf(p, 10, (i, j) => Number(i === j), lacking[k]));

  test.each([
    ["two groups", blank(8, 2), {}],
    ["wide slabs, which the cone cuts hard", blank(5, 2), { prior: WIDE }],
    ["three groups and known edges", blank(5, 3), { knownEdges: known([0, 1, 1], [1, 2, 0.6], [3, 4, 0]) }],
    ["five groups", blank(4, 5), { prior: WIDE }],
    ["a group that lacks a variable", blank(5, 3, { 1: [4] }), { prior: WIDE }],
  ])("agrees with rejection sampling for %s", (_, groups, options) => {
    const problem = problemOf(groups, options);
    const pairs = allPairs(groups[0].present.length);
    const comparisons = allPairs(groups.length).slice(0, 2);
    const agreements = comparisons.map(() => []);
    forEachPriorDraw(problem, 30_000, new Random(5), (t) => {
      for (const [c, [k, m]] of comparisons.entries()) {
        const agrees = (pair, at) =>
          t[k][at] === t[m][at] || pair.some((i) => !groups[k].present[i] || !groups[m].present[i]);
        agreements[c].push(Number(pairs.every(agrees)));
      }
    });
    for (const [c, agreement] of agreements.entries()) {
      const { mean, error } = meanAndError(agreement);
      // The answer is a ratio of two simulations of 2,000 draws. Were they plain rejection, this would be its error.
      const inside = agreement.length / 30_000;
      const own = mean * Math.sqrt((1 / (mean * inside) + 1 / inside - 2) / 2000);
      expectWithinError(priorNoDifference(problem)[c], mean, Math.hypot(error, own), `comparison ${c}`);
    }
  });
});
