import fc from "fast-check";
import { expect, test } from "vitest";
import { MISSING, OBSERVED } from "../../src/data/dataset.js";
import { prepareData } from "../../src/data/prepare.js";
import { crossProducts } from "../../src/data/scores/cross-products.js";
import { normalScores } from "../../src/data/scores/margins.js";
import { packedIndex, packedPair } from "../../src/linalg/packed.js";
import { correlation, mean, sum } from "../../src/stats/moments.js";
import { normalQuantile } from "../../src/stats/normal.js";
import {
  adding,
  blanked,
  chainRows,
  correlationIn,
  largestGap,
  notesOf,
  prepare,
  rating,
  twoGroups,
} from "./samples.js";

const ROWS = twoGroups();

test("tiled cross products equal the plain sums", () => {
  const property = fc.property(fc.integer({ min: 0, max: 1100 }), fc.integer({ min: 0, max: 9 }), (rows, columns) => {
    const x = new Float64Array(rows * columns).map((_, at) => ((at * at) % 17) - 8);
    const plain = [];
    for (let i = 0; i < columns; i++) {
      for (let j = 0; j <= i; j++) {
        plain.push(
          x.subarray(i * rows, (i + 1) * rows).reduce((sum, value, row) => sum + value * x[j * rows + row], 0),
        );
      }
    }
    expect([...crossProducts(x, rows, columns)]).toEqual(plain);
  });
  fc.assert(property, { seed: 1 });
});

test("normal scores follow the mean ranks", () => {
  const property = fc.property(
    fc.array(fc.oneof(fc.integer({ min: -5, max: 5 }), fc.constant(Number.NaN))),
    (values) => {
      const count = (holds) => values.filter(holds).length;
      const score = (x) =>
        normalQuantile((count((y) => y < x) + (count((y) => y === x) + 1) / 2) / (count(Number.isFinite) + 1));
      expect([...normalScores(Float64Array.from(values), new Map())]).toEqual(
        values.map((x) => (Number.isNaN(x) ? x : score(x))),
      );
    },
  );
  fc.assert(property, { seed: 1 });
});

