import { InputError } from "../../errors.js";
import { counted, quote } from "../../wording.js";
import { checkTableSize } from "../limits.js";
import type { ReadSettings } from "../options.js";
import { ColumnBuilder, textOf } from "../tables/column-builder.js";
import { nameColumns } from "../tables/names.js";
import { type DecimalMark, evidentMark, isNumberInAnyStyle } from "../tables/numbers.js";
import type { Table } from "../tables/table.js";
import { findLayout } from "./layout.js";
import { type GridRow, isBlank, skippedNotes, withoutRemarks } from "./remarks.js";

const SAMPLE_CELLS = 20_000;
const FEWEST_SAMPLE_ROWS = 30;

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

/** 1.234 beside 987. */
function mayHaveThousandsPoints(cells: string[]): boolean {
  return cells.some((cell) => /^\d+\.\d{3}$/.test(cell)) && cells.some((cell) => /^\d{3}$/.test(cell));
}

function decimalMarks(body: GridRow[], width: number, settings: ReadSettings, likely: DecimalMark): DecimalMark[] {
  const columns = Array.from({ length: width }, (_, at) =>
    body.map((row) => row.cells[at]).filter((cell) => typeof cell === "string"),
  );
  if (settings.decimal) return columns.map(() => settings.decimal);
  const own = columns.map(evidentMark);
  const shared = own.includes(",") && !own.includes(".") ? "," : (own.find((mark) => mark === ".") ?? likely);
  const doubtful = shared ? undefined : columns.find(mayHaveThousandsPoints)?.find((cell) => cell.includes("."));
  if (doubtful) {
    throw new InputError(
      `In ${settings.name}, the point in ${quote(doubtful)} may mark decimals or thousands. Name the decimal mark with --decimal "." or --decimal ",".`,
    );
  }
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
  for (const row of withoutRemarks([body, rest], names, skipped)) {
    checkWidth(row, names, name);
    for (let at = 0; at < builders.length; at++) builders[at].add(row.cells[at]);
    lines.push(row.line);
    checkTableSize(name, lines.length, names.length);
  }
  if (lines.length === 0) throw new InputError(`${name} has a header but no rows of data.`);

  const notes = skippedNotes(skipped, name);
  if (header === undefined) {
    notes.push(`${name} is read without a header, so its columns are V1, V2 and so on. If it has one, add --header.`);
  }
  if (header !== undefined && !settings.header && names.every((cell) => cell === "" || isNumberInAnyStyle(cell))) {
    notes.push(
      `The numbers in row ${sample[header].line} of ${name} are taken as names. If they are data, add --no-header.`,
    );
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
