import { counted, quote } from "../../wording.js";
import type { Findings } from "../findings.js";
import { type Column, pickRows } from "../tables/table.js";
import { levelsOf } from "./cells.js";
import type { Grouping } from "./variable.js";

const PERSON =
  /^(.*[\s._-])?id$|^id[\s._-]|^(subject|subj|participant|patient|respondent|person|sample|case|record)[\s._-]?(id|no\.?|nr|number|#)?$|^(pid|sid|uid|eid|seqn|mrn)$/i;
const CAMEL_CASE_ID = /[a-z](Id|ID)$/;
const ROW_NUMBER =
  /^(idx|index|row|row[\s._-]?(names?|number)|obs|no\.?|nr\.?|#|unnamed: \d+|\.\.\.1|__index_level_\d+__)$/i;

export function isPersonId(name: string): boolean {
  return PERSON.test(name) || CAMEL_CASE_ID.test(name);
}

/** Whether the values go up in single steps, but for a few jumps: a new file, a new group, deleted rows. */
function countsUp(values: Float64Array, rows?: Int32Array): boolean {
  const length = (rows ?? values).length;
  const valueAt = (at: number): number => values[rows ? rows[at] : at];
  let jumps = 0;
  for (let at = 1; at < length && jumps <= length / 5; at++) if (valueAt(at) !== valueAt(at - 1) + 1) jumps++;
  return length >= 10 && jumps <= length / 5;
}

/** Whether a numeric column labels the rows and measures nothing. `isBare`: the header gives it no name. */
export function isNumericId(
  { name, numbers }: Column,
  { rows, names }: Grouping,
  { isBare, isFirst }: { isBare: boolean; isFirst: boolean },
): boolean {
  if (!numbers.every((value) => Number.isInteger(value) || Number.isNaN(value))) return false;
  if (isFirst && numbers.length >= 30 && numbers.every((value, row) => row === 0 || value > numbers[row - 1]))
    return true;
  const isNamedSo = isPersonId(name) || ROW_NUMBER.test(name) || isBare;
  if (!isNamedSo && !countsUp(numbers) && !countsUp(numbers, rows)) return false;
  const distinct = new Set(numbers).size;
  if (/^id$/i.test(name)) return distinct > 11 || distinct >= numbers.length / names.length;
  // The same numbers may come again in each group.
  const used = new Set(Array.from(rows, (row) => numbers[row])).size;
  return used >= (0.9 * rows.length) / names.length || (isPersonId(name) && distinct > 30);
}

/** Warns when an id occurs in several groups, or several times in one: the models take all rows as independent. */
export function noteRepeatedIds(id: Column, { rows, starts }: Grouping, findings: Findings): void {
  const { codes } = levelsOf(pickRows(id, rows));
  const lastGroup = new Map<number, number>();
  const shared = new Set<number>();
  const repeated = new Set<number>();
  for (let group = 0; group + 1 < starts.length; group++) {
    for (const code of codes.subarray(starts[group], starts[group + 1])) {
      if (code >= 0 && lastGroup.has(code)) (lastGroup.get(code) === group ? repeated : shared).add(code);
      lastGroup.set(code, group);
    }
  }
  if (shared.size > 0) {
    findings.note(
      `${quote(id.name)} has ${counted(shared.size, "value")} in more than one group. The groups are treated as ` +
        "independent: if these are the same people, each group's network stands, but the pairing is not used, so " +
        "intervals for differences tend to be too wide and real differences may be missed.",
    );
  }
  if (repeated.size > 0) {
    findings.note(
      `${quote(id.name)} has ${counted(repeated.size, "value")} on several rows of one group. Rows are treated as ` +
        "independent, so repeated measures make the result look surer than it is; keep one row for each.",
    );
  }
}