test("unit and origin change nothing, in one group or both", () => {
  const mixed = blanked(
    adding(ROWS, (row) => ({ x2: rating(row.x2, 5) })),
    0.05,
  );
  const change = fc.record({
    margins: fc.constantFrom("copula", "gaussian"),
    column: fc.constantFrom("x1", "x2", "x6"),
    unit: fc.constantFrom(1e-200, 0.37, 1000, 1e200),
    origin: fc.constantFrom(0, -250.5, 1e4),
    groups: fc.constantFrom("a", "ab"),
  });
  const property = fc.property(change, ({ margins, column, unit, origin, groups }) => {
    const moved = adding(
      mixed,
      (row) => groups.includes(row.group) && row[column] !== null && { [column]: (row[column] + origin) * unit },
    );
    const options = { margins, covariates: ["x6"] };
    expect(largestGap(prepare(moved, options), prepare(mixed, options))).toBeLessThan(1e-9);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("the copula sees ranks only, and the checksum sees the values", () => {
  const { checksum } = prepare(ROWS);
  expect(prepare(adding(ROWS, (row) => ({ x1: Math.exp(3 * row.x1) }))).checksum).toBe(checksum);
  expect(prepare(adding(ROWS, (_, at) => at === 0 && { x1: 50.5 })).checksum).not.toBe(checksum);
});

test("Gaussian margins give the correlations, and a covariate the partial ones at one degree less", () => {
  const rows = chainRows("a", 50);
  const r = (first, second) =>
    correlation(
      rows.map((row) => row[first]),
      rows.map((row) => row[second]),
    );
  const [plain] = prepare(rows, { margins: "gaussian" }).groups;
  expect([plain.degrees, plain.latent]).toEqual([49, undefined]);
  expect(correlationIn(plain, 0, 0)).toBeCloseTo(1, 12);
  expect(correlationIn(plain, 0, 2)).toBeCloseTo(r("x1", "x3"), 12);
  const [adjusted] = prepare(rows, { margins: "gaussian", covariates: ["x2"] }).groups;
  const partial =
    (r("x1", "x3") - r("x1", "x2") * r("x2", "x3")) / Math.sqrt((1 - r("x1", "x2") ** 2) * (1 - r("x2", "x3") ** 2));
  expect(adjusted.degrees).toBe(48);
  expect(correlationIn(adjusted, 0, 1)).toBeCloseTo(partial, 12);
});

test("a batch costs a degree for each further level in the group, and its gaps lose no row", () => {
  const rows = adding(ROWS, (row, at) => ({ batch: row.group === "a" ? ["p", "q", "r", null][at % 4] : "s" }));
  expect(prepare(rows, { covariates: ["batch"] }).groups.map(({ rows, degrees }) => [rows, degrees])).toEqual([
    [200, 196],
    [200, 199],
  ]);
});

test("a variable that the covariates fix is left out", () => {
  const dataset = prepare(
    adding(ROWS, (row) => ({ months: 12 * row.x1 })),
    { covariates: ["x1"] },
  );
  expect(dataset.check.leftOut).toEqual([{ name: "months", reason: "fixed by the covariates" }]);
});

test("as-is keeps every number as given", () => {
  const rows = Array.from({ length: 10 }, (_, at) => [at + 1, 2, 2 * (at + 1)]);
  const [group] = prepareData(rows, { margins: "as-is" }).groups;
  expect([group.degrees, ...group.scatter]).toEqual([10, 385, 110, 40, 770, 220, 1540]);
  expect(() => prepareData([...rows, [1, null, 1]], { margins: "as-is" })).toThrow(/"V2" has gaps/);
});

test.each([[[]], [["x6"]]])("latent cells start inside their intervals (covariates %j)", (covariates) => {
  const rows = blanked(
    adding(ROWS, (row) => ({ x1: rating(row.x1, 5), x2: row.x2 > 2 })),
    0.1,
  );
  for (const { latent, rows: count, degrees } of prepare(rows, { covariates }).groups) {
    const width = count - degrees;
    const gram = crossProducts(latent.basis, count, width);
    for (let i = 0; i < width; i++)
      for (let j = 0; j <= i; j++) expect(gram[packedIndex(i, j)]).toBeCloseTo(Number(i === j), 12);
    for (const { variable, cuts, levels } of latent.columns) {
      const scores = latent.scores.subarray(variable * count, (variable + 1) * count);
      const isValid = (level, row) =>
        level === MISSING
          ? scores[row] === 0
          : level === OBSERVED || !(scores[row] <= cuts[level - 1] || scores[row] >= cuts[level]);
      expect(levels.every(isValid)).toBe(true);
      expect(mean(scores)).toBeCloseTo(0, 9);
      expect(cuts).toHaveLength([4, 1][variable] ?? 0);
    }
  }
});

test("S is that of the starting scores, from which the chain updates it", () => {
  const rows = blanked(
    adding(ROWS, (row) => ({ x1: rating(row.x1, 5) })),
    0.1,
  );
  const [{ latent, scatter, rows: count, degrees }] = prepare(rows, { covariates: ["x6"] }).groups;
  const width = count - degrees;
  const products = crossProducts(Float64Array.of(...latent.scores, ...latent.basis), count, 5 + width);
  for (const [at, value] of scatter.entries()) {
    const along = (c) =>
      packedPair(at).reduce((product, variable) => product * products[packedIndex(variable, 5 + c)], 1);
    expect(value).toBeCloseTo(products[at] - sum(Array.from({ length: width }, (_, c) => along(c))), 9);
  }
});

test("cuts come from each group's own shares", () => {
  const rows = adding(ROWS, (row, at) => ({ y: Number(at % (row.group === "a" ? 2 : 10) === 0) }));
  const [first, second] = prepare(rows).groups.map(({ latent }) => latent.columns[0].cuts[0]);
  expect(first).toBeCloseTo(0, 9);
  // Scores are scaled to a sum of squares of the degrees, not of the rows.
  expect(second).toBeCloseTo(1.2815516 * Math.sqrt(199 / 200), 6);
});

test("Gaussian margins draw gaps, and take ratings as numbers", () => {
  const dataset = prepare(
    adding(ROWS, (row, at) => ({ x1: at === 3 ? null : rating(row.x1, 5) })),
    { margins: "gaussian" },
  );
  const [{ cuts, levels }] = dataset.groups[0].latent.columns;
  expect([cuts.length, levels[2], levels[3], dataset.groups[1].latent]).toEqual([0, OBSERVED, MISSING, undefined]);
  expect(notesOf(dataset)).toMatch(/taken as numbers/);
});
