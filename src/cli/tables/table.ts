import stringWidth from "string-width";
import { plain } from "../output.js";

export interface Column<Row> {
  heading: string;
  cell(row: Row): string;
  /** Numbers are set to the right. */
  right?: boolean;
}

/** The lines of a table, indented: at most `top` rows, unless that is 0, and a line that counts the rest. */
export function* tableLines<Row>(columns: Column<Row>[], rows: Row[], top = 0): Generator<string> {
  const shown = top > 0 ? rows.slice(0, top) : rows;
  const grid = [
    columns.map((column) => plain(column.heading)),
    ...shown.map((row) => columns.map((column) => plain(column.cell(row)))),
  ];
  const widths = columns.map((_, at) => grid.reduce((widest, cells) => Math.max(widest, stringWidth(cells[at])), 0));
  for (const cells of grid) {
    const padded = cells.map((cell, at) => {
      const gap = " ".repeat(widths[at] - stringWidth(cell));
      return columns[at].right ? gap + cell : cell + gap;
    });
    yield `  ${padded.join("  ").trimEnd()}\n`;
  }
  if (rows.length > shown.length) yield `  and ${rows.length - shown.length} more (--top 0 shows all)\n`;
}

export function fixed(value: number | null | undefined, digits = 2): string {
  if (value === null || value === undefined) return "n/a";
  return value.toFixed(digits).replace(/^-(0\.?0*)$/, "$1");
}
