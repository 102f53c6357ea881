import type { Series } from "./types.js";

/** One row; a dense one has no `columns`. */
export interface Row {
  values: Float32Array;
  columns?: Uint32Array;
}

export function emptySeries(width: number, stride = 1): Series {
  return {
    width,
    stride,
    count: 0,
    values: new Float32Array(0),
    columns: new Uint32Array(0),
    ends: new Uint32Array(0),
  };
}

export function rowAt({ width, values, columns, ends }: Series, r: number): Row {
  if (ends.length === 0) return { values: values.subarray(r * width, (r + 1) * width) };
  const start = r === 0 ? 0 : ends[r - 1];
  return { values: values.subarray(start, ends[r]), columns: columns.subarray(start, ends[r]) };
}

export function seriesRow(
  series: Series,
  r: number,
  into: Float32Array = new Float32Array(series.width),
): Float32Array {
  const { values, columns } = rowAt(series, r);
  if (!columns) into.set(values);
  else {
    into.fill(0);
    for (let at = 0; at < values.length; at++) into[columns[at]] = values[at];
  }
  return into;
}

/** Of a dense series, such as a trace. */
export function seriesColumn({ values, width, count }: Series, column: number): Float64Array {
  const result = new Float64Array(count);
  for (let r = 0; r < count; r++) result[r] = values[r * width + column];
  return result;
}
