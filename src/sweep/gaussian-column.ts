import { kernels, type Vector } from "../kernels/arena.js";
import type { ScanVectors } from "../linalg/panel-matrix.js";
import type { Random } from "../random/random.js";
import { LooseBlock } from "./loose-block.js";
import type { Network } from "./network.js";

/** γ ~ Gamma(n/2 + power, rate c/2), for a prior on the diagonal of the form |Ω|^(power − 1) exp(−(c − s_jj)·ω_jj/2). */
export function drawGamma(network: Network, random: Random, power: number, c: number): void {
  network.gamma = (2 * random.gamma(network.n / 2 + power)) / c;
}

/** The column step of every prior that is normal given its scales, with exp(−diagonal·tr(Ω)/2) on the diagonal. */
export class GaussianColumn implements ScanVectors {
  /** The prior precision of each entry; the model fills it before `draw`. */
  readonly held: Vector;
  /** An entry whose squared linear term exceeds this takes the slab's precision instead. */
  readonly threshold: Vector;
  readonly noise: Vector;
  readonly s: Vector;
  readonly beta: Vector;
  readonly u: Vector;
  /** Variables that the group lacks, and the padding. */
  private readonly lacking: number[];
  private readonly block: LooseBlock;

  constructor(
    readonly network: Network,
    private readonly random: Random,
    private readonly stream: Vector,
    private readonly diagonal: number,
  ) {
    this.held = network.covariance.vector();
    this.lacking = [...this.held.keys()].filter((i) => !network.present[i]);
    this.threshold = network.covariance.vector().fill(Infinity);
    this.noise = network.covariance.vector();
    this.block = new LooseBlock(network, random);
    this.s = network.s;
    this.beta = network.beta;
    this.u = network.u;
  }

  c(j: number): number {
    return this.s[j] + this.diagonal;
  }

  draw(j: number, slab = 0): void {
    const { network, random, held, threshold, noise } = this;
    kernels.fillNormal(this.stream.at, noise.at, network.p);
    // An infinite precision holds an entry at zero.
    held[j] = threshold[j] = Infinity;
    for (const i of this.lacking) held[i] = threshold[i] = Infinity;
    network.covariance.scan(this.c(j), slab, this);
    this.block.draw(this.c(j), held);
    drawGamma(network, random, 1, this.c(j));
  }
}
