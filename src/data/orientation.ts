// A matrix with named rows does not show which way it lies, and expression files have their variables in rows.
import { quoteAll } from "../wording.js";
import { isPersonId } from "./columns/identifiers.js";
import { groupCandidates } from "./groups.js";
import type { Table } from "./tables/table.js";
import { isGapAmongNumbers } from "./tables/text.js";

/** A different name on nearly every row, then only numbers, and no column that could hold groups. */
function isNamedMatrix(table: Table): boolean {
  const [first, ...rest] = table.columns;
  return (
    (first.text?.labels.length ?? 0) > 0.9 * table.rows &&
    rest.every(({ text }) => text?.labels.every(isGapAmongNumbers) ?? true) &&
    groupCandidates(table).length === 0
  );
}

/** How the table is read and how to turn it, unless its rows are known to be samples. */
export function orientationNote(table: Table): string | undefined {
  const [{ name, text }] = table.columns;
  if (!text || isPersonId(name) || !isNamedMatrix(table)) return undefined;
  return (
    `The rows of ${table.name} (${quoteAll(text.labels, 2)}) are read as samples. ` +
    "If they are variables, add --transpose, or give a sample sheet with --samples."
  );
}

/** Where else a column that an option names in vain may be. */
export function lackingColumnHint(table: Table): string | undefined {
  if (!isNamedMatrix(table)) return undefined;
  return orientationNote(table) ?? "If it is in a sample sheet, give that with --samples.";
}
