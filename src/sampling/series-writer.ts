import { type Row, rowAt } from "./series.js";
import type { Series } from "./types.js";

interface SeriesLimits {
  rows: number;
  bytes: number;
}

function bytesOf({ values, columns }: Row): number {
  return values.byteLength + (columns?.byteLength ?? 0);
}

/**
 * Grows a series within its limits by doubling its stride. The rows kept are those at the multiples of the least
 * stride that fits, so they do not depend on where the chain was paused.
 */
export class SeriesWriter {
  private rows: (Row & { sweep: number })[] = [];
  private bytes = 0;
  private stride = 1;

  constructor(
    private readonly width: number,
    private readonly limits: SeriesLimits,
  ) {}

  /** `sweep` counts recorded sweeps from 0. */
  wants(sweep: number): boolean {
    return sweep % this.stride === 0;
  }

  add(sweep: number, { values, columns }: Row): void {
    if (!this.wants(sweep)) return;
    this.rows.push({ sweep, values, columns });
    this.bytes += bytesOf({ values, columns });
    // Halving stops at two rows, the fewest that have a spread.
    while (this.rows.length > this.limits.rows || (this.bytes > this.limits.bytes && this.rows.length > 3)) {
      this.widen(2 * this.stride);
    }
  }

  /** Adds a series whose chain had recorded `recorded` sweeps. */
  addSeries(series: Series, recorded: number): this {
    this.widen(Math.max(this.stride, series.stride));
    const first = Math.ceil(recorded / series.stride) - series.count;
    for (let r = 0; r < series.count; r++) this.add((first + r) * series.stride, rowAt(series, r));
    return this;
  }

  finish(): Series {
    const { rows, width, stride } = this;
    const sparse = rows.some((row) => row.columns);
    const values = new Float32Array(this.bytes / (sparse ? 8 : 4));
    const columns = new Uint32Array(sparse ? values.length : 0);
    const ends = new Uint32Array(sparse ? rows.length : 0);
    let end = 0;
    for (const [r, row] of rows.entries()) {
      values.set(row.values, end);
      if (row.columns) columns.set(row.columns, end);
      end += row.values.length;
      if (sparse) ends[r] = end;
    }
    return { width, stride, count: rows.length, values, columns, ends };
  }

  private widen(stride: number): void {
    this.stride = stride;
    this.rows = this.rows.filter((row) => this.wants(row.sweep));
    this.bytes = this.rows.reduce((bytes, row) => bytes + bytesOf(row), 0);
  }
}
