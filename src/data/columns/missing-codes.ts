import { InputError } from "../../errors.js";
import { counted, quote } from "../../wording.js";
import type { Findings } from "../findings.js";
import type { Column } from "../tables/table.js";

const HIGH_CODES = [9, 77, 88, 97, 98, 99, 777, 888, 997, 998, 999, 7777, 8888, 9997, 9998, 9999, 99999, 999999];
const CODES = new Set([...HIGH_CODES, ...HIGH_CODES.map((code) => -code), -1, -7, -8]);

/** A column's values other than the codes under suspicion. */
class Spread {
  low = Number.POSITIVE_INFINITY;
  high = Number.NEGATIVE_INFINITY;
  private count = 0;
  private atHigh = 0;
  /** The values seen, while all are small whole numbers. */
  private steps: Set<number> | undefined = new Set();

  add(value: number, times: number): void {
    this.count += times;
    if (value < this.low) this.low = value;
    if (value >= this.high) {
      this.atHigh = times + (value === this.high ? this.atHigh : 0);
      this.high = value;
    }
    if (this.steps) this.steps = Number.isInteger(value) && Math.abs(value) <= 10 ? this.steps.add(value) : undefined;
  }

  get isRating(): boolean {
    return (this.steps?.size ?? 0) >= 0.6 * (this.high - this.low + 1);
  }

  /** A count thins out from 0 upwards, and so a larger value may belong to it. */
  get mayBeCount(): boolean {
    return this.low === 0 && this.high > 1 && this.atHigh <= Math.max(3, this.count / 100);
  }
}

/** `missing`: no reading makes the code a value. `doubtful`: the user must say. `possible`: probably a value. */
type Verdict = "missing" | "doubtful" | "possible";

interface Suspect {
  code: number;
  count: number;
  verdict: Verdict;
  low: number;
  high: number;
}

/** Undefined when the code is an ordinary value of the column. */
function judge(code: number, count: number, { low, high, isRating, mayBeCount }: Spread): Verdict | undefined {
  const distance = Math.max(code - high, low - code);
  const size = Math.abs(code);
  if (low === high && size < 999) return undefined;
  if (code === -1) return isRating && low >= 1 ? "doubtful" : undefined;
  if (size < 10) {
    if (code < 0 && low >= 0) return isRating ? "missing" : count > 1 ? "doubtful" : "possible";
    if (!isRating || distance < 3) return undefined;
    return mayBeCount && count <= 3 ? "possible" : "doubtful";
  }
  if (code < 0 && low >= 0) return "missing";
  if (distance <= high - low) return undefined;
  if (isRating && (size >= 777 || !mayBeCount)) return "missing";
  if (code <= -999 && distance > 10 * (high - low)) return "missing";
  return count > 1 || (size >= 999 && distance > 3 * (high - low)) ? "doubtful" : "possible";
}

/** The values that are customary codes for "missing" and lie outside all the others. */
function suspectsIn(values: Float64Array): Suspect[] {
  const counts = new Map<number, number>();
  const spread = new Spread();
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isInteger(value) && CODES.has(value)) counts.set(value, (counts.get(value) ?? 0) + 1);
    else if (!Number.isNaN(value)) spread.add(value, 1);
  }
  const suspects: Suspect[] = [];
  for (const [code, count] of [...counts].sort(([a], [b]) => Math.abs(a) - Math.abs(b))) {
    const verdict = spread.low <= spread.high ? judge(code, count, spread) : undefined;
    if (verdict) suspects.push({ code, count, verdict, low: spread.low, high: spread.high });
    else spread.add(code, count);
  }
  return suspects;
}

/**
 * Finds undeclared codes for missing, such as 999 among ratings of 1 to 6. A code that is missing in one column is
 * also missing wherever else it stands out.
 */
export function findMissingCodes(columns: Column[], findings: Findings): Map<Column, string[]> {
  const suspects = columns.map((column) => suspectsIn(column.numbers));
  const established = new Set(suspects.flat().flatMap(({ code, verdict }) => (verdict === "missing" ? [code] : [])));
  const found = new Map<Column, string[]>();
  for (const [at, column] of columns.entries()) {
    for (const { code, count, verdict, low, high } of suspects[at]) {
      if (established.has(code)) {
        found.set(column, [...(found.get(column) ?? []), String(code)]);
        findings.about(column.name, `${code} lies far outside the other values and is read as missing in`);
      } else if (verdict === "doubtful") {
        const declaration = quote(
          `${column.name}=${high - low <= 10 && Number.isInteger(low) ? "ordinal" : "continuous"}`,
        );
        throw new InputError(
          `Column ${quote(column.name)} runs from ${low} to ${high}, except for ${counted(count, "cell")} of ${code}. ` +
            `If that means missing, add --missing=${code}. If it is a value, add --types ${declaration}.`,
        );
      } else {
        findings.about(column.name, `${code} is taken as a value (if it means missing, add --missing=${code}) in`);
      }
    }
  }
  return found;
}
