import { describe, expect, test } from "vitest";
import { evidentOrder } from "../../src/data/columns/level-order.js";
import { MISSING } from "../../src/data/dataset.js";
import { groupCandidates } from "../../src/data/groups.js";
import { readTable } from "../../src/data/read/read-table.js";
import { adding, blanked, chainRows, notesOf, prepare, rating, twoGroups } from "./samples.js";

const ROWS = twoGroups();
const withColumn = (cell, options) =>
  prepare(
    adding(ROWS, (row, at) => ({ y: cell(row, at) })),
    options,
  );
const described = (dataset, name = "y") => dataset.check.columns.find((column) => column.name === name);
const cycle = (labels) => (_, at) => labels[at % labels.length];

describe("types", () => {
  test.each([
    [[0, 1], "binary"],
    [[true, false], "binary"],
    [["Yes", "no", "yes ", "no"], "binary"],
    [[1.005, 1.01, 1.02], "ordinal"],
    [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], "ordinal"],
    [[1, 2, "-", 3], "ordinal"],
    [["mild", "none", "severe"], "ordinal"],
  ])("%j is %s", (labels, type) => {
    expect(described(withColumn(cycle(labels))).type).toBe(type);
  });

  test("one verdict holds for all groups, and ten different values are continuous", () => {
    expect(described(withColumn((row, at) => (row.group === "a" ? at % 3 : (at * 7) % 50))).type).toBe("continuous");
    expect(described(prepare(chainRows("a", 10)), "x1").type).toBe("continuous");
  });

  test("they can be declared", () => {
    expect(described(withColumn(cycle([1, 2, 3]), { types: { y: "continuous" } })).type).toBe("continuous");
    expect(withColumn(cycle([1, 2, 2, 3, 3, 3]), { types: { y: "categorical" } }).variables.slice(6)).toEqual([
      "y=1",
      "y=2",
    ]);
    const ordered = withColumn(cycle(["cold", "hot", "warm"]), { levels: { y: ["cold", "Warm", "hot"] } });
    expect(described(ordered)).toMatchObject({ type: "ordinal", levels: ["cold", "warm", "hot"] });
  });

  test.each([
    [{ types: { y: "ordinal" } }, /not evident.*--levels/],
    [{ types: { y: "binary" } }, /3 levels/],
    [{ types: { y: "continuous" } }, /"cold" is not a number/],
    [{ levels: { y: ["cold", "hot"] } }, /row 3, column "y": "warm" is not among/],
    [{ types: { z: "binary" } }, /--types: there is no column "z"/],
    [{ margins: "as-is" }, /numbers only.*"y"/],
  ])("a declaration that does not fit stops: %j", (options, message) => {
    expect(() => withColumn(cycle(["cold", "hot", "warm"]), options)).toThrow(message);
  });

  test.each([
    ["a measurement", (row, at) => (at === 7 ? "1.2.3" : row.x1 ** 3 + row.x2)],
    ["a rating", (_, at) => (at === 7 ? "3a" : at % 5)],
    ["a column mostly below detection", (_, at) => (at < 7 || at > 395 ? at + 0.5 : "ND")],
  ])("text in %s is an error with its place", (_, cell) => {
    expect(() => withColumn(cell)).toThrow(/the data, row 8, column "y": ".*" is not a number/);
  });
});

describe("level order", () => {
  test.each([
    [["T1", "T2", "T10"]],
    [["IIA", "IIB", "IIIA", "IV"]],
    [["Stage I", "Stage IV", "Stage IX"]],
    [["1", "2", "3", "anaplastic; Grade IV"]],
    [["<18", "18-29", "30-44", "45+"]],
    [["0", "1", "2", "3 or more"]],
    [["Strongly disagree", "Neutral", "Agree"]],
    [["negative", "positive"]],
  ])("is evident in %j", (labels) => {
    expect(evidentOrder(labels.toReversed(), "y")).toEqual(labels);
  });

  test.each([
    [["A", "B", "C"]],
    [["site1", "site2", "site3"]],
    [["1", "2", "other"]],
    [["low", "high", "refused"]],
    [["2020-01-02", "2021-01-02", "2022-01-02"]],
  ])("is not invented for %j", (labels) => {
    expect(evidentOrder(labels, "y")).toBeUndefined();
  });

  test("is told to the user", () => {
    expect(notesOf(withColumn(cycle(["T2", "T1", "T3"])))).toMatch(/"T1" < "T2" < "T3".*"y"/);
  });
});

