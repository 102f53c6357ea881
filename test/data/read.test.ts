import { readFileSync } from "node:fs";
import fc from "fast-check";
import { gzipSync, strToU8, zipSync } from "fflate";
import { parquetWriteBuffer } from "hyparquet-writer";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { prepareData } from "../../src/data/prepare.js";
import { readTable } from "../../src/data/read/read-table.js";
import { columnTexts } from "../../src/data/tables/table.js";
import { workbook } from "./samples.js";

const GRID = [
  ["arm", "Größe", "dose", "change"],
  ["ill", 1.5, 1200, -0.25],
  ["well", 2.25, 30, 0],
  ["ill", 0.5, 4500.5, 3],
  ["well", 7, 8, -1.125],
];
const EXPECTED = GRID[0].map((_, at) => GRID.map((row) => String(row[at])));
const join = (rows, separator = ",") => rows.map((row) => `${row.join(separator)}\n`).join("");
const CSV = join(GRID);
const [HEADER, ...BODY] = GRID;

async function cells(content, options = {}) {
  const table = await readTable(content, { name: "f.csv", ...options });
  return table.columns.map((column) => [column.name, ...columnTexts(column)]);
}

describe("the same table", () => {
  test.each([
    ["with commas", CSV],
    ["with tabs", join(GRID, "\t")],
    ["with bars", join(GRID, "|")],
    [
      "lined up with spaces",
      join(
        GRID.map((row) => ["", ...row, ""]),
        "   ",
      ),
    ],
    ["with semicolons and decimal commas", join(GRID, ";").replaceAll(".", ",")],
    ["with thousands points", join(GRID, ";").replaceAll(".", ",").replace("1200", "1.200").replace("4500", "4.500")],
    ["with thousands commas", CSV.replace("1200", '"1,200"').replace("4500.5", '"4,500.5"')],
    [
      "with quotes after blanks",
      join(
        GRID.map((row) => row.map((cell) => `"${cell}"`)),
        ", ",
      ),
    ],
    ["with typographic minus signs", CSV.replaceAll("-", "−")],
    ["with mixed line ends", CSV.replace("\n", "\r\n").replace("0\n", "0\r").trim()],
    ["with empty rows", `\n${CSV.replace("\nwell", "\n\n ,,,\nwell")},,,\n`],
    ["with a trailing separator", CSV.replaceAll("\n", ",\n")],
    ["under a title", `Trial 7, second export\n\n${CSV}`],
    ["under Excel's separator line", `sep=;\n${join(GRID, ";")}`],
    ["under a banner", `,Measures,,\n${CSV}`],
    ["with a NumPy header", `# ${CSV}`],
    ["with a row of units", join([HEADER, ["", "cm", "mg", "%"], ...BODY])],
    ["with totals and a footnote", `${CSV}Mean,1,2,3\nSD,1,1,1\nSource: the ward\n`],
    ["with a comment and the header again", CSV.replace("\nill,0.5", `\n# second day\n${HEADER}\nill,0.5`)],
    ["with decomposed accents", CSV.normalize("NFD")],
    ["with a byte order mark", strToU8(`\uFEFF${CSV}`)],
    ["in UTF-16", Buffer.from(`\uFEFF${CSV}`, "utf16le")],
    ["gzipped", gzipSync(strToU8(CSV))],
    ["in a workbook", workbook({ Notes: [["read me"]], Data: [["Trial 7"], [null], ...GRID] })],
    [
      "in Parquet",
      parquetWriteBuffer({
        rowGroupSize: 3,
        columnData: HEADER.map((name, at) => ({ name, data: BODY.map((row) => row[at]) })),
      }),
    ],
    [
      "in ARFF",
      `% c\n@RELATION t\n@attribute arm {ill,well}\n@attribute 'Größe' real\n@attribute dose numeric\n@attribute change real\n@data\n'ill',1.5,,1200,-0.25,\nwell,\t2.25,30,0 % c\n{1 0.5, 2 4500.5, 3 3}\nwell,7,8,-1.125`,
    ],
  ])("%s", async (_, content) => {
    expect(await cells(content)).toEqual(EXPECTED);
  });

  test("in Windows-1252, once that is named", async () => {
    const bytes = Buffer.from(CSV, "latin1");
    await expect(cells(bytes)).rejects.toThrow(/f.csv is not utf-8.*--encoding windows-1252/);
    expect(await cells(bytes, { encoding: "windows-1252" })).toEqual(EXPECTED);
  });

  test("with variables in rows", async () => {
    const table = await cells(join([["", "s1", "s2", "s3", "s4"], ...EXPECTED]), { transpose: true });
    expect(table).toEqual([["sample", "s1", "s2", "s3", "s4"], ...EXPECTED]);
  });
});

