import { InputError } from "../../errors.js";
import { counted, listOf, quote, quoteAll } from "../../wording.js";
import { checkTableSize } from "../limits.js";
import { ColumnBuilder, columnOf } from "./column-builder.js";
import { nameColumns, nameFinder } from "./names.js";
import { type Column, cellText, columnTexts, pickRows, rowRange, type Table } from "./table.js";
import { isGapAmongNumbers } from "./text.js";

function copyCell(from: Column, row: number, into: ColumnBuilder): void {
  if (from.text?.codes[row]) into.add(cellText(from, row));
  else into.add(from.numbers[row]);
}

function hasNoNumbers(column: Column): boolean {
  return column.numbers.every(Number.isNaN);
}

/** Rows become columns, named by the first column; the old header becomes the first column. */
export function transpose(table: Table): Table {
  const [first] = table.columns;
  const headerless = table.columns.every((column) => column.unnamed);
  const named = !headerless || first.text?.labels.some((label) => !isGapAmongNumbers(label));
  const notes = [...table.notes];
  const rest = table.columns.slice(named ? 1 : 0);
  const samples = rest.filter((column) => !hasNoNumbers(column));
  if (samples.length < rest.length) {
    const skipped = rest.filter(hasNoNumbers).map((column) => column.name);
    notes.push(`In ${table.name}, columns without a number are not taken as samples: ${quoteAll(skipped)}.`);
  }
  checkTableSize(table.name, samples.length, table.rows);
  const columns = Array.from({ length: table.rows }, (_, row) => {
    const builder = new ColumnBuilder(samples.length);
    for (const sample of samples) copyCell(sample, row, builder);
    return builder.finish(named ? cellText(first, row) : "");
  });
  const ids = samples.map((sample) => sample.name);
  return {
    name: `${table.name} (transposed)`,
    rows: samples.length,
    columns: nameColumns(headerless ? columns : [columnOf("sample", ids), ...columns], table.name, notes),
    lines: rowRange(samples.length, 1),
    notes,
  };
}

/** The tables' columns end to end, matched by name. A column that is not needed may be lacking from some. */
export function stackColumns(tables: Table[], isNeeded: (name: string) => boolean): Column[] {
  if (tables.length === 1) return tables[0].columns;
  const namesOf = (table: Table): string[] => table.columns.map((column) => column.name);
  const finders = tables.map((table) => nameFinder(namesOf(table)));
  const isShared = (name: string): boolean => finders.every((find) => find(name) >= 0);
  const unmatched = tables.flatMap((table) => {
    const names = namesOf(table).filter((name) => !isShared(name) && isNeeded(name));
    return names.length > 0 ? [`${quoteAll(names)} in ${table.name}`] : [];
  });
  if (unmatched.length > 0) {
    const remedy =
      namesOf(tables[0]).filter(isShared).length > 1
        ? "Rename them, or leave them out with --ignore."
        : "If one file is a sample sheet, give it with --samples. If variables are in rows, add --transpose.";
    throw new InputError(
      `Columns are matched by name, and these are not in every file: ${unmatched.join("; ")}. ${remedy}`,
    );
  }
  const rows = tables.reduce((sum, table) => sum + table.rows, 0);
  checkTableSize("The input", rows, tables[0].columns.length);
  const owners = (table: Table, at: number): Column[] =>
    table.columns.filter(({ name }) => finders.slice(0, at).every((find) => find(name) < 0));
  return tables.flatMap(owners).map(({ name, unnamed }) => {
    const builder = new ColumnBuilder(rows);
    for (const [at, table] of tables.entries()) {
      const column: Column | undefined = table.columns[finders[at](name)];
      for (let row = 0; row < table.rows; row++) {
        if (column) copyCell(column, row, builder);
        else builder.add(null);
      }
    }
    return { ...builder.finish(name), unnamed };
  });
}

/** The column of the sheet that holds most of these ids. */
function bestKey(sheet: Table, ids: string[]): { keys: string[]; matches: number } {
  const wanted = new Set(ids.filter(Boolean));
  const scored = sheet.columns.map((column) => {
    const keys = columnTexts(column);
    return { keys, matches: new Set(keys.filter((key) => wanted.has(key))).size };
  });
  return scored.reduce((best, next) => (next.matches > best.matches ? next : best));
}

/** The measurements with samples in rows, and the sheet's columns in the same row order. */
export function joinSamples(measurements: Table, sheet: Table): { table: Table; annotations: Column[] } {
  const header = measurements.columns.map((column) => column.name);
  const inHeader = bestKey(sheet, header);
  const inRows = bestKey(sheet, columnTexts(measurements.columns[0]));
  const { keys, matches } = inHeader.matches > inRows.matches ? inHeader : inRows;
  if (matches === 0) {
    throw new InputError(
      `No column of ${sheet.name} holds the sample ids of ${measurements.name}. ` +
        `They must be its header (${quoteAll(header.slice(1), 2)}) or its first column.`,
    );
  }
  const table = inHeader.matches > inRows.matches ? transpose(measurements) : measurements;
  const ids = columnTexts(table.columns[0]);
  const wanted = new Set(ids.filter(Boolean));
  const sheetRows = new Map<string, number>();
  for (const [row, key] of keys.entries()) {
    if (sheetRows.has(key)) {
      throw new InputError(
        `${sheet.name}, row ${sheet.lines[row]}: ${quote(key)} is listed twice. Keep one row for it.`,
      );
    }
    if (wanted.has(key)) sheetRows.set(key, row);
  }
  const kept = rowRange(table.rows).filter((row) => sheetRows.has(ids[row]));
  const unlisted = ids.filter((id) => !sheetRows.has(id)).map(quote);
  const notes = [...table.notes, ...sheet.notes];
  if (unlisted.length > 0) {
    notes.push(`Left out ${counted(unlisted.length, "sample")} that ${sheet.name} does not list: ${listOf(unlisted)}.`);
  }
  if (sheet.rows > matches) {
    notes.push(`${sheet.name} lists ${counted(sheet.rows - matches, "sample")} that ${measurements.name} lacks.`);
  }
  const order = kept.map((row) => sheetRows.get(ids[row]) ?? 0);
  const columns = table.columns.map((column) => pickRows(column, kept));
  return {
    table: { name: table.name, rows: kept.length, columns, lines: kept.map((row) => table.lines[row]), notes },
    annotations: sheet.columns.map((column) => pickRows(column, order)),
  };
}
