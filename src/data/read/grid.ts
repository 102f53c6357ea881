import { InputError } from "../../errors.js";
import { checkTableSize } from "../limits.js";
import type { ReadSettings } from "../options.js";
import { ColumnBuilder, textOf } from "../tables/column-builder.js";
import { nameColumns } from "../tables/names.js";
import { type DecimalMark, evidentMark, isNumberInAnyStyle } from "../tables/numbers.js";
import type { Table } from "../tables/table.js";
import { counted, listOf, quote } from "../wording.js";
import { filledCells, findLayout } from "./layout.js";

export interface GridRow {
  cells: unknown[];
  line: number;
}

const SAMPLE_CELLS = 20_000;
const FEWEST_SAMPLE_ROWS = 30;
const SUMMARY_LABEL = /^(grand total|totals?|sum|mean|average|median|sd|std|stdev|summe|gesamt):?$/i;

function isBlank(cell: unknown): boolean {
  return textOf(cell) === "";
}

/** The non-blank rows: the first few as an array, from which to judge the layout, and the rest still unread. */
function splitSample(rows: Iterable<GridRow>, name: string): [GridRow[], Iterable<GridRow>] {
  const filled = (function* () {
    for (const row of rows) if (!row.cells.every(isBlank)) yield row;
  })();
  const sample: GridRow[] = [];
  for (let cells = 0; cells < SAMPLE_CELLS || sample.length < FEWEST_SAMPLE_ROWS; ) {
    const next = filled.next();
    if (next.done) break;
    checkTableSize(name, 1, next.value.cells.length);
    sample.push(next.value);
    cells += next.value.cells.length;
  }
  return [sample, filled];
}

function decimalMarks(body: GridRow[], width: number, settings: ReadSettings, likely: DecimalMark): DecimalMark[] {
  const columns = Array.from({ length: width }, (_, at) =>
    body.map((row) => row.cells[at]).filter((cell) => typeof cell === "string"),
  );
  if (settings.decimal) return columns.map(() => settings.decimal);
  const own = columns.map(evidentMark);
  const shared = own.includes(",") && !own.includes(".") ? "," : (own.find((mark) => mark === ".") ?? likely);
  return own.map((mark) => mark ?? shared);
}

/** Rows of cells, as a spreadsheet shows them, to a table. `likelyMark` serves when no cell tells the decimal mark. */
export function tableFromGrid(rows: Iterable<GridRow>, settings: ReadSettings, likelyMark?: DecimalMark): Table {
  const { name } = settings;
  const [sample, rest] = splitSample(rows, name);
  if (sample.length === 0) throw new InputError(`${name} is empty.`);
  const texts = sample.map((row) => row.cells.map(textOf));
  const { header, firstData: afterUnits } = findLayout(texts, settings.header);
  // With variables in rows, words below the header are the samples' labels, not units.
  const firstData = settings.transpose && header !== undefined ? header + 1 : afterUnits;
  const body = sample.slice(firstData);
  if (body.length === 0) throw new InputError(`${name} has a header but no rows of data.`);
  const names =
    header === undefined ? texts[firstData].map(() => "") : headerNames(texts[header], texts.slice(firstData));
  const builders = decimalMarks(body, names.length, settings, likelyMark).map(
    (mark) => new ColumnBuilder(body.length, mark),
  );

  const lines: number[] = [];
  const skipped = sample.slice(0, firstData).filter((_, at) => at !== header);
  const add = (row: GridRow): void => {
    checkWidth(row, names, name);
    for (let at = 0; at < builders.length; at++) builders[at].add(row.cells[at]);
    lines.push(row.line);
    checkTableSize(name, lines.length, names.length);
  };
  // Totals and footnotes are known by coming last, so rows that look like them wait for the next ordinary row.
  const waiting: GridRow[] = [];
  for (const part of [body, rest]) {
    for (const row of part) {
      if (isComment(row, names)) skipped.push(row);
      else if (!settings.transpose && looksLikeFooter(row, names.length)) waiting.push(row);
      else {
        if (waiting.length > 0) waiting.splice(0).forEach(add);
        add(row);
      }
    }
  }
  if (waiting.length > Math.min(lines.length, 20)) waiting.splice(0).forEach(add);
  if (lines.length === 0) throw new InputError(`${name} has a header but no rows of data.`);

  const notes = skippedNotes([...skipped, ...waiting], name);
  if (header === undefined) {
    notes.push(`${name} is read without a header, so its columns are V1, V2 and so on. If it has one, add --header.`);
  }
  const columns = builders
    .map((builder, at) => builder.finish(names[at]))
    .filter((column) => column.name !== "" || column.text || !column.numbers.every(Number.isNaN));
  if (columns.length === 0) throw new InputError(`${name} is empty.`);
  return { name, rows: lines.length, columns: nameColumns(columns, name, notes), lines: Int32Array.from(lines), notes };
}

function headerNames(header: string[], body: string[][]): string[] {
  // NumPy writes its header as a comment.
  const names =
    header[0] === "#" && body[0].length < header.length
      ? header.slice(1)
      : header.with(0, header[0].replace(/^# /, ""));
  // R writes no name above its row names.
  const longer = body.filter((row) => row.length === names.length + 1);
  const hasRowNames = longer.length > body.length / 2 && longer.some((row) => row.at(-1) !== "");
  return hasRowNames ? ["", ...names] : names;
}

function checkWidth({ cells, line }: GridRow, names: string[], source: string): void {
  if (cells.length === names.length) return;
  if (cells.slice(names.length).every(isBlank) && names.slice(cells.length).every(isBlank)) return;
  const remedy =
    cells.length > names.length ? "Put quotes around a cell that holds the separator" : "Check that the file is whole";
  throw new InputError(
    `${source}, row ${line}: ${counted(cells.length, "cell")} where the table has ${counted(names.length, "column")}. ` +
      `${remedy}, or name the separator with --separator.`,
  );
}

/** A remark, or the header again, as where files were joined end to end. */
function isComment({ cells }: GridRow, names: string[]): boolean {
  const [first] = cells;
  if (typeof first !== "string") return false;
  if (first.startsWith("#") && cells.length < names.length) return true;
  return first === names[0] && names.every((name, at) => textOf(cells[at]) === name);
}

function looksLikeFooter({ cells }: GridRow, width: number): boolean {
  const first = cells.find((cell) => cell !== "" && cell !== null);
  if (typeof first !== "string" || first.charCodeAt(0) <= 57) return false;
  if (SUMMARY_LABEL.test(first.trim())) return true;
  const isAlone = width > 2 && isBlank(cells[1]) && filledCells(cells.map(textOf)) === 1;
  return isAlone && !isNumberInAnyStyle(first) && (cells.length < width || first.trim().includes(" "));
}

function skippedNotes(rows: GridRow[], source: string): string[] {
  if (rows.length === 0) return [];
  const described = rows.map(({ cells, line }) => `row ${line} (${quote(cells.map(textOf).find(Boolean) ?? "")})`);
  return [`In ${source}, skipped as titles, units, totals or remarks: ${listOf(described, 4)}.`];
}
