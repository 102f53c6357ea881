import { loadKernels } from "../kernels/kernels.js";

/** Draws are made in batches: a call into WebAssembly costs more than a draw. */
const BATCH = 256;
const UNIFORM = 0;
const NORMAL = 1;
const EXPONENTIAL = 2;

const kernels = loadKernels();
const FILLS = [kernels.fillUniform, kernels.fillNormal, kernels.fillExponential];
const WORDS_AT = Math.ceil(kernels.heapBase() / 8) * 8;
const BATCH_AT = WORDS_AT + 32;
const kernelWords = new Int32Array(kernels.memory.buffer, WORDS_AT, 8);
const kernelBatch = new Float64Array(kernels.memory.buffer, BATCH_AT, BATCH);

function copyWords(from: Int32Array, to: Int32Array): void {
  for (let word = 0; word < 8; word++) to[word] = from[word];
}

/** The output function of SplitMix64. */
function mix(value: bigint): bigint {
  let z = BigInt.asUintN(64, value + 0x9e3779b97f4a7c15n);
  z = BigInt.asUintN(64, (z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
  z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
  return z ^ (z >> 31n);
}

/** A seeded generator; each `stream` of a seed is independent. Its three arrays are its whole state. */
export class Random {
  readonly words: Int32Array;
  readonly batches = new Float64Array(3 * BATCH);
  readonly left = new Int32Array(3);

  constructor(seed: number, stream = 0) {
    const key = mix(mix(BigInt(seed)) ^ BigInt(stream));
    this.words = new Int32Array(BigUint64Array.from([0n, 1n, 2n, 3n], (word) => mix(key + word)).buffer);
  }

  private refill(kind: number): number {
    copyWords(this.words, kernelWords);
    FILLS[kind](WORDS_AT, BATCH_AT, BATCH);
    copyWords(kernelWords, this.words);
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

  /** Of rate 1. */
  gamma(shape: number): number {
    copyWords(this.words, kernelWords);
    kernels.fillGamma(WORDS_AT, shape, BATCH_AT, 1);
    copyWords(kernelWords, this.words);
    return kernelBatch[0];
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
