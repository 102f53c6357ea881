import type { ColumnType } from "../dataset.js";

/** The rows that are used, group after group. Every `Variable` is in this order. */
export interface Grouping {
  names: string[];
  /** Rows of the frame. */
  rows: Int32Array;
  /** Group k is rows[starts[k]] up to rows[starts[k + 1]]. */
  starts: number[];
}

/** A column once its type is known. */
export interface Variable {
  name: string;
  type: ColumnType;
  /** NaN is a gap. For text, the index of the level. */
  values: Float64Array;
  /** Lowest first; for a categorical column, most frequent first. */
  levels?: string[];
  isText: boolean;
  /** For an indicator: the categorical column that it comes from. */
  factor?: Variable;
  /** By group: why the variable cannot be estimated there. */
  absent: Map<number, string>;
}

export function inGroup(values: Float64Array, { starts }: Grouping, group: number): Float64Array {
  return values.subarray(starts[group], starts[group + 1]);
}

export function countGaps(values: Float64Array): number {
  let gaps = 0;
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) gaps++;
  return gaps;
}

/** The distinct values in increasing order, or undefined as soon as there are more than `most`. */
export function distinctValues(values: Float64Array, most = Number.POSITIVE_INFINITY): number[] | undefined {
  const seen = new Set<number>();
  for (let row = 0; row < values.length; row++) {
    if (!Number.isNaN(values[row]) && seen.add(values[row]).size > most) return undefined;
  }
  return [...seen].sort((a, b) => a - b);
}

/** Each row's rank among the distinct values (-1 for a gap), and how many rows each rank has. */
export function levelCodes(values: Float64Array): { codes: Int32Array; counts: number[] } {
  const ranks = new Map(distinctValues(values)?.map((value, rank) => [value, rank]));
  const counts = new Array<number>(ranks.size).fill(0);
  const codes = new Int32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    codes[row] = ranks.get(values[row]) ?? -1;
    if (codes[row] >= 0) counts[codes[row]]++;
  }
  return { codes, counts };
}
