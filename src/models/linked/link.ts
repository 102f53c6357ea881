import { allPairs, packedIndex, packedSize } from "../../linalg/packed.js";
import { KnownEdges } from "../known-edges.js";
import { type ModelContext, type PriorKey, positive } from "../model.js";
import { bitCount, nuGrid, nuPowers, PatternPrior } from "./pattern-prior.js";

export type LinkKey = "a" | "b" | "alpha" | "beta" | "w";

export const LINK_KEYS: Record<LinkKey, PriorKey> = {
  a: positive("each pair's edge probability, logistic(ν), is Beta(a, b)", 1),
  // A prior edge density of 2/(p − 1). A fixed b expects too many edges at large p, which pushes θ to zero.
  b: positive("see a; larger is sparser", (p) => Math.max(4, (p - 3) / 2)),
  alpha: positive("the shape of the gamma prior on a nonzero θ", 2),
  beta: positive("the rate of the gamma prior on a nonzero θ", 5),
  w: {
    meaning: "the probability that two groups are linked (θ > 0)",
    default: 0.9,
    allowed: { text: "from 0 to 1", holds: (value) => value >= 0 && value <= 1 },
  },
};

/** The Markov random field of Peterson, Stingo and Vannucci (2015), which ties each pair's indicators across groups. */
export class Link {
  readonly patterns: Uint32Array;
  private readonly p: number;
  private readonly groups: number;
  private readonly incomplete: boolean[];
  private readonly thetas: Float64Array;
  private readonly sizes: Uint8Array;
  private readonly known: KnownEdges;
  /** Pairs of known probability have ν fixed at its logit. One entry for each such ν. */
  private readonly fixed = new Map<number, { powers: Float64Array; pairs: number }>();
  /** Of the pairs whose ν is free, by pattern; and of all pairs that inform θ. */
  private readonly freeCounts: Float64Array;
  private readonly counts: Float64Array;
  private readonly freeBySize: Float64Array;
  /** By group and pattern: the odds of the edge in that group, given the others, for a pair whose ν is free. */
  private readonly odds: Float64Array;
  private current: PatternPrior;
  private proposed: PatternPrior;
  private readonly countToggle: (accepted: boolean) => boolean;
  private readonly countStep: (accepted: boolean) => boolean;

  constructor(
    private readonly context: ModelContext,
    private readonly prior: Record<LinkKey, number>,
  ) {
    const { networks, state, knownEdges, counter } = context;
    const groups = networks.length;
    this.p = networks[0].p;
    this.groups = groups;
    this.incomplete = networks.map(({ present }) => present.includes(0));
    this.patterns = state.keep("patterns", new Uint32Array(packedSize(this.p)));
    this.thetas = state.keep("theta", new Float64Array(groups * groups));
    this.sizes = Uint8Array.from({ length: 1 << groups }, (_, pattern) => bitCount(pattern));
    this.known = new KnownEdges(knownEdges, this.p);
    for (const nu of this.known.pairs.map((pair) => this.known.logOdds(pair)).filter(Number.isFinite)) {
      this.fixed.set(nu, { powers: nuPowers(nu, groups), pairs: (this.fixed.get(nu)?.pairs ?? 0) + 1 });
    }
    this.freeCounts = new Float64Array(1 << groups);
    this.counts = new Float64Array(1 << groups);
    this.freeBySize = new Float64Array(groups + 1);
    this.odds = new Float64Array(groups << groups);
    const grid = nuGrid(prior.a, prior.b, groups);
    this.current = new PatternPrior(grid, this.sizes, groups);
    this.proposed = new PatternPrior(grid, this.sizes, groups);
    this.countToggle = counter("theta, drawn from its prior");
    this.countStep = counter("theta, random walk");
  }

  theta(first: number, second: number): number {
    return this.thetas[first * this.groups + second];
  }

  set(pair: number, group: number, included: boolean): void {
    this.patterns[pair] = included ? this.patterns[pair] | (1 << group) : this.patterns[pair] & ~(1 << group);
  }

  /** The prior odds of each edge of column j in one group, given the other groups' indicators. */
  readOdds(j: number, group: number, into: Float64Array): void {
    const { patterns, known, odds, p } = this;
    const table = group << this.groups;
    for (let i = 0, pair = packedIndex(0, j); i < p; pair += i++ < j ? 1 : i) into[i] = odds[table + patterns[pair]];
    if (known.pairs.length === 0) return;
    const { affinity } = this.current;
    const bit = 1 << group;
    for (let i = 0; i < p; i++) {
      const pair = packedIndex(i, j);
      if (!known.has(pair)) continue;
      into[i] = (Math.exp(known.logOdds(pair)) * affinity[patterns[pair] | bit]) / affinity[patterns[pair] & ~bit];
    }
  }

