import { allocate, dot, fill, kernels, type Placed, type Vector } from "../kernels/arena.js";
import { packedSize } from "./packed.js";

/** What `PanelMatrix.scan` reads and writes; see `scan` in assembly/panels.ts. */
export interface ScanVectors {
  s: Vector;
  held: Vector;
  threshold: Vector;
  noise: Vector;
  beta: Vector;
  u: Vector;
}

/**
 * A symmetric matrix in the kernels' layout, whose rank-one updates wait until several can share a pass over it.
 * Its vectors come from `vector()`.
 */
export class PanelMatrix {
  readonly panels: number;
  readonly entries: Vector;
  /** Always includes the waiting terms. */
  readonly diagonal: Vector;
  private readonly capacity: number;
  private readonly terms: Vector;
  private readonly weights: Vector;
  private readonly x: Vector;
  private readonly y: Vector;
  private waiting = 0;

  constructor(readonly size: number) {
    this.panels = Math.ceil(size / 4);
    // Waiting makes each column dearer to read, and pays only once the matrix outgrows the inner caches.
    this.capacity = size > 256 ? 8 : 2;
    this.entries = allocate(16 * packedSize(this.panels));
    this.diagonal = this.vector();
    this.terms = allocate(4 * this.panels * this.capacity);
    this.weights = allocate(this.capacity);
    this.x = this.vector();
    this.y = this.vector();
  }

  vector(): Vector {
    return allocate(4 * this.panels);
  }

  /** M += weight·vv' */
  addOuter(vector: Vector, weight: number): void {
    if (this.waiting === this.capacity) this.flush();
    const term = this.terms.at + 32 * this.panels * this.waiting;
    kernels.addTerm(term, vector.at, weight, this.diagonal.at, this.panels);
    this.weights[this.waiting++] = weight;
  }

  /** into += factor·M[:, i] */
  addColumn(i: number, factor: number, into: Vector): void {
    const { entries, panels, terms, weights, waiting } = this;
    kernels.addColumn(entries.at, panels, terms.at, weights.at, waiting, i, factor, into.at);
  }

  get(i: number, j: number): number {
    const row = Math.max(i, j);
    const panel = row >> 2;
    let entry = this.entries[8 * panel * (panel + 1) + 4 * (i + j - row) + (row & 3)];
    for (let r = 0, term = 0; r < this.waiting; r++, term += 4 * this.panels) {
      entry += this.weights[r] * this.terms[term + i] * this.terms[term + j];
    }
    return entry;
  }

  /** The lower triangle of `block`, in rows of `stride`, becomes factor·M among the first `size` members. */
  readBlock(members: Placed<Int32Array>, size: number, factor: number, block: Vector, stride: number): void {
    const { entries, panels, terms, weights, waiting } = this;
    kernels.readBlock(entries.at, panels, terms.at, weights.at, waiting, members.at, size, factor, block.at, stride);
  }

  flush(): void {
    const { entries, panels, terms, weights } = this;
    kernels.applyTerms(entries.at, panels, terms.at, weights.at, this.takeTerms());
  }

  scan(c: number, slab: number, { s, held, threshold, noise, beta, u }: ScanVectors): void {
    kernels.scan(
      this.entries.at,
      this.panels,
      this.terms.at,
      this.weights.at,
      this.takeTerms(),
      c,
      s.at,
      held.at,
      threshold.at,
      slab,
      noise.at,
      beta.at,
      u.at,
      this.x.at,
    );
  }

  /** Becomes the inverse of a packed matrix, by bordering. Returns its log determinant; NaN if it is not positive definite. */
  invert(packed: Float64Array): number {
    const { entries, terms, weights, x, y } = this;
    entries.fill(0);
    this.diagonal.fill(0);
    this.waiting = 0;
    x.fill(0);
    let logDeterminant = 0;
    for (let j = 0; j < this.size; j++) {
      const row = packedSize(j);
      for (let i = 0; i < j; i++) x[i] = packed[row + i];
      fill(y, 0);
      kernels.multiply(entries.at, (j + 3) >> 2, x.at, y.at);
      for (let r = 0; r < this.waiting; r++) {
        const term = terms.at + 32 * this.panels * r;
        kernels.axpy(weights[r] * kernels.dot(term, x.at, j), term, y.at, j);
      }
      const pivot = packed[row + j] - dot(x, y);
      if (!(pivot > 0 && pivot < Infinity)) return Number.NaN;
      logDeterminant += Math.log(pivot);
      y[j] = -1;
      this.addOuter(y, 1 / pivot);
    }
    this.flush();
    return logDeterminant;
  }

  /** Hands the waiting terms to a kernel, which takes them in pairs. */
  private takeTerms(): number {
    if (this.waiting % 2 === 1) {
      fill(this.y, 0);
      this.addOuter(this.y, 0);
    }
    const count = this.waiting;
    this.waiting = 0;
    return count;
  }
}
