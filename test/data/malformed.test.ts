import fc from "fast-check";
import { gzipSync, strToU8 } from "fflate";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, test } from "vitest";
import { prepareData } from "../../src/data/prepare.js";
import { readTable } from "../../src/data/read/read-table.js";
import { InputError } from "../../src/errors.js";
import { adding, rating, twoGroups, workbook } from "./samples.js";

const RUNS = { seed: 1, numRuns: 150 };
const ROWS = adding(twoGroups({ rows: [14, 14], variables: 4 }), (row, at) => ({
  x1: Number(row.x1.toFixed(2)),
  x3: rating(row.x3, 4),
  x4: ["red", "green", "blue"][at % 3],
}));
const NAMES = Object.keys(ROWS[0]);
const BODY = ROWS.map(Object.values);
const CSV = [NAMES, ...BODY].join("\n");

/** Either a clear error or finite numbers. */
async function expectSound(content, options) {
  let dataset = null;
  try {
    dataset = prepareData(await readTable(content), options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).not.toMatch(/undefined"? |\[object/);
  }
  for (const { scatter, latent } of dataset?.groups ?? []) {
    const arrays = [
      scatter,
      latent?.scores ?? [],
      latent?.basis ?? [],
      ...(latent?.columns.map(({ cuts }) => cuts) ?? []),
    ];
    expect(arrays.every((array) => array.every(Number.isFinite))).toBe(true);
  }
}

const options = fc.record(
  {
    group: fc.constantFrom("group", 1),
    margins: fc.constantFrom("copula", "gaussian", "as-is"),
    covariates: fc.constantFrom(["x1"], ["x4"]),
    ignore: fc.constant(["x4"]),
  },
  { requiredKeys: [] },
);

test.each([
  ["CSV", strToU8(CSV)],
  ["gzip", gzipSync(strToU8(CSV), { mtime: 0 })],
  [
    "ARFF",
    strToU8(`@relation r\n${NAMES.map((name) => `@attribute ${name} string\n`).join("")}@data\n${BODY.join("\n")}`),
  ],
  ["Excel", workbook({ Data: [NAMES, ...BODY] })],
  [
    "Parquet",
    new Uint8Array(
      parquetWriteBuffer({ columnData: NAMES.map((name) => ({ name, data: ROWS.map((row) => row[name]) })) }),
    ),
  ],
])("damaged %s gives a clear error or finite numbers", async (_, bytes) => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...strToU8('",;\n\t -.e0{}@#')));
  const edits = fc.array(fc.tuple(fc.nat(bytes.length - 1), byte), { maxLength: 4 });
  const property = fc.asyncProperty(
    edits,
    fc.option(fc.nat(bytes.length), { freq: 2 }),
    options,
    (changes, length, chosen) => {
      const damaged = bytes.slice(0, length ?? bytes.length);
      for (const [at, value] of changes) damaged[at] = value;
      return expectSound(damaged, chosen);
    },
  );
  await fc.assert(property, RUNS);
});

test("so do tables of awkward cells", async () => {
  const awkward = [
    "",
    "NA",
    "0",
    "1",
    "2",
    "999",
    "-1",
    "1e308",
    "-1e308",
    "5e-324",
    "a",
    "A",
    "T1",
    "T2",
    "5%",
    "-",
    "#",
    "Total",
    "__proto__",
    '"1,5"',
  ];
  const column = fc
    .subarray(awkward, { minLength: 1, maxLength: 4 })
    .chain((pool) => fc.array(fc.constantFrom(...pool), { minLength: 24, maxLength: 24 }));
  const property = fc.asyncProperty(fc.array(column, { minLength: 1, maxLength: 5 }), options, (columns, chosen) => {
    const rows = columns[0].map((_, row) => [row % 2 ? "a" : "b", ...columns.map((cells) => cells[row])]);
    return expectSound([["group", ...columns.map((_, at) => `x${at + 1}`)], ...rows].join("\n"), chosen);
  });
  await fc.assert(property, { ...RUNS, numRuns: 4 * RUNS.numRuns });
});

test("and any short text", async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1.,;"# \t\n\r'), maxLength: 30 });
  await fc.assert(fc.asyncProperty(text, options, expectSound), { ...RUNS, numRuns: 4 * RUNS.numRuns });
});
