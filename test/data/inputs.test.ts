import { describe, expect, test } from "vitest";
import { resolveKnownEdges } from "../../src/data/known-edges.js";
import { prepareData } from "../../src/data/prepare.js";
import { readTable } from "../../src/data/read/read-table.js";
import { chainRows, correlationIn, largestGap, notesOf, prepare } from "./samples.js";

const NAMES = ["x1", "x2", "x3"];
const [A, B] = ["a", "b"].map((group) => chainRows(group, 30, { variables: 3 }));
const REFERENCE = prepare([...A, ...B]);
const numbers = (rows) => rows.map((row) => NAMES.map((name) => row[name]));
const table = (rows, name) => readTable(rows.join("\n"), { name });

test.each([
  ["arrays of rows", [numbers(A), numbers(B)], ["1", "2"]],
  ["typed rows", [A, B].map((rows) => numbers(rows).map((row) => Float64Array.from(row))), ["1", "2"]],
  [
    "named matrices",
    [A, B].map((rows) => ({ name: rows[0].group, variables: NAMES, rows: numbers(rows) })),
    ["a", "b"],
  ],
  ["row objects under names", { rows: A, ill: B }, ["rows", "ill"]],
])("%s give the same data", (_, data, names) => {
  const dataset = prepareData(data);
  expect([dataset.checksum, dataset.groups.map(({ name }) => name)]).toEqual([REFERENCE.checksum, names]);
});

test.each([[[]], [null], ["wine.csv"], [{}], [[1, 2]], [[[1, 2], [3]]], [[{ a: 1 }, null]]])(
  "%j is refused",
  (data) => {
    expect(() => prepareData(data)).toThrow(/expected/i);
  },
);

test("files name their groups, and a bad cell is placed in its own file", async () => {
  const well = await table([NAMES, ...numbers(A)], "well.csv.gz");
  expect(prepareData([well, await table([NAMES, ...numbers(B)], "ill.tsv")]).groups.map(({ name }) => name)).toEqual([
    "well",
    "ill",
  ]);
  const spoilt = await table([NAMES, ...numbers(B), [1, "x", 2]], "ill.tsv");
  expect(() => prepareData([well, spoilt])).toThrow('ill.tsv, row 32, column "x2"');
});

describe("a sample sheet", () => {
  const rows = [...A, ...B];
  const ids = rows.map((_, at) => `s${at}`);
  const sheet = rows.map((row, at) => [ids[at], row.group, 20 + ((at * 7) % 41)]).reverse();
  const inRows = [["gene", "about", ...ids], ...NAMES.map((name) => [name, "text", ...rows.map((row) => row[name])])];
  const inColumns = [["sample", ...NAMES], ...numbers(rows).map((row, at) => [ids[at], ...row])];
  const join = async (grid, listed, options) =>
    prepare(
      {
        measurements: await table(grid, "m.csv"),
        samples: await table([["name", "group", "age"], ...listed], "s.csv"),
      },
      options,
    );

  test.each([[inRows], [inColumns]])("is joined by id, whichever way the measurements lie (%#)", async (grid) => {
    const dataset = await join(grid, sheet);
    expect([dataset.checksum, dataset.variables]).toEqual([REFERENCE.checksum, NAMES]);
    expect((await join(grid, sheet, { covariates: ["age"] })).groups[0].degrees).toBe(28);
  });

  test("is named as the remedy when the measurements come without it", async () => {
    const values = numbers(chainRows("a", 40));
    const genes = await table([["gene", "s0", "s1", "s2"], ...values.map((row, at) => [`g${at}`, ...row])], "m.csv");
    const remedy = /rows of m.csv \("g0", "g1" and 38 more\) are read as samples.*--transpose.*--samples/;
    expect(notesOf(prepareData(genes))).toMatch(remedy);
    expect(() => prepare(genes)).toThrow(remedy);

    const bySample = await table(inColumns, "m.csv");
    expect(notesOf(prepareData(bySample))).not.toContain("--transpose");
    expect(() => prepare(bySample)).toThrow(/no column "group".*--samples/);
    const listed = await table([["name", "group", "age"], ...sheet], "s.csv");
    expect(() => prepare([genes, listed])).toThrow(/not in every file.*--samples/);
  });

  test("tells of ids that do not match", async () => {
    expect(notesOf(await join(inRows, sheet.slice(1)))).toContain('1 sample that s.csv does not list: "s59"');
    await expect(join(inRows, [...sheet, sheet[0]])).rejects.toThrow(/row 62: "s59" is listed twice/);
    await expect(
      join(
        inRows,
        sheet.map(([id, ...rest]) => [`t${id}`, ...rest]),
      ),
    ).rejects.toThrow(/No column of s.csv/);
  });
});

