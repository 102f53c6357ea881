import fc from "fast-check";
import { inverse } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/errors.js";
import { eigenvalues, isPositiveDefinite } from "../../src/simulate/matrices.js";
import { simulate } from "../../src/simulate/simulate.js";
import { STRUCTURE_NAMES } from "../../src/simulate/structures/registry.js";
import { describeTruth, parseTruth } from "../../src/simulate/truth.js";
import { expectWithinError } from "../support/monte-carlo.js";

const truthOf = (options) => describeTruth(simulate({ rows: 1, ...options }).truth);
const precisionsOf = (options) => truthOf(options).groups.map((group) => group.precision);

describe("every structure", () => {
  it("gives symmetric, positive definite matrices, the same for a seed", () => {
    const options = fc.record({
      structure: fc.constantFrom(...STRUCTURE_NAMES),
      variables: fc.integer({ min: 4, max: 31 }),
      groups: fc.integer({ min: 1, max: 4 }),
      seed: fc.nat(),
    });
    const holds = fc.property(options, (given) => {
      const precisions = precisionsOf(given);
      expect(precisions).toHaveLength(given.groups);
      expect(precisions.every(isPositiveDefinite)).toBe(true);
      expect(precisionsOf({ ...given, rows: 3 })).toEqual(precisions);
    });
    fc.assert(holds, { seed: 1, numRuns: 200 });
  });
});

describe("the paper's structures", () => {
  it("have the entries of Table 2", () => {
    const firstRows = (structure) => precisionsOf({ structure, variables: 4 }).map((precision) => precision[0]);
    expect(firstRows("ar1")[1]).toEqual([1, 0.75, 0.5625, 0.421875]);
    expect(firstRows("ar2")).toEqual([
      [0.1, 0.05, 0.025, 0],
      [1, 0.5, 0.25, 0],
    ]);
    expect(firstRows("cluster")[1]).toEqual([2, 1, 0, 0]);
    expect(firstRows("circle")).toEqual([
      [2, 1, 0, 0.45],
      [4, 2, 0, 0.95],
    ]);
  });

  it("lift the second two-band component to a smallest eigenvalue of 0.05", () => {
    const [first, second] = precisionsOf({ structure: "two-band", variables: 10 });
    expect([first[0][1], first[8][9], second[0][1], second[8][9]]).toEqual([0.2, 0.5, 0.7, 0.9]);
    expect(eigenvalues(second)[0]).toBeCloseTo(0.05, 10);
  });

  it("make scale-free a tree on variables of unit variance", () => {
    const [first] = truthOf({ structure: "scale-free", variables: 30 }).groups;
    expect(first.edges).toHaveLength(29);
    for (const variance of inverse(first.precision).diag()) expect(variance).toBeCloseTo(1, 10);
  });

  it.each([
    ["ar2", 0],
    ["scale-free", 0],
    ["cluster", 0],
    ["circle", 1],
    ["ar1", 45],
  ])("%s differs in %i partial correlations", (structure, count) => {
    expect(truthOf({ structure, variables: 10 }).comparisons[0].differences).toHaveLength(count);
  });
});

describe("multiGGM's graphs", () => {
  const names = (group) => new Set(group.edges.map((edge) => edge.pair.join()));

  it("flip a tenth of the first group's pairs in each further group", () => {
    const [first, ...others] = truthOf({ structure: "band", variables: 80, groups: 3 }).groups.map(names);
    expect(first.size).toBe(79 + 78);
    for (const other of others) {
      const flipped =
        [...first].filter((pair) => !other.has(pair)).length + [...other].filter((pair) => !first.has(pair)).length;
      expectWithinError(flipped / 3160, 0.1, Math.sqrt(0.09 / 3160), "flipped share");
    }
  });

  it("join only hubs, each to two fifths of the other nodes", () => {
    const hubs = ["V1", "V8", "V15"];
    const edges = Array.from({ length: 100 }, (_, seed) => truthOf({ structure: "hub", variables: 15, seed })).flatMap(
      (truth) => truth.groups[0].edges,
    );
    const hubEnds = edges.map(({ pair }) => pair.filter((name) => hubs.includes(name)).length);
    expect(hubEnds).not.toContain(0);
    expectWithinError(hubEnds.filter((count) => count === 1).length / 3600, 0.4, Math.sqrt(0.24 / 3600), "joined");
  });
});

describe("planted", () => {
  it("plants exactly the differences that were asked for", () => {
    const options = fc.record({
      differences: fc.integer({ min: 0, max: 8 }),
      effect: fc.double({ min: 0.05, max: 0.9, noNaN: true }),
      seed: fc.nat(),
    });
    const holds = fc.property(options, (given) => {
      const { comparisons } = truthOf({ ...given, variables: 30, groups: 3 });
      expect(comparisons.map(({ differences }) => differences.length)).toEqual(
        [1, 1, 2].map((n) => n * given.differences),
      );
      for (const { value } of comparisons[0].differences) expect(Math.abs(value)).toBeCloseTo(given.effect, 10);
    });
    fc.assert(holds, { seed: 1, numRuns: 60 });
  });

  it("has the shared edges that were asked for", () => {
    expect(truthOf({ variables: 40, differences: 0, degree: 3 }).groups[1].edges).toHaveLength(60);
  });
});

describe("simulated rows", () => {
  it("have the inverse of the precision as their covariance", () => {
    const n = 20_000;
    const { data, truth } = simulate({ structure: "circle", variables: 5, rows: [n, 7] });
    expect(data.map(({ rows }) => rows.length)).toEqual([n, 7]);
    const covariance = inverse(truth.groups[0].precision).to2DArray();
    for (let i = 0; i < 5; i++) {
      for (let j = 0; j <= i; j++) {
        const moment = data[0].rows.reduce((sum, row) => sum + row[i] * row[j], 0) / n;
        const error = Math.sqrt((covariance[i][i] * covariance[j][j] + covariance[i][j] ** 2) / n);
        expectWithinError(moment, covariance[i][j], error, `covariance ${i}, ${j}`);
      }
    }
  });
});

describe("bad requests", () => {
  it.each([
    [{ variables: 5, differences: 9, effect: 0.6 }, /no room for 9 differences/],
    [{ structure: "hub", effect: 0.2 }, /"effect" belongs to the structure "planted"/],
    [{ rows: [10, 20], groups: 3 }, /3 groups but 2 numbers of rows/],
    [{ variables: 2000, rows: 1e6 }, /limit is 100 million/],
    [{ structure: "star" }, /"structure"/],
  ])("%j is refused", (options, message) => {
    expect(() => simulate(options)).toThrow(InputError);
    expect(() => simulate(options)).toThrow(message);
  });

  it("refuses a truth that is not one", () => {
    const withPrecision = (precision) => ({ variables: ["a", "b"], groups: [{ name: "g", precision }] });
    expect(() => parseTruth([], "t.json")).toThrow(/t.json is not a truth/);
    expect(() => parseTruth(withPrecision([[1, 0]]), "t.json")).toThrow(/group "g".*2 × 2/);
    const indefinite = [
      [1, 2],
      [2, 1],
    ];
    expect(() => parseTruth(withPrecision(indefinite), "t.json")).toThrow(/positive definite/);
  });
});
