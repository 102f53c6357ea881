import { listOf, quote } from "../../wording.js";
import { textOf } from "../tables/column-builder.js";
import { filledCells } from "./layout.js";

export interface GridRow {
  cells: unknown[];
  line: number;
}

const TOTAL = /^(grand total|totals?|sum|mean|average|median|summe|gesamt):?$/i;
/** These could be a sample's name, and so count only below a total. */
const FURTHER_TOTAL = /^(sd|std|stdev|se|sem|n|count|min|max):?$/i;

export function isBlank(cell: unknown): boolean {
  return textOf(cell) === "";
}

/** A remark, or the header again, as where files were joined end to end. */
function isComment({ cells }: GridRow, names: string[]): boolean {
  const [first] = cells;
  if (typeof first !== "string") return false;
  if (first.startsWith("#") && cells.length < names.length) return true;
  return first === names[0] && first !== "" && names.every((name, at) => textOf(cells[at]) === name);
}

/** The first words of a row that looks like a total or a footnote. */
function footerLabel({ cells }: GridRow, width: number, followsFooter: boolean): string | undefined {
  const first = cells.find((cell) => cell !== "" && cell !== null);
  if (typeof first !== "string" || /^[-\d]/.test(first)) return undefined;
  const label = first.trim();
  if (TOTAL.test(label) || (followsFooter && FURTHER_TOTAL.test(label))) return label;
  const isAlone = width > 2 && isBlank(cells[1]) && filledCells(cells.map(textOf)) === 1;
  return isAlone && (cells.length < width || label.includes(" ")) ? label : undefined;
}

/** The rows of data. Comments, and the totals and footnotes at the end, go to `skipped`. */
export function* withoutRemarks(parts: Iterable<GridRow>[], names: string[], skipped: GridRow[]): Generator<GridRow> {
  // A footer is known by coming last and once: "average" on earlier rows is a label.
  const waiting: GridRow[] = [];
  const seen = new Set<string>();
  for (const rows of parts) {
    for (const row of rows) {
      const label = footerLabel(row, names.length, waiting.length > 0);
      if (isComment(row, names)) skipped.push(row);
      else if (label !== undefined && !seen.has(label) && waiting.length < 20) {
        waiting.push(row);
        seen.add(label);
      } else {
        if (waiting.length > 0) yield* waiting.splice(0);
        yield row;
      }
    }
  }
  skipped.push(...waiting);
}

export function skippedNotes(rows: GridRow[], source: string): string[] {
  if (rows.length === 0) return [];
  const described = rows.map(({ cells, line }) => `row ${line} (${quote(cells.map(textOf).find(Boolean) ?? "")})`);
  return [`In ${source}, skipped as titles, units, totals or remarks: ${listOf(described, 4)}.`];
}
