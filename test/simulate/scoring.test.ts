import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fit } from "../../src/fit.js";
import { calibrateThreshold, scoreFit, simulate, THRESHOLDS, thresholdCurve } from "../../src/simulate/index.js";
import { scorePlots } from "../../src/simulate/plots/index.js";
import { classify } from "../../src/simulate/scoring/classification.js";
import { rankingCurves } from "../../src/simulate/scoring/curves.js";
import { losses } from "../../src/simulate/scoring/losses.js";

const QUICK = { model: "adaptive-elastic-net", chains: 1, warmup: 100, draws: 400 };

describe("measures", () => {
  it("gives the four losses of a worked example", () => {
    // Eigenvalues 1 and 3, against 1 and 5.
    const estimate = [
      [2, 1],
      [1, 2],
    ];
    const truth = [
      [5, 0],
      [0, 1],
    ];
    const closeTo = (value) => expect.closeTo(value, 12);
    expect(losses(estimate, truth)).toEqual({ l1: 4, l2: closeTo(Math.sqrt(12)), el1: closeTo(1), el2: closeTo(2) });
  });

  it("gives the classification measures of a worked example, and null for a share of nothing", () => {
    const flags = (text) => [...text].map((flag) => flag === "1");
    expect(classify(flags("1111100000"), flags("1110010000"))).toMatchObject({
      sensitivity: 3 / 4,
      specificity: 4 / 6,
      precision: 3 / 5,
      f1: 6 / 9,
      balancedAccuracy: (3 / 4 + 4 / 6) / 2,
      falsePositiveRate: 2 / 6,
      falseDiscoveryShare: 2 / 5,
    });
    expect(classify(flags("00"), flags("00"))).toMatchObject({ sensitivity: null, f1: null, falseDiscoveryShare: 0 });
  });

  it("has areas equal to their definitions by counting, ties included", () => {
    const holds = fc.property(fc.array(fc.tuple(fc.nat(6), fc.boolean()), { maxLength: 40 }), (items) => {
      const curves = rankingCurves(
        items.map(([evidence]) => evidence),
        items.map(([, actual]) => actual),
      );
      const [trues, falses] = [true, false].map((kind) =>
        items.flatMap(([value, actual]) => (actual === kind ? value : [])),
      );
      if (trues.length === 0 || falses.length === 0) {
        expect(curves).toBeNull();
        return;
      }
      const average = (values) => values.reduce((sum, value) => sum + value) / values.length;
      const atLeast = (values, cut) => values.filter((value) => value >= cut).length;
      const wins = trues.flatMap((high) => falses.map((low) => (Math.sign(high - low) + 1) / 2));
      const precisions = trues.map((cut) => atLeast(trues, cut) / (atLeast(trues, cut) + atLeast(falses, cut)));
      expect(curves.rocArea).toBeCloseTo(average(wins), 12);
      expect(curves.averagePrecision).toBeCloseTo(average(precisions), 12);
      expect(curves.points.at(-1)).toMatchObject({ falsePositiveRate: 1, truePositiveRate: 1 });
    });
    fc.assert(holds, { seed: 1 });
  });
});

describe("scoring a fit", () => {
  const { data, truth } = simulate({ variables: 8, rows: 4000, differences: 3, effect: 0.4 });

  it.each(["as-is", "gaussian"])("finds the truth in ample data, on the scale of %s margins", async (margins) => {
    const { groups, comparisons } = scoreFit(await fit(data, { ...QUICK, margins, threshold: 0.08 }), truth);
    expect(comparisons[0].differences).toMatchObject({ truePositives: 3, falseNegatives: 0 });
    for (const group of groups) {
      expect(group.edges.f1).toBe(1);
      // An entry's standard error is about 1.5 / √4000 = 0.024, and some 30 are not zero.
      expect(group.losses.l2).toBeLessThan(2 * 0.024 * Math.sqrt(30));
    }
  });

  it("matches variables and groups by name", async () => {
    const result = await fit(data, QUICK);
    const reversed = {
      variables: truth.variables.toReversed(),
      groups: truth.groups
        .map(({ name, precision }) => ({ name, precision: precision.map((row) => row.toReversed()).toReversed() }))
        .toReversed(),
    };
    expect(scoreFit(result, reversed)).toEqual(scoreFit(result, truth));
    expect(() => scoreFit(result, simulate({ variables: 9 }).truth)).toThrow(/"V9" is in only one/);
    expect(() => scoreFit(result, { ...truth, groups: truth.groups.slice(0, 1) })).toThrow(/has a group "2"/);
  });

  it("keeps names as text in its plots", async () => {
    const variables = ["<script>", ...truth.variables.slice(1)];
    const result = await fit(
      data.map((group) => ({ ...group, variables })),
      QUICK,
    );
    const plots = await scorePlots(result, { ...truth, variables });
    expect(Object.keys(plots)).toEqual(["recovery", "roc", "precision-recall"]);
    expect(plots.recovery).toContain("&lt;script");
    expect(plots.recovery).not.toContain("<script");
  });
});

describe("the threshold's calibration", () => {
  it("averages the median best thresholds for F1 and for L1", () => {
    const peaked = (f1At, l1At) => ({
      f1: THRESHOLDS.map((threshold) => 1 - Math.abs(threshold - f1At)),
      l1: THRESHOLDS.map((threshold) => Math.abs(threshold - l1At)),
    });
    const withOutlier = [peaked(0.2, 0.04), peaked(0.2, 0.04), peaked(0.5, 0.5)];
    expect(calibrateThreshold([[peaked(0.1, 0.02)], withOutlier, [peaked(0.45, 0.3)]])).toMatchObject({
      f1Threshold: 0.2,
      l1Threshold: 0.04,
      threshold: expect.closeTo(0.12, 12),
    });
    expect(() => calibrateThreshold([])).toThrow(/at least one topology/);
  });

  it("traces the scores that a fit gets at each threshold", async () => {
    const { data, truth } = simulate({ structure: "ar2", variables: 8, rows: 80 });
    const result = await fit(data, { ...QUICK, margins: "as-is", threshold: 0.2 });
    const { network } = scoreFit(result, truth).comparisons[0];
    const { f1, l1 } = thresholdCurve(result, truth);
    const step = THRESHOLDS.indexOf(0.2);
    expect([f1[step], l1[step]]).toEqual([network.classification.f1, network.losses.l1]);
  });
});