test("unordered categories are coded sequentially, and genotypes keep their case", () => {
  const dataset = withColumn(cycle(["AA", "Aa", "aa", "AA", "Aa", "AA"]));
  expect(dataset.variables.slice(6)).toEqual(["y=aa", "y=Aa"]);
  expect(dataset.unlinked).toEqual([[6, 7]]);
  const levels = dataset.groups[0].latent.columns.map((column) => [...column.levels.slice(0, 3)]);
  expect(levels).toEqual([
    [0, 0, 1],
    [0, 1, MISSING],
  ]);
  expect(dataset.check.groups[0].gaps).toBe(0);
});

describe("missing codes", () => {
  const coded = (code, value) => (row, at) => (at % 40 === 3 ? code : value(row, at));
  const item = (_, at) => 1 + (at % 6);
  const age = (_, at) => 18 + ((at * 7) % 61);

  test.each([999, 99, -9, -99])("%d among ratings is a gap, with a note", (code) => {
    const dataset = withColumn(coded(code, item));
    expect(dataset.checksum).toBe(withColumn(coded(null, item)).checksum);
    expect(notesOf(dataset)).toContain(`${code} lies far outside`);
  });

  test.each([
    [9, item],
    [-1, item],
    [999, age],
  ])("a doubtful %d stops until it is declared either way", (code, value) => {
    expect(() => withColumn(coded(code, value))).toThrow(`--missing=${code}`);
    expect(described(withColumn(coded(code, value), { missing: [code] })).gaps).toBe(10);
    expect(described(withColumn(coded(code, value), { types: { y: "continuous" } })).gaps).toBe(0);
  });

  test("a code that is evident in one column holds wherever it stands out", () => {
    const rows = adding(ROWS, (row, at) => ({
      y: coded(999, item)(row, at),
      age: coded(999, age)(row, at),
      cost: 900 + ((at * 7) % 200),
    }));
    expect(
      prepare(rows)
        .check.columns.slice(6)
        .map(({ gaps }) => gaps),
    ).toEqual([10, 10, 0]);
  });

  test("a declared code can be text, or hold for one column", () => {
    expect(described(withColumn(coded("refused", age), { missing: ["Refused"] })).gaps).toBe(10);
    const rows = adding(ROWS, (row, at) => ({ y: coded(9, item)(row, at), z: (at * 7) % 23 }));
    expect(
      prepare(rows, { missing: ["y=9"] })
        .check.columns.slice(6)
        .map(({ gaps }) => gaps),
    ).toEqual([10, 0]);
  });

  test.each([[[3, 6, 9]], [[-1, 0, 1]], [[0, 99]], [[1, 2, 3, 4, 5, 6, 7, 8, 9]]])("%j holds none", (values) => {
    expect(described(withColumn(cycle(values))).gaps).toBe(0);
  });
});

