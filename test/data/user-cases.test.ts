import { describe, expect, test } from "vitest";
import { readTable } from "../../src/data/read/read-table.js";
import { fit } from "../../src/fit.js";
import { Random } from "../../src/random/random.js";
import { adding, blanked, chainRows, rating, twoGroups } from "./samples.js";

const ROWS = twoGroups();
const SHORT = { chains: 2, warmup: 150, draws: 500 };
const run = (data, options = {}) => fit(data, { group: "group", ...SHORT, ...options });
const notes = (result) => result.notes.join("\n");
const listed = (comparison) => comparison.differences.map(({ pair }) => pair.join("-"));
const claims = ({ comparisons: [first] }) => first.verdict === "differ" || first.differences.length > 0;
const networks = (result) => result.groups.map((group) => group.partialCorrelation);
const csv = (rows, names = Object.keys(rows[0])) =>
  [names, ...rows.map((row) => names.map((name) => row[name]))].join("\n");

function expectFinite(result) {
  JSON.stringify(result, (key, value) => {
    if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
    return value;
  });
  expect(networks(result).flat(2).every(Number.isFinite)).toBe(true);
}

const BASE = await run(ROWS);

describe("gaps", () => {
  test.each(["", "NA"])("one missing cell (%j) is not read as zero", async (gap) => {
    const rows = adding(ROWS, (row, at) => ({ x2: at === 5 ? gap : row.x2 + 100 }));
    const result = await run(await readTable(csv(rows)));
    expect(notes(result)).toMatch(/1 missing cell/);
    // One row of 200 is worth far less than the standard error of a correlation.
    const complete = networks(BASE).flat(2);
    const moved = networks(result)
      .flat(2)
      .map((value, at) => Math.abs(value - complete[at]));
    expect(Math.max(...moved)).toBeLessThan(0.5 / Math.sqrt(200));
  });

  test.each([
    ["continuous", ROWS],
    ["ordinal", adding(ROWS, (row) => Object.fromEntries(BASE.variables.map((name) => [name, rating(row[name], 5)])))],
  ])("no row is lost to gaps in %s columns", async (_, complete) => {
    const rows = blanked(complete, 0.1);
    const gaps = (name) =>
      rows
        .filter((row) => row.group === name)
        .flatMap(Object.values)
        .filter((cell) => cell === null).length;
    const result = await run(rows);
    expect(result.data.groups).toEqual(["a", "b"].map((name) => ({ name, rows: 200, gaps: gaps(name) })));
    expectFinite(result);
  });
});

describe("mixed types", () => {
  const mixed = (rows) =>
    adding(rows, (row) => ({ x3: rating(row.x3, 5), x4: rating(row.x4, 4), x5: row.x5 > 0, x6: row.x6 > 1 }));
  const TYPES = ["continuous", "continuous", "ordinal", "ordinal", "binary", "binary"];

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])("with many gaps, seed %d", async (seed) => {
    const result = await run(blanked(mixed(twoGroups({ seed })), 0.3, seed), { seed, draws: 200 });
    expect(result.data.columns.map(({ type }) => type)).toEqual(TYPES);
    expectFinite(result);
  });

  test("in large groups", async () => {
    expectFinite(await run(mixed(twoGroups({ rows: [8000, 4000] })), { warmup: 60, draws: 100 }));
  });

  test("rating scales of different lengths", async () => {
    const rows = adding(ROWS, (row) =>
      Object.fromEntries(BASE.variables.map((name, at) => [name, rating(row[name], at < 3 ? 3 : 7)])),
    );
    const result = await run(rows);
    expect(result.data.columns.map(({ levels }) => levels.length)).toEqual([3, 3, 3, 7, 7, 7]);
    expect(notes(result)).toMatch(/Ordinal.*"x1".*"x6"/);
  });
});

