import { sampleVariance } from "../stats/moments.js";
import { Autocovariance, isConstant } from "./autocorrelation.js";

/** How well chains of equal length mix. The equations are those of Vehtari et al. (2021), arXiv:1903.08008. */
export class Mixing {
  private readonly chains: Autocovariance[];
  private readonly length: number;
  private readonly constant: boolean;
  /** W and var⁺: eqs. (2) and (3). */
  private readonly within: number;
  private readonly marginal: number;

  constructor(chains: Float64Array[]) {
    this.chains = chains.map((chain) => new Autocovariance(chain));
    this.length = chains[0].length;
    this.constant = isConstant(chains);
    this.within = (this.covariance(0) * this.length) / (this.length - 1);
    this.marginal = this.covariance(0) + sampleVariance(this.chains.map((chain) => chain.mean));
  }

  /** Eq. (4). Infinite for chains that are stuck apart, whose variance within is only rounding. */
  scaleReduction(): number | null {
    if (this.length < 2 || this.constant) return null;
    return this.within > Number.EPSILON * this.marginal ? Math.sqrt(this.marginal / this.within) : Infinity;
  }

  /** Eqs. (11) to (13): Geyer's initial monotone sequence, ended and capped as in Stan and R's posterior. */
  effectiveSize(): number | null {
    if (this.length < 3 || this.constant) return null;
    let even = 1;
    let pair = even + this.correlation(1);
    let leastPair = pair;
    let sum = 0;
    let lag = 0;
    while (lag < this.length - 5 && pair > 0) {
      leastPair = Math.min(leastPair, pair);
      sum += leastPair;
      lag += 2;
      even = this.correlation(lag);
      pair = even + this.correlation(lag + 1);
    }
    const last = even > 0 || pair >= 0 ? even : 0;
    const time = lag === 0 ? 2 : 2 * sum - 1 + last;
    const draws = this.length * this.chains.length;
    return draws / Math.max(time, 1 / Math.log10(draws));
  }

  /** Eq. (10). */
  private correlation(lag: number): number {
    return 1 - (this.within - this.covariance(lag)) / this.marginal;
  }

  private covariance(lag: number): number {
    let sum = 0;
    for (const chain of this.chains) sum += chain.at(lag);
    return sum / this.chains.length;
  }
}
