import type { Row } from "../../study/outputs/output.js";
import { type Column, fixed, tableLines } from "./table.js";

/** A titled table of records with the same keys. A column of whole numbers gets no decimals. */
export function recordsText(title: string, rows: Row[]): string {
  const columns = Object.keys(rows[0]).map((heading): Column<Row> => {
    const values = rows.map((row) => row[heading]);
    if (values.some((value) => typeof value === "string"))
      return { heading, cell: (row) => String(row[heading] ?? "") };
    const digits = values.every((value) => value === null || Number.isInteger(value)) ? 0 : 3;
    return { heading, right: true, cell: (row) => fixed(row[heading] as number | null, digits) };
  });
  return `${title}\n${[...tableLines(columns, rows)].join("")}`;
}
