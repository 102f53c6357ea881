/** Null is a figure that was not measured. */
export type Cell = string | number | null;

const THREE_DIGITS = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function figure(cell: Cell): string {
  return typeof cell === "number" ? THREE_DIGITS.format(cell) : (cell ?? "–");
}

/** A whole number in full. */
export function count(value: number): string {
  return value.toLocaleString("en");
}

export function ratio(value: number | null, base: number | null): number | null {
  return value === null || base === null ? null : value / base;
}

/** Prints a Markdown table whose headings are the rows' keys. */
export function printTable(caption: string, rows: Record<string, Cell>[]): void {
  const headings = Object.keys(rows[0]);
  const rules = Object.values(rows[0]).map((cell) => (typeof cell === "string" && /^\D/.test(cell) ? "---" : "--:"));
  const lines = [headings, rules, ...rows.map((row) => headings.map((heading) => figure(row[heading])))];
  console.log(`${caption}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}