test.each([
  ["a unit in both groups", (row) => ({ x2: 1000 * row.x2 })],
  ["a unit in one group", (row) => row.group === "b" && { x2: 1000 * row.x2 }],
  [
    "a shift in one group",
    (row) => row.group === "b" && Object.fromEntries(BASE.variables.map((name) => [name, row[name] + 100])),
  ],
])("%s changes nothing", async (_, change) => {
  const result = await run(adding(ROWS, change));
  expect([result.groups, result.comparisons]).toEqual([BASE.groups, BASE.comparisons]);
});

describe("columns", () => {
  test("one that is constant in a group is not compared", async () => {
    const result = await run(adding(ROWS, (row) => row.group === "b" && { x3: 1 }));
    expect(notes(result)).toMatch(/group "b" \(constant\).*"x3"/);
    expect(networks(result).map((network) => network[2][3])).toEqual([expect.any(Number), null]);
    expect(listed(result.comparisons[0]).join()).not.toContain("x3");
  });

  test("they are matched between files by name", async () => {
    const texts = [csv(ROWS.slice(0, 200), BASE.variables), csv(ROWS.slice(200), BASE.variables.toReversed())];
    const files = (second) =>
      Promise.all([readTable(texts[0], { name: "a.csv" }), readTable(second, { name: "b.csv" })]);
    expect((await fit(await files(texts[1]), SHORT)).groups).toEqual(BASE.groups);
    await expect(fit(await files(texts[1].replace("x4", "y4")))).rejects.toThrow(/"x4" in a.csv; "y4" in b.csv/);
  });

  test.each([
    [(row) => row.x2, /copy of "x2".*"y"/],
    [(row) => row.x2 + row.x5, /combination of "x2" and "x5".*"y"/],
  ])("a collinear one is left out (%#)", async (cell, note) => {
    const result = await run(adding(ROWS, (row) => ({ y: cell(row) })));
    expect(result.groups).toEqual(BASE.groups);
    expect(notes(result)).toMatch(note);
  });

  test.each([(at) => at + 1, (at) => `p${(at * 7919) % 1009}`])(
    "an id is left out unless asked for (%#)",
    async (id) => {
      const rows = adding(ROWS, (_, at) => ({ id: id(at) }));
      const result = await run(rows);
      expect(result.groups).toEqual(BASE.groups);
      expect(notes(result)).toMatch(/Left out \(an id.*"id"/);
      expect((await run(rows, { columns: ["x1", "x2", "id"] })).variables).toEqual(["x1", "x2", "id"]);
    },
  );

  test("a correlation matrix is not taken for rows", async () => {
    const matrix = BASE.variables.map((_, i) =>
      Object.fromEntries(BASE.variables.map((name, j) => [name, 0.5 ** Math.abs(i - j)])),
    );
    const stacked = ["a", "b"].flatMap((group) => adding(matrix, () => ({ group })));
    await expect(run(stacked)).rejects.toThrow(/looks like a correlation matrix.*--sizes/);
    await expect(fit([matrix, matrix])).rejects.toThrow(/looks like a correlation matrix.*--sizes/);
    expect(claims(await fit([matrix, matrix], { ...SHORT, sizes: [200, 200] }))).toBe(false);
  });
});

describe("sizes", () => {
  test("a tiny group stops the run", async () => {
    await expect(run(ROWS.slice(0, 203))).rejects.toThrow(/"b" has 3 rows.*least accepted is 10.*Drop it.*merge/);
  });

  test("one group of ten rows is enough", async () => {
    expectFinite(await run(ROWS.slice(0, 10)));
  });

  test("more variables than rows", async () => {
    const result = await run(twoGroups({ rows: [25, 25], variables: 60 }), { draws: 100 });
    expect(notes(result)).toMatch(/too few rows.*lack of evidence, not evidence of independence/);
  });

  test("small groups, on defaults", async () => {
    const result = await fit(twoGroups({ rows: [30, 35], variables: 20 }), { group: "group" });
    expect(new Set(result.notes).size).toBe(result.notes.length);
    expectFinite(result);
  });

  test("hundreds of variables", async () => {
    const result = await run(twoGroups({ rows: [100, 100], variables: 300 }), { warmup: 10, draws: 20 });
    expect(result.comparisons[0].probability.flat()).toHaveLength(300 * 300);
    expect(result.diagnostics.converged).toBe(false);
    expect(notes(result)).toMatch(/longer/);
  });

  test("an edge seen only in the larger group is no difference", async () => {
    expect(claims(await run(twoGroups({ rows: [600, 60], links: { 3: 0.2 } })))).toBe(false);
  });
});

test("heavy tails give few false differences", async () => {
  const random = new Random(5);
  const rows = chainRows("a", 400).map((row) => {
    const spread = Math.sqrt(1.5 / random.gamma(1.5));
    return Object.fromEntries(BASE.variables.map((name) => [name, spread * row[name]]));
  });
  let claimed = 0;
  for (let split = 0; split < 20; split++) {
    random.shuffle(rows);
    claimed += Number(claims(await fit([rows.slice(0, 200), rows.slice(200)])));
  }
  expect(claimed).toBeLessThanOrEqual(2);
});

describe("differences", () => {
  // The last link alone sets the partial correlation of x5 and x6: 0.49 gives 0.4.
  const linked = (group, link, links = {}) => chainRows(group, 200, { links: { 5: link, ...links } });

  test("they are signed, and swapping the groups flips the sign", async () => {
    const rows = [...linked("a", 0.49), ...linked("b", 0)];
    const [forward, backward] = await Promise.all(
      [
        ["a", "b"],
        ["b", "a"],
      ].map(async (groups) => (await run(rows, { groups })).comparisons[0]),
    );
    expect([forward, backward].map((each) => [each.from, each.to, listed(each)])).toEqual([
      ["a", "b", ["x5-x6"]],
      ["b", "a", ["x5-x6"]],
    ]);
    const [low, high] = forward.differences[0].interval;
    expect(high).toBeLessThan(0);
    expect(-backward.differences[0].estimate).toSatisfy((flipped) => flipped > low && flipped < high);
  });

  test("one run shows which of four groups differs", async () => {
    const result = await run([..."abc"].flatMap((group) => linked(group, 0.6)).concat(linked("d", 0)));
    expect(result.comparisons).toHaveLength(6);
    for (const each of result.comparisons) expect(listed(each)).toEqual(each.to === "d" ? ["x5-x6"] : []);
  });

  test("they can be read for part of the network", async () => {
    const rows = [...linked("a", 0.6, { 3: 0 }), ...linked("b", 0, { 3: 0 })];
    const part = async (showVariables) => (await run(rows, { showVariables })).comparisons[0].differences;
    expect(await part(["x1", "x2", "x3"])).toEqual([]);
    expect(await part(["x4", "x5", "x6"])).toEqual((await run(rows)).comparisons[0].differences);
    expect(await part(["x4", "x5", "x6"])).toHaveLength(1);
    await expect(part(["x1", "x9"])).rejects.toThrow(/x9/);
  });

  test("the same people twice get a warning", async () => {
    const result = await run(
      adding(ROWS, (_, at) => ({ who: at % 200 })),
      { id: "who" },
    );
    expect(notes(result)).toMatch(/"who" has 200 values in more than one group.*treated as independent/);
  });

  test("adjusting for age removes the difference that it makes", async () => {
    const random = new Random(3);
    const rows = adding(ROWS, (row) => {
      const age = 50 + (row.group === "a" ? 4 : 60) * (random.uniform() - 0.5);
      return { age, x1: row.x1 + age / 10, x6: row.x6 + age / 10 };
    });
    expect(listed((await run(rows, { ignore: ["age"] })).comparisons[0])).toContain("x1-x6");
    const adjusted = await run(rows, { covariates: ["age"] });
    expect(claims(adjusted)).toBe(false);
    expect(notes(adjusted)).toMatch(/Adjusted.*"age"/);
  });
});
