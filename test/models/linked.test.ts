import { describe, expect, test } from "vitest";
import { allPairs, packedIndex, packedSize } from "../../src/linalg/packed.js";
import { ConstantRatio } from "../../src/models/linked/constant-ratio.js";
import { Exchange } from "../../src/models/linked/exchange.js";
import { EXCHANGE_STATE, ExchangeStage } from "../../src/models/linked/exchange-stage.js";
import { Graph } from "../../src/models/linked/graph.js";
import { nuGrid, PatternPrior } from "../../src/models/linked/pattern-prior.js";
import { Random } from "../../src/random/random.js";
import { advanceChain, createChain } from "../../src/sampling/chain.js";
import { traceColumns } from "../../src/sampling/trace.js";
import { State } from "../../src/sweep/state.js";
import { groupOf, meanAndError, problemOf, range, sample, sum } from "../support/engine.js";
import { expectWithinError } from "../support/monte-carlo.js";

const noData = (p, lacking) => groupOf(p, 0, () => 0, lacking);
const cycle = (length) => range(length).map((i) => [i, (i + 1) % length]);

/** Without the edge 0–1. */
function graphOf(edges) {
  const graph = new Graph(6, new Float64Array(packedSize(6)));
  for (const [i, j] of edges) if (i + j !== 1) graph.set(i, j, true);
  return graph;
}

describe("the ratio of G-Wishart constants for the edge 0–1, at 3 degrees of freedom", () => {
  const bipartite = [0, 2, 4].flatMap((i) => [1, 3, 5].map((j) => [i, j]));

  test.each([
    [
      "a path",
      [
        [1, 2],
        [0, 3],
      ],
      4,
    ],
    ["a triangle", cycle(3), 1.5 * Math.PI],
  ])("is exact in %s, and needs no exchange", (_, edges, ratio) => {
    expect(Math.exp(new ConstantRatio(6, 3).log(graphOf(edges), 0, 1))).toBeCloseTo(ratio, 10);
    expect(new Exchange(6, 3, new Random(1)).logEstimate(graphOf(edges), 0, 1, true, Infinity)).toBeNull();
  });

  describe.each([
    ["a cycle of four", cycle(4), 4.1624, 4.1637],
    ["a cycle of five", cycle(5), 4.0427, 4.05],
    ["K₃,₃", bipartite, 4.4406, 4.445],
  ])("in %s", (_, edges, formula, truth) => {
    test("has the formula's value from either end", () => {
      const ratio = new ConstantRatio(6, 3);
      for (const ends of [
        [0, 1],
        [1, 0],
      ])
        expect(Math.exp(ratio.log(graphOf(edges), ...ends))).toBeCloseTo(formula, 4);
    });

    test("is what the exchange stage estimates", () => {
      const [exchange, graph] = [new Exchange(6, 3, new Random(2)), graphOf(edges)];
      const { mean, error } = meanAndError(
        range(20_000).map(() => Math.exp(exchange.logEstimate(graph, 0, 1, true, Infinity))),
      );
      expectWithinError(mean, 1 / truth, error);
    });

    test("is restored by the stage when the approximation is wrong by half", () => {
      const context = {
        networks: [{ p: 6 }],
        random: new Random(3),
        state: new State(),
        clock: { sweeps: 0, warmup: 0 },
        counter: () => (accepted) => accepted,
      };
      const [stage, graph] = [new ExchangeStage(context, 3, 1), graphOf(edges)];
      const [added, removed] = [true, false].map((adding) =>
        meanAndError(range(10_000).map(() => Number(stage.accepts(graph, 0, 1, adding, Math.log(truth / 2))))),
      );
      // Too small a ratio doubles the odds of the edge, so balance needs additions to pass half as often.
      expectWithinError(2 * added.mean, removed.mean, Math.hypot(2 * added.error, removed.error));
    });
  });
});

describe("gwishart without data returns its prior", () => {
  function density(p, prior, sweeps) {
    const problem = problemOf([noData(p)], { model: "gwishart", prior });
    const { estimate, chain } = sample(problem, sweeps);
    const { mean, error } = estimate(
      "traceSums",
      traceColumns(problem).findIndex(({ kind }) => kind === "edges"),
    );
    return { mean: mean / packedSize(p - 1), error: error / packedSize(p - 1), chain };
  }

  test("by the approximate ratio, at 30 variables", () => {
    const { mean, error } = density(30, { b: 4, exchange: 0 }, 1000);
    expectWithinError(mean, 0.2, error);
  });

  test("by the exchange stage, at a density that is full of chordless cycles", () => {
    const { mean, error, chain } = density(8, { b: 1.5, df: 2.1, exchange: 1 }, 10_000);
    expectWithinError(mean, 0.4, error);
    const { accepted, proposed } = chain.tally.moves["exchange stage"];
    expect(accepted).toBeLessThan(0.95 * proposed);
  });

  test.each([
    ["stays on for sparse graphs", 30, 1],
    ["switches off for dense graphs", 1.5, 0],
  ])("and the default exchange stage %s", (_, b, running) => {
    const problem = problemOf([noData(20)], { model: "gwishart", prior: { b }, warmup: 30 });
    const chain = advanceChain(problem, createChain(problem, 0), 35);
    expect([...chain.state[EXCHANGE_STATE]]).toEqual([running]);
  });
});

