import Papa from "papaparse";
import { InputError } from "../../errors.js";
import type { ReadSettings } from "../options.js";
import { isNumberInAnyStyle } from "../tables/numbers.js";
import type { Table } from "../tables/table.js";
import { textPieces } from "./decode.js";
import { tableFromGrid } from "./grid.js";
import type { GridRow } from "./remarks.js";

const SEPARATORS = ["\t", ";", "|", ",", " "];
const NAMED_SEPARATORS = new Map([
  ["tab", "\t"],
  ["\\t", "\t"],
  ["space", " "],
]);
const LONGEST_ROW = 1 << 24;

/** Line ends become \n, and columns lined up with blanks get one space between them. A last \r may be half of \r\n. */
function regularise(text: string, separator: string, isWhole: boolean): string {
  const lines = text.replace(isWhole ? /\r\n?/g : /\r\n|\r(?!$)/g, "\n");
  // A blank before an opening quote would hide the quote from the parser.
  if (separator !== " ")
    return lines.includes(`${separator} "`) ? lines.replace(/("[^"]*")| {1,80}(?=")/g, "$1") : lines;
  return lines
    .replace(/("[^"]*")|[ \t]+/g, (_, quoted) => quoted ?? " ")
    .replace(/ ?\n ?/g, "\n")
    .replace(/^ /, "");
}

function parse(text: string, separator: string, isWhole: boolean): Papa.ParseResult<string[]> {
  return new Papa.Parser({ delimiter: separator, newline: "\n" }).parse(text, 0, !isWhole);
}

/**
 * The separator that cuts most rows into equally many cells and leaves the most numbers whole.
 * Papa Parse's own guess is misled by title rows and by decimal commas.
 */
function findSeparator(start: string): string {
  const declared = /^"?sep=(.)"?\s*$/im.exec(start.slice(0, 10));
  if (declared) return declared[1];
  const lines = regularise(start, ",", true)
    .split("\n", 200)
    .filter((line) => line.trim() !== "");
  const longest = Math.max(...lines.map((line) => line.length));
  const sample = lines.slice(0, Math.max(12, 30_000 / longest)).join("\n");
  const scores = SEPARATORS.map((separator) => {
    const rows = parse(regularise(sample, separator, true), separator, true).data;
    const late = rows.slice(rows.length >> 1);
    const width = late.map((row) => row.length).sort((a, b) => a - b)[late.length >> 1] ?? 0;
    if (width < 2) return 0;
    const regular = late.filter((row) => row.length === width);
    const cells = regular.flat();
    const hasOtherSeparator = (cell: string): boolean => /[\t;|,]/.test(cell) && !isNumberInAnyStyle(cell);
    return (
      (regular.length / late.length) *
      (2 - cells.filter(hasOtherSeparator).length / cells.length) *
      (separator === " " ? 0.7 : 1)
    );
  });
  const best = Math.max(...scores);
  return best > 0 ? SEPARATORS[scores.indexOf(best)] : ",";
}

function* delimitedRows(pieces: Iterable<string>, separator: string, name: string): Generator<GridRow> {
  let unfinished = "";
  let line = 0;
  function* rowsOf(piece: string, isLast: boolean): Generator<GridRow> {
    const text = regularise(unfinished + piece, separator, isLast);
    const { data, errors, meta } = parse(text, separator, isLast);
    const broken = errors.find((error) => (error.row ?? 0) < data.length);
    unfinished = text.slice(meta.cursor);
    if (broken || unfinished.length > LONGEST_ROW) {
      const row = line + (broken?.row ?? data.length) + 1;
      throw new InputError(`${name}, row ${row}: a quote is not closed. Inside a quoted cell, write a quote as "".`);
    }
    for (const cells of data) {
      line++;
      if (line > 1 || !/^sep=.?$/i.test(cells[0])) yield { cells, line };
    }
  }
  for (const piece of pieces) yield* rowsOf(piece, false);
  yield* rowsOf("", true);
}

export function readDelimited(content: Uint8Array | string, settings: ReadSettings): Table {
  const { name } = settings;
  const [start = ""] = textPieces(content, settings);
  if (start.slice(0, 1000).split("\0").length > 20) {
    throw new InputError(`${name} is not a text table. Save it as CSV or, if it is UTF-16, add --encoding utf-16le.`);
  }
  const separator = NAMED_SEPARATORS.get(settings.separator ?? "") ?? settings.separator ?? findSeparator(start);
  if (/["\r\n]/.test(separator)) throw new InputError("--separator cannot be a quote or a line end.");
  const rows = delimitedRows(textPieces(content, settings), separator, name);
  return tableFromGrid(rows, settings, separator === "," ? "." : undefined);
}
