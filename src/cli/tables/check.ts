import type { DataCheck, Dataset } from "../../data/dataset.js";
import { counted, listOf, quote } from "../../wording.js";
import { plain } from "../output.js";
import { type Column, tableLines } from "./table.js";

export function dataLine({ variables, groups }: Dataset): string {
  const sizes = listOf(
    groups.map(({ name, rows }) => `${quote(name)} (${counted(rows, "row")})`),
    12,
  );
  return plain(`Read ${counted(variables.length, "variable")} in ${counted(groups.length, "group")}: ${sizes}.`);
}

const GROUPS: Column<DataCheck["groups"][number]>[] = [
  { heading: "Group", cell: (group) => group.name },
  { heading: "Rows", cell: (group) => String(group.rows), right: true },
  { heading: "Gaps", cell: (group) => String(group.gaps), right: true },
];

const COLUMNS: Column<DataCheck["columns"][number]>[] = [
  { heading: "Column", cell: (column) => column.name },
  { heading: "Type", cell: (column) => column.type },
  { heading: "Gaps", cell: (column) => String(column.gaps), right: true },
  { heading: "Levels", cell: ({ type, levels = [] }) => levels.join(type === "categorical" ? ", " : " < ") },
];

const LEFT_OUT: Column<DataCheck["leftOut"][number]>[] = [
  { heading: "Left out", cell: (column) => column.name },
  { heading: "Why", cell: (column) => column.reason },
];

export function* checkText(dataset: Dataset): Generator<string> {
  const { check } = dataset;
  yield `${dataLine(dataset)}\n`;
  const facts = [
    ["From", check.sources.join(", ")],
    ["Group column", check.groupColumn ?? ""],
    ["Adjusted for", check.covariates.join(", ")],
    ["Margins", check.margins],
  ];
  for (const [label, value] of facts) if (value) yield `${label}: ${plain(value)}\n`;
  yield* ["\n", ...tableLines(GROUPS, check.groups)];
  const hasLevels = check.columns.some((column) => column.levels?.length);
  yield* ["\n", ...tableLines(hasLevels ? COLUMNS : COLUMNS.slice(0, -1), check.columns)];
  if (check.leftOut.length > 0) yield* ["\n", ...tableLines(LEFT_OUT, check.leftOut)];
  if (check.notes.length > 0) yield "\nNotes\n";
  for (const text of check.notes) yield `  - ${plain(text)}\n`;
}