describe("known edges", () => {
  const knownEdges = [
    { pair: [0, 1], probability: 0 },
    { pair: [1, 2], probability: 1 },
    { pair: [0, 3], probability: 0.3 },
  ];

  test.each(["ssvs", "gwishart"])("of 0 and 1 overrule the data in %s", (model) => {
    const group = groupOf(4, 200, (i, j) => (i === j ? 1 : 0.8 * Number(j === 1)));
    const { estimate } = sample(problemOf([group, group], { model, knownEdges }), 500);
    for (const start of [0, packedSize(4)]) {
      expect([packedIndex(0, 1), packedIndex(1, 2)].map((pair) => estimate("inclusion", start + pair).mean)).toEqual([
        0, 1,
      ]);
    }
  });

  test("fix ν, so that without data the indicators and θ keep their prior, even where a group lacks a variable", () => {
    const prior = { alpha: 3, beta: 6, w: 0.6, exchange: 1 };
    const problem = problemOf([noData(4), noData(4, [3])], { model: "gwishart", knownEdges, prior });
    const { estimate } = sample(problem, 30_000);
    const odds = 0.3 / 0.7;
    const given = (theta) =>
      (odds + odds ** 2 * Math.exp(2 * theta)) / (1 + 2 * odds + odds ** 2 * Math.exp(2 * theta));
    const linked =
      sum(
        range(1000)
          .map((step) => step / 100)
          .map((x) => given(x) * 108 * x * x * Math.exp(-6 * x)),
      ) / 100;
    const inclusion = estimate("inclusion", packedIndex(0, 3));
    expectWithinError(inclusion.mean, 0.4 * given(0) + 0.6 * linked, inclusion.error, "inclusion");
    const theta = estimate("traceSums", traceColumns(problem).length - 1);
    expectWithinError(theta.mean, 0.3, theta.error, "θ");
  });
});

test.each([
  [2, 1, 4, 0.5],
  [3, 0.3, 0.5, 1],
  [3, 40, 60, 0.3],
  [9, 1, 4, 0.4],
  [9, 1, 500, 0.8],
])("ν integrates out for %i groups under Beta(%d, %d)", (groups, a, b, strength) => {
  const random = new Random(groups);
  const theta = new Float64Array(groups * groups);
  for (const [k, m] of allPairs(groups))
    theta[k * groups + m] = theta[m * groups + k] = strength * random.exponential();
  const members = range(2 ** groups).map((pattern) => range(groups).filter((k) => (pattern >> k) & 1));
  const energies = members.map((on) => sum(on.flatMap((k) => on.map((m) => theta[k * groups + m]))));
  const expected = members.map(() => 0);
  const moments = members.map(() => 0);
  for (let nu = -90; nu < 60; nu += 0.05) {
    const mass = Math.exp(a * nu - (a + b) * Math.log1p(Math.exp(nu)));
    const weights = members.map((on, g) => Math.exp(nu * on.length + energies[g]));
    const total = sum(weights);
    for (let g = 0; g < weights.length; g++) {
      expected[g] += mass * (weights[g] / total);
      moments[g] += nu * mass * (weights[g] / total);
    }
  }

  const prior = new PatternPrior(
    nuGrid(a, b, groups),
    Uint8Array.from(members, (on) => on.length),
    groups,
  );
  prior.set(theta);
  const found = members.map((on, g) => prior.affinity[g] * prior.bySize[on.length]);
  const scale = sum(expected) / sum(found);
  const worst = Math.max(...found.map((weight, g) => Math.abs((scale * weight) / expected[g] - 1)));
  expect(worst).toBeLessThan(1e-3);
  const first = prior.integrate(1, new Float64Array(groups + 1));
  for (const g of [0, 1, 2 ** groups - 1]) {
    const size = members[g].length;
    expect(first[size] / prior.bySize[size]).toBeCloseTo(moments[g] / expected[g], 2);
  }
});
