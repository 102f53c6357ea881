import FFT from "fft.js";

/** Past this lag one FFT of the whole chain is cheaper than further direct sums. */
const MOST_DIRECT_LAGS = 320;

/** One chain's autocovariances (divided by n), computed only as far as they are asked for. */
export class Autocovariance {
  readonly mean: number;
  private readonly direct: number[] = [];
  private transformed?: Float64Array;

  constructor(private readonly chain: Float64Array) {
    this.mean = chainMean(chain);
  }

  at(lag: number): number {
    if (lag >= this.chain.length) return 0;
    if (lag >= MOST_DIRECT_LAGS) {
      this.transformed ??= everyLag(this.chain, this.mean);
      return this.transformed[lag];
    }
    while (lag >= this.direct.length) this.addFourLags();
    return this.direct[lag];
  }

  /** Four lags share each load, which makes a pass hardly dearer than that of one lag. */
  private addFourLags(): void {
    const { chain, mean } = this;
    const n = chain.length;
    const lag = this.direct.length;
    let sum0 = 0;
    let sum1 = 0;
    let sum2 = 0;
    let sum3 = 0;
    let back1 = 0;
    let back2 = 0;
    let back3 = 0;
    for (let i = lag; i < n; i++) {
      const value = chain[i] - mean;
      const back0 = chain[i - lag] - mean;
      sum0 += value * back0;
      sum1 += value * back1;
      sum2 += value * back2;
      sum3 += value * back3;
      back3 = back2;
      back2 = back1;
      back1 = back0;
    }
    this.direct.push(sum0 / n, sum1 / n, sum2 / n, sum3 / n);
  }
}

let last: { fft: FFT; signal: Float64Array; spectrum: Float64Array } | undefined;

/** The Wiener–Khinchin theorem, with zero padding so that the chain does not wrap round. */
function everyLag(chain: Float64Array, centre: number): Float64Array {
  const n = chain.length;
  const size = 2 ** Math.ceil(Math.log2(2 * n));
  if (last?.fft.size !== size)
    last = { fft: new FFT(size), signal: new Float64Array(size), spectrum: new Float64Array(2 * size) };
  const { fft, signal, spectrum } = last;
  signal.fill(0, n);
  for (let i = 0; i < n; i++) signal[i] = chain[i] - centre;
  fft.realTransform(spectrum, signal);
  for (let k = 0; k <= size / 2; k++) {
    signal[k] = spectrum[2 * k] ** 2 + spectrum[2 * k + 1] ** 2;
    signal[(size - k) % size] = signal[k];
  }
  // The power spectrum is real and even, so the forward transform inverts it.
  fft.realTransform(spectrum, signal);
  const covariances = new Float64Array(n);
  for (let lag = 0; lag < n; lag++) covariances[lag] = spectrum[2 * lag] / size / n;
  return covariances;
}

/** The sample autocorrelations at lags 0 to `lags`; null for a constant chain. */
export function autocorrelation(chain: Float64Array, lags: number): Float64Array | null {
  if (isConstant([chain])) return null;
  const covariance = new Autocovariance(chain);
  return Float64Array.from({ length: lags + 1 }, (_, lag) => covariance.at(lag) / covariance.at(0));
}

/**
 * 1 + 2 Σ autocorrelation(k) over k = 1 to `lags`; null for a constant chain.
 * Smith, Bekker and Arashi take 300 lags of 3,000 draws, and the default keeps that ratio for shorter chains.
 */
export function inefficiencyFactor(
  chain: Float64Array,
  lags = Math.min(300, Math.floor(chain.length / 10)),
): number | null {
  if (isConstant([chain])) return null;
  const centre = chainMean(chain);
  let squares = 0;
  let products = 0;
  // The sum of the previous `lags` values gives every lag's product at once.
  let previous = 0;
  for (let i = 0; i < chain.length; i++) {
    const value = chain[i] - centre;
    squares += value * value;
    products += value * previous;
    previous += value;
    if (i >= lags) previous -= chain[i - lags] - centre;
  }
  return 1 + (2 * products) / squares;
}

export function isConstant(chains: Float64Array[]): boolean {
  const first = chains[0][0];
  for (const chain of chains) {
    for (let i = 0; i < chain.length; i++) if (chain[i] !== first) return false;
  }
  return true;
}

/** The shared `mean` sees arrays of every type, which makes it several times slower than this. */
function chainMean(chain: Float64Array): number {
  let even = chain.length % 2 === 1 ? chain[chain.length - 1] : 0;
  let odd = 0;
  for (let i = 1; i < chain.length; i += 2) {
    even += chain[i - 1];
    odd += chain[i];
  }
  return (even + odd) / chain.length;
}