test("any written table is read back", async () => {
  const label = fc.stringMatching(/^x[a-z,;"|é字]{0,6}$/);
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  const rows = fc.array(fc.tuple(label, number, number), { minLength: 2, maxLength: 40 });
  const style = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t"),
    newline: fc.constantFrom("\n", "\r\n"),
    quotes: fc.boolean(),
  });
  const property = fc.asyncProperty(rows, style, async (body, config) => {
    const grid = [["name", "a", "b"], ...body];
    expect(await cells(Papa.unparse(grid, config))).toEqual(grid[0].map((_, at) => grid.map((row) => String(row[at]))));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("quotes, line ends and characters survive the seams of a long file", async () => {
  const rows = Array.from({ length: 120_000 }, (_, at) => `${at}.5, "字字字,\r\n${at % 7}"\r\n`);
  const table = await readTable(strToU8(`x,label\r\n${rows.join("")}`));
  expect(table.columns[0].numbers.every((value, at) => value === at + 0.5)).toBe(true);
  expect(table.columns[1].text.labels).toHaveLength(7);
  expect([table.rows, table.lines.at(-1)]).toEqual([120_000, 120_001]);
});

describe("headers", () => {
  const names = async (content, options) => (await cells(content, options)).map(([name]) => name);

  test("a file without one gives the same numbers, by position", async () => {
    const text = readFileSync("examples/wine.csv", "utf8");
    const bare = prepareData(await readTable(text.replace(/.*\n/, "").replaceAll(",0.", ",.")), { group: 1 });
    expect(bare.checksum).toBe(prepareData(await readTable(text), { group: "Class" }).checksum);
    expect(bare.check.notes[0]).toMatch(/without a header/);
  });

  test("R's is one cell short", async () => {
    expect(await cells('"a" "b"\n"r1" 1 2\n"r2" 3 4\n')).toEqual([
      ["V1", "r1", "r2"],
      ["a", "1", "3"],
      ["b", "2", "4"],
    ]);
  });

  test("numbers can be names", async () => {
    expect(await names("0,1,2\n0.5,1.5,2.5\n0.1,0.2,0.3\n")).toEqual(["0", "1", "2"]);
    expect(await names(`class,400.5,401.5\n${"a,1,2\nb,3,4\n".repeat(5)}`)).toEqual(["class", "400.5", "401.5"]);
    expect(await names("7,9\n1,2\n3,4\n", { header: true })).toEqual(["7", "9"]);
  });

  test("a repeated name is numbered", async () => {
    expect(await names("a,a,a (2)\n1,2,3\n4,5,6\n")).toEqual(["a", "a (3)", "a (2)"]);
  });
});

describe("rows that only look like remarks are kept", () => {
  test.each([
    ["a first row of mostly gaps, without a header", "1.5,,,\n1,2,3,4.5\n4,5,6,7\n7,8,9,1\n"],
    ["a first row that happens to count", "1,2,3,4\n1,1,3,2\n4,2,1,4\n2,2,2,2\n"],
    ["a first row of gaps", "a,b,c\nNA,NA,NA\n1,2,3\n4,5,6\n7,8,9\n"],
    ["a first row of a code", "a,b,c\nND,ND,ND\n1,ND,3\n4,5,6\n7,8,9\n"],
    ["a last label that reads average", "a,b,c\nlow,1,2\naverage,2,3\nlow,3,4\naverage,5,6\n"],
    ["a last sample called SD", "a,b,c\nAB,1,2\nCD,2,3\nEF,3,4\nSD,5,6\n"],
  ])("%s", async (_, text) => {
    expect((await readTable(text)).rows).toBe(4);
  });
});

test("units are read past, and what only JavaScript calls a number is not one", async () => {
  const { columns } = await readTable("a,b,c\n5%,0x10,007\n12.5%,Infinity,010\n");
  expect(columns.map(({ numbers }) => [...numbers])).toEqual([
    [5, 12.5],
    [Number.NaN, Number.NaN],
    [7, 10],
  ]);
  expect(columnTexts(columns[2])).toEqual(["007", "010"]);
});

test("a sheet is chosen by name or position", async () => {
  const book = workbook({
    Big: GRID,
    Small: [
      ["p", "q"],
      [1, 2],
    ],
  });
  expect((await readTable(book)).notes).toEqual([expect.stringMatching(/"Big".*"Small".*--sheet/)]);
  for (const sheet of ["small", 2])
    expect(await cells(book, { sheet })).toEqual([
      ["p", "1"],
      ["q", "2"],
    ]);
  await expect(cells(book, { sheet: "x" })).rejects.toThrow(/no sheet "x", only "Big" and "Small"/);
});

test.each([
  ["", /f.csv is empty/],
  ["a,b\n", /no rows of data/],
  [`${CSV}ill,1,2\n`, /f.csv, row 6: 3 cells where the table has 4 columns/],
  [`${CSV}ill,1,2,3,4\n`, /row 6: 5 cells/],
  [`${CSV}"ill,1,2,3\n`, /row 6: a quote is not closed/],
  ["a;b\n1.234;5\n987;6\n", /"1.234" may mark decimals or thousands.*--decimal/],
  ["@relation r\n@attribute a real\n@data\n1,2\n", /row 4: 2 values for 1 attribute/],
  [strToU8("$FL2@(#) SPSS"), /an SPSS file/],
  [zipSync({ "a.csv": strToU8(CSV) }), /zip archive/],
  [zipSync({ "xl/workbook.xml": strToU8('<c r="XFD1048576"><v>1</v></c>') }), /up to cell XFD1048576.*limit/],
  [gzipSync(strToU8(CSV)).slice(0, 30), /cannot be read as gzip/],
  ["1,".repeat(300_000), /300,001 columns.*limit.*of memory/],
])("refusal %#", async (content, message) => {
  await expect(cells(content)).rejects.toThrow(message);
});

test("a packed file that states too large a size is refused unopened", async () => {
  const packed = new Uint8Array(4_000_000);
  packed.set([0x1f, 0x8b, 8]);
  new DataView(packed.buffer).setUint32(packed.length - 4, 3e9, true);
  await expect(cells(packed)).rejects.toThrow(/3000 MB.*limit is 2000 MB.*6.0 GB of memory/);
});
