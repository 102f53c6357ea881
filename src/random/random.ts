import { loadKernels } from "../kernels/kernels.js";

/** Draws are made in batches: a call into WebAssembly costs more than a draw. */
const BATCH = 256;
const UNIFORM = 0;
const NORMAL = 1;
const EXPONENTIAL = 2;

const kernels = loadKernels();
kernels.buildZiggurats();
const FILLS = [kernels.fillUniform, kernels.fillNormal, kernels.fillExponential];
const kernelWords = new Uint32Array(kernels.memory.buffer, Math.ceil(kernels.heapBase() / 8) * 8, 8);
const kernelBatch = new Float64Array(kernels.memory.buffer, kernelWords.byteOffset + 32, BATCH);

/** The output function of SplitMix64. */
function mix(value: bigint): bigint {
  let z = BigInt.asUintN(64, value + 0x9e3779b97f4a7c15n);
  z = BigInt.asUintN(64, (z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
  z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
  return z ^ (z >> 31n);
}

/** A seeded generator; each `stream` of a seed is independent. Its three arrays are its whole state. */
export class Random {
  readonly words: Uint32Array;
  readonly batches = new Float64Array(3 * BATCH);
  readonly left = new Int32Array(3);

  constructor(seed: number, stream = 0) {
    const key = mix(mix(BigInt(seed)) ^ BigInt(stream));
    this.words = new Uint32Array(BigUint64Array.from([0n, 1n, 2n, 3n], (word) => mix(key + word)).buffer);
  }

  private refill(kind: number): number {
    kernelWords.set(this.words);
    FILLS[kind](kernelWords.byteOffset, kernelBatch.byteOffset, BATCH);
    this.words.set(kernelWords);
    this.batches.set(kernelBatch, kind * BATCH);
    return BATCH;
  }

  private take(kind: number): number {
    const at = (this.left[kind] || this.refill(kind)) - 1;
    this.left[kind] = at;
    return this.batches[kind * BATCH + at];
  }

  /** Strictly between 0 and 1. */
  uniform(): number {
    return this.take(UNIFORM);
  }

  normal(): number {
    return this.take(NORMAL);
  }

  exponential(): number {
    return this.take(EXPONENTIAL);
  }

  /** Of rate 1. The two shapes that the default priors draw for every entry need no rejection. */
  gamma(shape: number): number {
    if (shape === 1) return this.exponential();
    if (shape !== 1.5) return this.gammaByRejection(shape);
    const z = this.normal();
    return this.exponential() + 0.5 * z * z;
  }

  /** Marsaglia and Tsang (2000). */
  private gammaByRejection(shape: number): number {
    if (shape < 1) return this.gamma(shape + 1) * Math.exp(-this.exponential() / shape);
    const d = shape - 1 / 3;
    const c = 1 / Math.sqrt(9 * d);
    for (;;) {
      const z = this.normal();
      const root = 1 + c * z;
      if (root <= 0) continue;
      const v = root * root * root;
      const square = z * z;
      const depth = this.exponential();
      // The first test is the paper's squeeze, with 1 − u ≥ depth/(1 + depth).
      if (depth > 0.0331 * square * square * (1 + depth) || -depth < 0.5 * square + d * (1 - v + Math.log(v))) {
        return d * v;
      }
    }
  }

  /** From 0 to count − 1. */
  integer(count: number): number {
    return Math.floor(this.uniform() * count);
  }

  /** An index in proportion to its weight, among the leading weights that sum to `total`. */
  choose(weights: Float64Array, total: number): number {
    const target = this.uniform() * total;
    let index = 0;
    for (let sum = weights[0]; sum < target; sum += weights[index]) index++;
    return index;
  }

  /** In place. */
  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T {
    for (let i = items.length - 1; i > 0; i--) {
      const other = this.integer(i + 1);
      const item = items[i];
      items[i] = items[other];
      items[other] = item;
    }
    return items;
  }

  /** The Metropolis–Hastings test. A ratio that is NaN fails it. */
  accepts(logRatio: number): boolean {
    return logRatio > -this.exponential();
  }
}
