import { InputError } from "../../errors.js";
import type { Findings } from "../findings.js";
import type { Column } from "../tables/table.js";
import { quote } from "../wording.js";
import { distinctValues } from "./variable.js";

const HIGH_CODES = [9, 77, 88, 97, 98, 99, 777, 888, 997, 998, 999, 7777, 8888, 9997, 9998, 9999, 99999, 999999];
const CODES = new Set([...HIGH_CODES, ...HIGH_CODES.map((code) => -code), -1, -7, -8]);

interface Suspect {
  code: number;
  count: number;
  /** The range of the column's other values. */
  low: number;
  high: number;
  /** No reading of the column makes the code a value. */
  certain: boolean;
}

/** The values that are customary codes for "missing" and lie far outside all the others. */
function suspectsIn(values: Float64Array): Suspect[] {
  const counts = new Map<number, number>();
  let low = Number.POSITIVE_INFINITY;
  let high = Number.NEGATIVE_INFINITY;
  let others = 0;
  let whole = true;
  const widen = (value: number, count: number): void => {
    if (value < low) low = value;
    if (value > high) high = value;
    others += count;
  };
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isInteger(value) && CODES.has(value)) counts.set(value, (counts.get(value) ?? 0) + 1);
    else if (!Number.isNaN(value)) {
      widen(value, 1);
      whole &&= Number.isInteger(value);
    }
  }
  if (!(low < high)) return [];
  const suspects: Suspect[] = [];
  for (const [code, count] of [...counts].sort(([a], [b]) => Math.abs(a) - Math.abs(b))) {
    const isRating = whole && high - low <= 10 && low >= -5 && high <= 10;
    const distance = Math.max(code - high, low - code);
    const isSmall = Math.abs(code) < 10;
    const belowPositives = code < 0 && (code === -1 ? isRating && low >= 1 : low >= 0 && count > 1);
    const isFar = isSmall ? isRating && distance >= 3 : distance > high - low;
    if (!isFar && !belowPositives) {
      widen(code, count);
      continue;
    }
    // A count that is mostly 0 can have a long tail, whereas a rating fills its range.
    const isScale = isRating && others >= 20 && (low !== 0 || high === 1 || Math.abs(code) >= 777 || count > 1);
    const certain = code < 0 ? code !== -1 && low >= 0 && (!isSmall || isRating) : !isSmall && isScale;
    suspects.push({ code, count, low, high, certain: certain || (code <= -999 && distance > 10 * (high - low)) });
  }
  return suspects;
}

/**
 * Finds undeclared codes for missing, such as 999 among ratings of 1 to 6. A certain code is a gap, and then so is the
 * same code where it stands out in other columns. A doubtful one stops the run if it recurs, and is noted if not.
 */
export function findMissingCodes(columns: Column[], findings: Findings): Map<Column, string[]> {
  const suspects = columns.map((column) => suspectsIn(column.numbers));
  const established = new Set(suspects.flat().flatMap(({ code, certain }) => (certain ? [code] : [])));
  const found = new Map<Column, string[]>();
  for (const [at, column] of columns.entries()) {
    for (const { code, count, low, high } of suspects[at]) {
      if (established.has(code)) {
        found.set(column, [...(found.get(column) ?? []), String(code)]);
        findings.about(column.name, `${code} lies far outside the other values and is read as missing in`);
      } else if (count > 1 && !isTail(column.numbers, code, count, high)) {
        const type = distinctValues(column.numbers, 12) ? "ordinal" : "continuous";
        throw new InputError(
          `Column ${quote(column.name)} runs from ${low} to ${high}, except for ${count} cells of ${code}. ` +
            `If that means missing, add --missing=${code}. If it is a value, add --types ${quote(`${column.name}=${type}`)}.`,
        );
      } else {
        findings.about(column.name, `${code} is taken as a value (if it means missing, add --missing=${code}) in`);
      }
    }
  }
  return found;
}

/** Whether the code may be the thinning tail of a count: the largest other value is just as rare. */
function isTail(values: Float64Array, code: number, count: number, high: number): boolean {
  return code === 9 && count <= 2 && values.filter((value) => value === high).length <= 3;
}