  /** Sets the group's indicators of column j to whether each of `marks` equals `included`. */
  writeColumn(j: number, group: number, marks: Float64Array, included: number): void {
    const { patterns, p } = this;
    const bit = 1 << group;
    for (let i = 0, pair = packedIndex(0, j); i < p; pair += i++ < j ? 1 : i) {
      patterns[pair] = marks[i] === included ? patterns[pair] | bit : patterns[pair] & ~bit;
    }
  }

  /** Draws from their prior the indicators of column j that no data bear on, because the group lacks a variable. */
  drawUninformed(j: number, group: number): void {
    const { random, networks } = this.context;
    const { present } = networks[group];
    if (!this.incomplete[group]) return;
    const odds = new Float64Array(this.p);
    this.readOdds(j, group, odds);
    for (let i = 0; i < this.p; i++) {
      if (i !== j && !(present[i] && present[j]))
        this.set(packedIndex(i, j), group, random.uniform() * (1 + 1 / odds[i]) < 1);
    }
  }

  update(): void {
    const { groups, sizes, odds } = this;
    this.current.set(this.thetas);
    if (this.context.clock.sweeps > 0 && groups > 1) this.updateThetas();
    const { affinity, bySize } = this.current;
    for (let group = 0; group < groups; group++) {
      for (let pattern = 0; pattern < sizes.length; pattern++) {
        const without = pattern & ~(1 << group);
        const size = sizes[without];
        odds[(group << groups) + pattern] =
          (bySize[size + 1] * affinity[without | (1 << group)]) / (bySize[size] * affinity[without]);
      }
    }
  }

  /** Redraws θ given the indicators: once from its prior and once by a random walk on its logarithm. */
  private updateThetas(): void {
    const { random } = this.context;
    const { alpha, beta, w } = this.prior;
    this.countPatterns();
    for (const [first, second] of allPairs(this.groups)) {
      const shared = this.sharedEdges((1 << first) | (1 << second));
      const fresh = random.uniform() < w ? random.gamma(alpha) / beta : 0;
      this.countToggle(this.propose(first, second, shared, fresh, 0));
      const theta = this.theta(first, second);
      if (theta === 0) continue;
      const step = (random.normal() * 1.5) / Math.sqrt(alpha + shared * Math.min(1, 4 * random.exponential() ** 2));
      const walked = theta * Math.exp(step);
      this.countStep(this.propose(first, second, shared, walked, alpha * step - beta * (walked - theta)));
    }
  }

  addLogOdds(sums: Float64Array, squares: Float64Array): void {
    const { current, patterns, sizes, known } = this;
    const [mean, square] = [1, 2].map((moment) =>
      current.integrate(moment, new Float64Array(this.groups + 1)).map((sum, size) => sum / current.bySize[size]),
    );
    for (let pair = 0; pair < patterns.length; pair++) {
      const size = sizes[patterns[pair]];
      sums[pair] += mean[size];
      squares[pair] += square[size];
    }
    for (const pair of known.pairs) {
      const size = sizes[patterns[pair]];
      sums[pair] += known.logOdds(pair) - mean[size];
      squares[pair] += known.logOdds(pair) ** 2 - square[size];
    }
  }

  private countPatterns(): void {
    const { patterns, counts, freeCounts, known } = this;
    counts.fill(0);
    for (let pair = 0; pair < patterns.length; pair++) counts[patterns[pair]]++;
    counts[0] -= this.p;
    freeCounts.set(counts);
    for (const pair of known.pairs) {
      freeCounts[patterns[pair]]--;
      if (!Number.isFinite(known.logOdds(pair))) counts[patterns[pair]]--;
    }
    this.freeBySize.fill(0);
    for (let pattern = 0; pattern < counts.length; pattern++)
      this.freeBySize[this.sizes[pattern]] += freeCounts[pattern];
  }

  private sharedEdges(both: number): number {
    let shared = 0;
    for (let pattern = both; pattern < this.counts.length; pattern = (pattern + 1) | both)
      shared += this.counts[pattern];
    return shared;
  }

  /** `logRatio` holds the prior and proposal terms. */
  private propose(first: number, second: number, shared: number, theta: number, logRatio: number): boolean {
    const { current, proposed } = this;
    const change = theta - this.theta(first, second);
    proposed.shift(current, (1 << first) | (1 << second), change);
    let total = logRatio + 2 * change * shared;
    for (const [size, pairs] of this.freeBySize.entries()) {
      if (pairs > 0) total += pairs * Math.log(proposed.bySize[size] / current.bySize[size]);
    }
    for (const { powers, pairs } of this.fixed.values()) {
      total -= pairs * Math.log(proposed.constant(powers) / current.constant(powers));
    }
    if (!this.context.random.accepts(total)) return false;
    this.thetas[first * this.groups + second] = theta;
    this.thetas[second * this.groups + first] = theta;
    this.current = proposed;
    this.proposed = current;
    return true;
  }
}