describe("matrices with their sizes", () => {
  const fromRows = prepare([...A, ...B], { margins: "gaussian" });
  const covariance = (k, order = [0, 1, 2]) =>
    order.map((i) => order.map((j) => correlationIn(fromRows.groups[k], i, j) * ((i + 1) * (j + 1))));

  test("give what their rows give", () => {
    const dataset = prepareData([0, 1].map((k) => ({ covariance: covariance(k), size: 30 })));
    expect(largestGap(dataset, fromRows)).toBeLessThan(1e-12);
    expect(dataset.groups[0].degrees).toBe(29);
  });

  test("may have row names, one triangle and another order", async () => {
    const triangle = covariance(0).map((row, i) => [NAMES[i], ...row.map((value, j) => (j > i ? "" : value))]);
    const files = [
      await table([["", ...NAMES], ...triangle], "a.csv"),
      await table([["x3", "x1", "x2"], ...covariance(1, [2, 0, 1])], "b.csv"),
    ];
    expect(largestGap(prepareData(files, { sizes: [30, 30] }), fromRows)).toBeLessThan(1e-12);
    expect(() => prepareData(files, { sizes: [30] })).toThrow(/one whole number for each matrix/);
  });

  test("may be stacked under a group column", async () => {
    const stacked = await table(
      [["group", ...NAMES], ...[0, 1].flatMap((k) => covariance(k).map((row) => [`g${k}`, ...row]))],
      "m.csv",
    );
    expect(largestGap(prepare(stacked, { sizes: [30, 30] }), fromRows)).toBeLessThan(1e-12);
  });

  test("keep their scale as-is", () => {
    const [group] = prepareData(
      {
        covariance: [
          [4, 1],
          [1, 9],
        ],
        size: 10,
      },
      { margins: "as-is" },
    ).groups;
    expect([group.degrees, ...group.scatter]).toEqual([10, 40, 10, 90]);
  });

  test.each([
    [
      [
        [1, 0.5],
        [0.4, 1],
      ],
      /entries for "V1" and "V2" differ/,
    ],
    [
      [
        [1, 1.2],
        [1.2, 1],
      ],
      /not positive definite from "V2"/,
    ],
    [
      [
        [1, 0],
        [0, 0],
      ],
      /variance of "V2"/,
    ],
  ])("are checked: %j", (matrix, message) => {
    expect(() => prepareData({ covariance: matrix, size: 50 })).toThrow(message);
  });
});

describe("known edges", () => {
  const resolve = async (text) => resolveKnownEdges(await readTable(text, { name: "k.csv" }), NAMES);

  test("come from a table or from rows", async () => {
    expect(await resolve("probability,from,to\n0.8,x2,X1\nforbidden,x2,x3\n0.8,x1,x2\n")).toEqual([
      { pair: [0, 1], probability: 0.8 },
      { pair: [1, 2], probability: 0 },
    ]);
    expect(resolveKnownEdges([{ from: "x3", to: "x1" }], NAMES)).toEqual([{ pair: [0, 2], probability: 1 }]);
    expect(await resolve("x1,x2,0.5\nx1,x3,0.25\n")).toHaveLength(2);
  });

  test.each([
    ["from,to,probability\nx1,x9,1", /k.csv, row 2: "x9" is not among/],
    ["from,to,probability\nx1,x1,1", /paired with itself/],
    ["from,to,probability\nx1,x2,1.5", /"1.5" is not a probability/],
    ["from,to,probability\nx1,x2,1\nx2,x1,0", /row 3.*another probability/],
    ["x1,x2\nx2,x3", /must start with the header/],
  ])("are checked: %j", async (text, message) => {
    await expect(resolve(text)).rejects.toThrow(message);
  });
});
