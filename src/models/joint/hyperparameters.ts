import type { KnownEdges } from "../known-edges.js";
import type { ModelContext } from "../model.js";
import { ABSENT, type Configurations, SHARED } from "./configurations.js";
import type { JointPrior } from "./prior.js";
import { isPooling, isWarming } from "./warming.js";

/**
 * The odds that a pair is present at all, and the variances of ordinary shared values and of all others. They are redrawn before
 * every sweep, so they are no part of the state. How the present pairs divide among configurations stays integrated out.
 */
export class Hyperparameters {
  sharedVariance = 0;
  differingVariance = 0;
  mayDiffer = false;
  private presentOdds = 0;
  private presentLogOdds = 0;

  constructor(
    private readonly context: ModelContext,
    readonly prior: JointPrior,
    private readonly configurations: Configurations,
    private readonly known: KnownEdges,
  ) {}

  /** The Dirichlet weight of all present configurations together. */
  get presentWeight(): number {
    return this.prior.shared + (this.configurations.groups > 1 ? this.prior.differing : 0);
  }

  odds(pair: number): number {
    return this.known.has(pair) ? Math.exp(this.known.logOdds(pair)) : this.presentOdds;
  }

  logOdds(pair: number): number {
    return this.known.has(pair) ? this.known.logOdds(pair) : this.presentLogOdds;
  }

  variance(slot: number): number {
    return slot === SHARED ? this.sharedVariance : this.differingVariance;
  }

  update(): void {
    const { prior, known } = this;
    const { random, networks } = this.context;
    const { slots, presentPairs } = this.configurations;
    const { p } = networks[0];
    this.mayDiffer = networks.length > 1 && !isPooling(this.context.clock);
    const present = presentPairs - known.pairs.filter((pair) => slots[pair] !== ABSENT).length;
    const absent = (p * (p - 1)) / 2 - known.pairs.length - present;
    const odds = random.gamma(this.presentWeight + present) / random.gamma(prior.absent + absent);
    // A tiny shape can underflow to zero, and infinite odds would mean an edge that every group has.
    this.presentOdds = Math.min(odds, Number.MAX_VALUE);
    this.presentLogOdds = Math.log(this.presentOdds);

    const shared = { shape: prior.sharedShape, rate: prior.sharedRate };
    const differing = { shape: prior.differingShape, rate: prior.differingRate };
    for (let j = 0, pair = 0; j < p; j++, pair++) {
      for (let i = 0; i < j; i++, pair++) {
        if (slots[pair] !== ABSENT) this.addValues(i, j, pair, slots[pair] === SHARED ? shared : differing);
      }
    }
    this.sharedVariance = shared.rate / random.gamma(shared.shape);
    this.differingVariance = differing.rate / random.gamma(differing.shape);
    // Should the faint edges settle in the strong class, they would shrink the differing values' variance, and keep it so.
    if (isWarming(this.context.clock))
      this.differingVariance = Math.max(this.differingVariance, 4 * this.sharedVariance);
  }

  /** One value a nonzero block. A block whose groups all lack the pair has its value integrated out. */
  private addValues(i: number, j: number, pair: number, posterior: { shape: number; rate: number }): void {
    const { slots, labels, groups } = this.configurations;
    let seen = 1;
    for (let k = 0; k < groups; k++) {
      const { present, precision } = this.context.networks[k];
      const block = 1 << labels[slots[pair] * groups + k];
      if (seen & block || !present[i] || !present[j]) continue;
      seen |= block;
      posterior.shape += 0.5;
      posterior.rate += 0.5 * precision[pair] ** 2;
    }
  }
}
