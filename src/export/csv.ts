import Papa from "papaparse";

export type Cell = string | number | boolean | null | undefined;

/** What a spreadsheet would run as a formula, unless it is a plain number such as a group labelled -1. */
const FORMULA = /^(?![+-]?\d+(\.\d+)?$)(\s*[=+\-@]|[\t\r])/;

const CELLS_A_CHUNK = 20_000;

/** CSV text in pieces, so that a large table is never held whole. Text that looks like a formula gets an apostrophe. */
export function* csvChunks(rows: Iterable<Cell[]>): Generator<string> {
  let chunk: Cell[][] = [];
  let cells = 0;
  const flush = () => `${Papa.unparse(chunk, { newline: "\n", escapeFormulae: FORMULA })}\n`;
  for (const row of rows) {
    // R reads only capitals as logical; pandas and spreadsheets read either.
    chunk.push(row.map((cell) => (typeof cell === "boolean" ? String(cell).toUpperCase() : cell)));
    cells += row.length;
    if (cells < CELLS_A_CHUNK) continue;
    yield flush();
    chunk = [];
    cells = 0;
  }
  if (chunk.length > 0) yield flush();
}

/** The rows of records with the same keys, under a header of those keys. */
export function* withHeader(records: Iterable<object>): Generator<Cell[]> {
  let keys: string[] | undefined;
  for (const record of records as Iterable<Record<string, Cell>>) {
    if (!keys) {
      keys = Object.keys(record);
      yield keys;
    }
    yield keys.map((key) => record[key]);
  }
}

/** A table given as records with the same keys. */
export function toCsv(records: Iterable<object>): string {
  return [...csvChunks(withHeader(records))].join("");
}
