/** Cells as they were read, before any decision on gaps, types or groups. */
export interface Table {
  name: string;
  rows: number;
  columns: Column[];
  /** For messages: where each row is in its file, counted from 1. */
  lines: Int32Array;
  /** What the reader skipped or assumed. */
  notes: string[];
}

export interface Column {
  name: string;
  /** The file gave no name, so `name` is V and the position. */
  unnamed?: boolean;
  /** NaN where the cell is blank or text. */
  numbers: Float64Array;
  /** Only when some cell is text. A cell such as 007 or "5 mg" has both a number and a text. */
  text?: ColumnText;
}

interface ColumnText {
  labels: string[];
  /** 0 for a cell without text, otherwise one more than its index in `labels`. */
  codes: Int32Array;
}

/** The cell as the user would write it; "" when it is blank. */
export function cellText(column: Column, row: number): string {
  const code = column.text?.codes[row];
  if (code && column.text) return column.text.labels[code - 1];
  return Number.isNaN(column.numbers[row]) ? "" : String(column.numbers[row]);
}

export function columnTexts(column: Column): string[] {
  return Array.from(column.numbers, (_, row) => cellText(column, row));
}

export function pick(values: Float64Array, rows: Int32Array): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) picked[at] = values[rows[at]];
  return picked;
}

export function pickRows(column: Column, rows: Int32Array): Column {
  const { text } = column;
  return {
    ...column,
    numbers: pick(column.numbers, rows),
    text: text && { labels: text.labels, codes: rows.map((row) => text.codes[row]) },
  };
}

export function rowRange(count: number, first = 0): Int32Array {
  return new Int32Array(count).map((_, row) => first + row);
}
