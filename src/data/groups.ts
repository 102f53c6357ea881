import { InputError } from "../errors.js";
import { counted, quote, quoteAll } from "../wording.js";
import { eraseGaps, levelsOf } from "./columns/cells.js";
import { distinctValues, type Grouping } from "./columns/variable.js";
import type { Findings } from "./findings.js";
import { checkJobSize, FEWEST_ROWS, LIMITS } from "./limits.js";
import { nameFinder } from "./tables/names.js";
import { parseNumber } from "./tables/numbers.js";
import type { Column, Table } from "./tables/table.js";
import { naturalOrder } from "./tables/text.js";

/** The indexes of the groups that --groups names, in its order. */
export function chooseGroups(labels: string[], wanted: string[]): number[] {
  const find = nameFinder(labels);
  const chosen = wanted.map((label) => {
    const at = find(label) >= 0 ? find(label) : find(String(parseNumber(label)));
    if (at < 0)
      throw new InputError(
        `--groups: there is no group ${quote(label)}, only ${quoteAll(labels.toSorted(naturalOrder), 20)}.`,
      );
    return at;
  });
  if (chosen.length === 0 || new Set(chosen).size < chosen.length)
    throw new InputError("--groups must name each group once.");
  return chosen;
}

export function checkGroupSize(name: string, rows: number): void {
  if (rows >= FEWEST_ROWS) return;
  throw new InputError(
    `Group ${quote(name)} has ${counted(rows, "row")}, and the least accepted is ${FEWEST_ROWS}. ` +
      "Drop it by naming the others with --groups, or merge it with another group.",
  );
}

function arrange(labels: string[], codes: Int32Array, order: number[], columns: number): Grouping {
  checkJobSize(Math.min(columns, LIMITS.variables), order.length);
  const rows = new Int32Array(codes.length);
  const starts = [0];
  let used = 0;
  for (const code of order) {
    for (let row = 0; row < codes.length; row++) if (codes[row] === code) rows[used++] = row;
    checkGroupSize(labels[code], used - starts[starts.length - 1]);
    starts.push(used);
  }
  return { names: order.map((code) => labels[code]), rows: rows.subarray(0, used), starts };
}

/** The indexes of the labels, in the order of --groups or else sorted naturally. */
function groupOrder(labels: string[], wanted?: string[]): number[] {
  return wanted ? chooseGroups(labels, wanted) : [...labels.keys()].sort((a, b) => naturalOrder(labels[a], labels[b]));
}

/** Groups by a column of labels whose gaps are erased. */
export function groupByColumn(
  column: Column,
  wanted: string[] | undefined,
  columns: number,
  findings: Findings,
): Grouping {
  const { labels, codes, respelt } = levelsOf(column);
  if (labels.length === 0) throw new InputError(`--group: column ${quote(column.name)} has no values.`);
  const unlabelled = codes.filter((code) => code < 0).length;
  if (unlabelled > 0) findings.note(`Left out ${counted(unlabelled, "row")} with no value of ${quote(column.name)}.`);
  if (respelt.length > 0)
    findings.note(`In ${quote(column.name)}, ${quoteAll(respelt)} joined the group that is spelt alike.`);
  return arrange(labels, codes, groupOrder(labels, wanted), columns);
}

export function groupByTable(tables: Table[], labels: string[], wanted: string[] | undefined): Grouping {
  const codes = new Int32Array(tables.reduce((sum, table) => sum + table.rows, 0));
  for (let at = 0, first = 0; at < tables.length; first += tables[at++].rows) codes.fill(at, first);
  return arrange(labels, codes, wanted ? chooseGroups(labels, wanted) : [...labels.keys()], tables[0].columns.length);
}

/** The columns that could hold group labels, with those labels. */
export function groupCandidates(table: Table): { name: string; labels: string[] }[] {
  return table.columns.flatMap((column) => {
    if (!distinctValues(column.numbers, LIMITS.groups) || (column.text?.labels.length ?? 0) > 10 * LIMITS.groups)
      return [];
    const { labels } = levelsOf(eraseGaps(column, []));
    const fits = labels.length > 1 && labels.length <= Math.min(LIMITS.groups, table.rows / FEWEST_ROWS);
    return fits ? [{ name: column.name, labels: labels.sort(naturalOrder) }] : [];
  });
}
