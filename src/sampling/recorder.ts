import { allPairs, packedIndex, packedSize } from "../linalg/packed.js";
import type { Model } from "../models/model.js";
import { MODELS } from "../models/registry.js";
import { holdersOf, type Network } from "../sweep/network.js";
import { closeFullBatch } from "./batches.js";
import type { Row } from "./series.js";
import type { SeriesWriter } from "./series-writer.js";
import { traceColumns } from "./trace.js";
import type { Problem, Tally, TraceColumn } from "./types.js";

/** Adds the sampler's present networks to a chain's tally, draws and trace. */
export class Recorder {
  private readonly size: number;
  private readonly sparse: boolean;
  private readonly columns: TraceColumn[];
  /** Laid out as a row of the draws. */
  private readonly draw: Float64Array;
  private readonly inverseRoots: Float64Array;
  private readonly holders: Uint32Array;
  private readonly edges: Float64Array;
  /** K × K. */
  private readonly differences: Float64Array;

  constructor(
    problem: Problem,
    private readonly networks: Network[],
    private readonly model: Model,
    private readonly tally: Tally,
    private readonly draws: SeriesWriter,
    private readonly trace: SeriesWriter,
  ) {
    const { p } = networks[0];
    this.size = packedSize(p);
    this.sparse = MODELS[problem.model].sparse;
    this.columns = traceColumns(problem);
    this.draw = new Float64Array(networks.length * this.size);
    this.inverseRoots = new Float64Array(p);
    this.holders = holdersOf(networks);
    this.edges = new Float64Array(networks.length);
    this.differences = new Float64Array(networks.length ** 2);
  }

  record(): void {
    const { tally, model } = this;
    for (let k = 0; k < this.networks.length; k++) this.addGroup(k);
    if (model.patterns) this.addPatterns(model.patterns);
    if (model.patterns && !this.sparse) this.addAllProducts();
    model.link?.addLogOdds(tally.logOdds, tally.logOddsSquares);
    if (this.draws.wants(tally.count)) this.draws.add(tally.count, this.drawRow());
    this.addTrace();
    tally.count++;
    closeFullBatch(tally);
  }

  private addGroup(k: number): void {
    const { draw, inverseRoots } = this;
    const { precision, precisionSquares, partial, partialSquares } = this.tally;
    const { p, scale, precision: matrix } = this.networks[k];
    for (let j = 0, pair = 0, at = k * this.size; j < p; j++) {
      inverseRoots[j] = 1 / Math.sqrt(matrix[pair + j]);
      for (let i = 0; i <= j; i++, pair++, at++) {
        draw[at] = 0;
        if (matrix[pair] === 0) continue;
        const omega = matrix[pair] * scale[i] * scale[j];
        precision[at] += omega;
        precisionSquares[at] += omega * omega;
        if (i === j) draw[at] = omega;
        else {
          const rho = -matrix[pair] * inverseRoots[i] * inverseRoots[j];
          draw[at] = rho;
          partial[at] += rho;
          partialSquares[at] += rho * rho;
        }
      }
    }
  }

  private addPatterns(patterns: Uint32Array): void {
    const { holders } = this;
    this.edges.fill(0);
    this.differences.fill(0);
    for (let j = 0, pair = 0; j < holders.length; j++, pair++) {
      for (let i = 0; i < j; i++, pair++) {
        if (patterns[pair] !== 0) this.addPair(pair, patterns[pair], holders[i] & holders[j]);
      }
    }
  }

  private addPair(pair: number, pattern: number, holders: number): void {
    const { draw, size, networks } = this;
    const { inclusion, both, products, differs } = this.tally;
    const included = pattern & holders;
    for (let k = 0, at = pair; k < networks.length; k++) {
      const inFirst = (included >> k) & 1;
      inclusion[k * size + pair] += inFirst;
      this.edges[k] += inFirst;
      for (let m = k + 1; m < networks.length; m++, at += size) {
        both[at] += inFirst & (included >> m);
        if (this.sparse) products[at] += draw[k * size + pair] * draw[m * size + pair];
        if (differs.length === 0 || ((holders >> k) & (holders >> m) & 1) === 0) continue;
        if (networks[k].precision[pair] === networks[m].precision[pair]) continue;
        differs[at]++;
        this.differences[k * networks.length + m]++;
      }
    }
  }

  private addAllProducts(): void {
    const { draw, size } = this;
    const { products } = this.tally;
    let at = 0;
    for (const [k, m] of allPairs(this.networks.length)) {
      for (let pair = 0; pair < size; pair++) products[at++] += draw[k * size + pair] * draw[m * size + pair];
    }
  }

  private drawRow(): Row {
    const { draw } = this;
    if (!this.sparse) return { values: new Float32Array(draw) };
    const nonzero: number[] = [];
    for (let at = 0; at < draw.length; at++) if (draw[at] !== 0) nonzero.push(at);
    return { values: new Float32Array(nonzero.map((at) => draw[at])), columns: new Uint32Array(nonzero) };
  }

  private addTrace(): void {
    const { tally, columns } = this;
    const values = this.trace.wants(tally.count) ? new Float32Array(columns.length) : undefined;
    for (let at = 0; at < columns.length; at++) {
      const value = this.traced(columns[at]);
      tally.traceSums[at] += value;
      if (value !== 0) tally.traceNonzero[at]++;
      if (values) values[at] = value;
    }
    if (values) this.trace.add(tally.count, { values });
  }

  private traced(column: TraceColumn): number {
    if (column.kind === "partial")
      return this.draw[column.group * this.size + packedIndex(column.pair[0], column.pair[1])];
    if (column.kind === "edges") return this.edges[column.group];
    const [first, second] = column.groups;
    return this.model.link
      ? this.model.link.theta(first, second)
      : this.differences[first * this.networks.length + second];
  }
}
