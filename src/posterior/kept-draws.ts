import { packedSize } from "../linalg/packed.js";
import { rowAt } from "../sampling/series.js";
import type { Series } from "../sampling/types.js";
import { lowerBound } from "../stats/search.js";
import type { Sample } from "./pooled.js";

/** One group's matrix in one draw: `values[i]` lies at the packed index `columns[i] - offset`, and the rest is zero. */
export interface DrawEntries {
  columns: Uint32Array;
  offset: number;
  values: Float32Array;
}

/** The kept draws of all chains, one chain after the other, read where they lie. */
export class KeptDraws {
  readonly count: number;
  private readonly rows: { series: Series; row: number }[];
  private readonly size: number;
  private everyIndex?: Uint32Array;

  /** Past `most` draws, evenly spaced ones are taken. */
  constructor({ problem, chains }: Sample, most = Number.POSITIVE_INFINITY) {
    const rows = chains.flatMap(({ draws }) =>
      Array.from({ length: draws.count }, (_, row) => ({ series: draws, row })),
    );
    const step = Math.ceil(rows.length / most) || 1;
    this.rows = rows.filter((_, draw) => draw % step === 0);
    this.count = this.rows.length;
    this.size = packedSize(problem.dataset.variables.length);
  }

  entries(draw: number, group: number): DrawEntries {
    const { series, row } = this.rows[draw];
    const offset = group * this.size;
    const { values, columns } = rowAt(series, row);
    if (!columns) {
      this.everyIndex ??= new Uint32Array(this.size).map((_, index) => index);
      return { columns: this.everyIndex, offset: 0, values: values.subarray(offset, offset + this.size) };
    }
    const start = lowerBound(columns, offset);
    const end = lowerBound(columns, offset + this.size);
    return { columns: columns.subarray(start, end), offset, values: values.subarray(start, end) };
  }

  /** The draws of each of a group's entries, given as increasing packed indices. */
  gather(group: number, indices: ArrayLike<number>): Float32Array[] {
    const { count } = this;
    const gathered = new Float32Array(indices.length * count);
    for (let draw = 0; draw < count; draw++) {
      const { columns, offset, values } = this.entries(draw, group);
      if (values.length === this.size) {
        for (let i = 0; i < indices.length; i++) gathered[i * count + draw] = values[indices[i]];
        continue;
      }
      let at = lowerBound(columns, indices[0] + offset);
      for (let i = 0; i < indices.length; i++) {
        while (at < columns.length && columns[at] < indices[i] + offset) at++;
        if (at < columns.length && columns[at] === indices[i] + offset) gathered[i * count + draw] = values[at];
      }
    }
    return Array.from({ length: indices.length }, (_, i) => gathered.subarray(i * count, (i + 1) * count));
  }
}