describe("columns that are left out", () => {
  const reason = (dataset) => dataset.check.leftOut.find(({ name }) => name === "y")?.reason;

  test.each([
    ["a row number under any name", (_, at) => at % 200, /row number/],
    ["a date", (_, at) => new Date(2020, 0, at % 90), /too many different/],
    ["an empty column", () => null, /no values/],
    ["the group again", (row) => row.group, /constant within each group/],
    ["an almost empty column", (_, at) => (at % 50 ? null : at / 7), /almost wholly missing/],
    ["a rounded sum", (row) => (row.x1 + row.x4).toFixed(2), /combination of "x1" and "x4"/],
    ["a monotone function", (row) => Math.exp(row.x2), /ranks the rows just as "x2"/],
    ["a threshold", (row) => row.x3 > 1, /fixed by "x3"/],
  ])("%s", (_, cell, expected) => {
    expect(reason(withColumn(cell))).toMatch(expected);
  });

  test("a shuffled id, named so or not named at all", () => {
    const rows = adding(ROWS, (_, at) => ({ PatientID: (at * 7919) % 1009, "": (at * 31) % 997, ID1: Math.sin(at) }));
    expect(prepare(rows).variables.slice(6)).toEqual(["ID1"]);
  });

  test("a function of two discrete columns, and a sum score despite gaps", () => {
    const items = adding(ROWS, (row) => ({ x1: rating(row.x1, 3), x2: rating(row.x2, 3), x3: rating(row.x3, 7) }));
    expect(reason(prepare(adding(items, (row) => ({ y: Math.max(row.x1, row.x2) }))))).toBe('fixed by "x1" and "x2"');
    const total = adding(items, (row) => ({ y: row.x1 + row.x2 + row.x3 }));
    expect(reason(prepare(blanked(total, 0.1)))).toMatch(/"x1", "x2" and "x3"/);
  });

  test("a copy among more variables than rows", () => {
    const rows = adding(twoGroups({ rows: [12, 12], variables: 60 }), (row) => ({ y: row.x55 }));
    expect(prepare(rows).check.leftOut).toEqual([{ name: "y", reason: expect.stringContaining('"x55"') }]);
  });

  test("but nothing merely for having few rows, or for a high correlation", () => {
    for (let seed = 1; seed <= 10; seed++) {
      const rows = twoGroups({ rows: [10, 12], variables: 40, seed });
      const cut = rows.map((row) =>
        Object.fromEntries(
          Object.entries(row).map(([key, value]) => [key, key === "group" ? value : rating(value, 5)]),
        ),
      );
      expect([...prepare(rows).check.leftOut, ...prepare(cut).check.leftOut]).toEqual([]);
    }
    expect(reason(withColumn((row, at) => row.x1 + 0.003 * Math.sin(at)))).toBeUndefined();
  });
});

describe("choosing", () => {
  test("columns by name in any case, position or range, even with commas", () => {
    const rows = adding(ROWS, (_, at) => ({ "N,N-DMG": Math.sin(at) }));
    expect(prepare(rows, { columns: ["X6", 2, "x3:x4", "N", "N-DMG"] }).variables).toEqual([
      "x6",
      "x1",
      "x3",
      "x4",
      "N,N-DMG",
    ]);
    expect(() => prepare(rows, { ignore: ["grop"] })).toThrow(
      /--ignore: there is no column "grop". Did you mean "group"/,
    );
    expect(() => prepare(rows, { columns: ["x1"] })).toThrow(/two usable variables/);
  });

  test("groups in natural or given order, without the unlabelled rows", () => {
    const rows = adding(ROWS, (_, at) => ({ group: ["g10", "g2", "G2 ", "g2", "NA"][at % 5] }));
    expect(prepare(rows).check.groups.map(({ name, rows }) => [name, rows])).toEqual([
      ["g2", 240],
      ["g10", 80],
    ]);
    expect(notesOf(prepare(rows))).toMatch(/80 rows with no value of "group"/);
    expect(prepare(rows, { groups: ["NA", "g10"] }).groups.map(({ name }) => name)).toEqual(["NA", "g10"]);
    expect(() => prepare(rows, { groups: ["g3"] })).toThrow(/no group "g3", only "g2" and "g10"/);
  });

  test("candidates for the group column", async () => {
    const table = await readTable(["arm,x", ...ROWS.map((row) => `${row.group},${row.x1}`)].join("\n"));
    expect(groupCandidates(table)).toEqual([{ name: "arm", labels: ["a", "b"] }]);
  });

  test("too many groups or variables are refused with the memory needed", () => {
    expect(() => prepare(ROWS, { group: "x1" })).toThrow(/400 groups; the limit is 30.*--group names/);
    expect(() => prepare(chainRows("a", 10, { variables: 5001 }))).toThrow(/5,001 variables.*MB of memory/);
  });
});
