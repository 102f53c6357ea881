import { useMemo } from "preact/hooks";
import type { DataCheck } from "../../data/dataset.js";
import { counted, listOf } from "../../wording.js";
import { groupName } from "../format.js";
import { DataTable } from "./data-table.js";

function describeCheck({ groups, columns, groupColumn, covariates }: DataCheck): string {
  const types = [...new Set(columns.map(({ type }) => type))].map(
    (type) => `${columns.filter((column) => column.type === type).length} ${type}`,
  );
  const sizes = groups.map(({ name, rows, gaps }) => {
    const missing = gaps > 0 ? `, ${counted(gaps, "missing value")}` : "";
    return `${groupName(name, groupColumn)} (${counted(rows, "row")}${missing})`;
  });
  const adjusted = covariates.length > 0 ? ` Adjusted for ${listOf(covariates, covariates.length)}.` : "";
  return `${counted(columns.length, "variable")} (${types.length > 1 ? listOf(types) : `all ${columns[0].type}`}) in ${counted(groups.length, "group")}: ${listOf(sizes, sizes.length)}.${adjusted}`;
}

export function DataSummary({ check, notes }: { check: DataCheck; notes: string[] }) {
  return (
    <>
      <p>{describeCheck(check)}</p>
      <ul class="notes">
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </>
  );
}

export function DataNotes({ check, notes }: { check: DataCheck; notes: string[] }) {
  const table = useMemo(
    () => ({
      columns: ["Column", "Treated as", "Missing values", "Levels, or why it is left out"],
      rows: [
        ...check.leftOut.map(({ name, reason }) => [name, "left out", null, reason]),
        ...check.columns.map(({ name, type, gaps, levels = [] }) => [name, type, gaps, levels.join(", ")]),
      ],
    }),
    [check],
  );
  return (
    <section id="data">
      <h2>Data and notes</h2>
      <DataSummary check={check} notes={notes} />
      <DataTable table={table} name="columns" />
    </section>
  );
}
