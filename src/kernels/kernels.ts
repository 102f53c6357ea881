import { BINARY } from "./binary.js";

/** The exports of assembly/index.ts. Vectors and matrices are passed as byte offsets into `memory`. */
export interface Kernels {
  memory: WebAssembly.Memory;
  heapBase(): number;
  dot(x: number, y: number, length: number): number;
  axpy(weight: number, x: number, y: number, length: number): void;
  addTerm(term: number, vector: number, weight: number, diagonal: number, panels: number): void;
  applyTerms(matrix: number, panels: number, terms: number, weights: number, count: number): void;
  addColumn(
    matrix: number,
    panels: number,
    terms: number,
    weights: number,
    count: number,
    i: number,
    factor: number,
    y: number,
  ): void;
  multiply(matrix: number, panels: number, x: number, y: number): void;
  scan(
    matrix: number,
    panels: number,
    terms: number,
    weights: number,
    count: number,
    c: number,
    s: number,
    held: number,
    threshold: number,
    slab: number,
    noise: number,
    beta: number,
    u: number,
    steps: number,
  ): void;
  fill(value: number, y: number, length: number): void;
  readRow(packed: number, j: number, p: number, row: number): void;
  writeRow(packed: number, j: number, p: number, row: number): void;
  drawLassoRates(state: number, shape: number, rate: number, omega: number, lambda: number, count: number): void;
  addLasso(state: number, lambda: number, omega: number, held: number, scratch: number, count: number): void;
  addAdaptiveRidge(
    state: number,
    shape: number,
    rate: number,
    omega: number,
    held: number,
    scratch: number,
    count: number,
  ): void;
  oddsToThresholds(
    state: number,
    c: number,
    diagonal: number,
    spike: number,
    slab: number,
    odds: number,
    count: number,
  ): void;
  nextPair(
    records: number,
    gammas: number,
    count: number,
    holders: number,
    j: number,
    from: number,
    p: number,
    hurdles: number,
    precision: number,
    linear: number,
  ): number;
  pairRemainder(
    records: number,
    gammas: number,
    groups: number,
    i: number,
    precision: number,
    linear: number,
    values: number,
    proposed: number,
  ): number;
  pool(labels: number, groups: number, precision: number, linear: number, sums: number): number;
  logEvidences(
    labels: number,
    count: number,
    groups: number,
    variance: number,
    precision: number,
    linear: number,
    sums: number,
    into: number,
  ): void;
  exponentiate(weights: number, count: number): number;
  drawCells(state: number, levels: number, bounds: number, means: number, sd: number, z: number, count: number): number;
  fillGamma(state: number, shape: number, out: number, count: number): void;
  integrateOut(precision: number, linear: number, stride: number, count: number, size: number): number;
  readBlock(
    matrix: number,
    panels: number,
    terms: number,
    weights: number,
    count: number,
    members: number,
    size: number,
    factor: number,
    block: number,
    stride: number,
  ): void;
  cholesky(packed: number, size: number): void;
  solveLower(factor: number, x: number, size: number): void;
  solveUpper(factor: number, x: number, size: number): void;
  buildZiggurats(): void;
  fillUniform(state: number, out: number, count: number): void;
  fillNormal(state: number, out: number, count: number): void;
  fillExponential(state: number, out: number, count: number): void;
}

const module = new WebAssembly.Module(Uint8Array.from(atob(BINARY), (byte) => byte.charCodeAt(0)));

/** An instance with a memory of its own. Make it once, at load, so that the compiler sees fixed call targets. */
export function loadKernels(): Kernels {
  const kernels = new WebAssembly.Instance(module).exports as unknown as Kernels;
  kernels.buildZiggurats();
  return kernels;
}
