import { allocate, allocateAs, kernels, type Vector } from "../../kernels/arena.js";
import type { Random } from "../../random/random.js";
import type { Evidence } from "./blocks.js";
import { ABSENT, type Configurations, DIFFERING, type Labels, SHARED, STRONG } from "./configurations.js";
import type { Hyperparameters } from "./hyperparameters.js";

/** In place of a slot: the configuration in `candidate`. */
export const CANDIDATE = -1;
/** The share of visits that weigh the configurations that differ, however alike the groups look. */
const LEAST_ATTENTION = 0.06;
/** By this much a group, at least, evidence tends to fall short of the best fit. It affects only speed. */
const TOLL = 0.9;

/**
 * Redraws one pair's configuration, reversibly for the Gaussian likelihoods in `blocks`, at any number of groups.
 * Where there are too many to list, the choice is among absent, shared, each occupied configuration by its count, and two
 * candidates that stand for the Dirichlet weights of all that differ: Neal's (2000) algorithm 8, with importance draws.
 */
export class ConfigurationDraw<Likelihood extends Evidence> {
  readonly candidate: Labels;
  /** By slot; the candidates' is in the place of `ABSENT`. */
  private readonly weights: Vector;

  constructor(
    readonly blocks: Likelihood,
    private readonly configurations: Configurations,
    private readonly hyperparameters: Hyperparameters,
    private readonly random: Random,
  ) {
    this.candidate = allocateAs(Uint8Array, configurations.groups);
    this.weights = allocate(configurations.counts.length);
  }

  /**
   * The new slot of a lifted pair. An absent pair must come here only with probability `gate`, which may depend on
   * anything but the pair's own state. The draw is plain Gibbs wherever the gate exceeds the probability of being
   * present, and valid everywhere.
   */
  draw(pair: number, gate: number): number {
    const { configurations, hyperparameters, blocks, weights, random } = this;
    const { counts, groups, presentPairs } = configurations;
    const current = configurations.slots[pair];
    const oddsEach = hyperparameters.odds(pair) / (hyperparameters.presentWeight + presentPairs);
    if (oddsEach === 0) return ABSENT;
    const sharedWeight = hyperparameters.prior.shared / 2 + counts[SHARED];
    const strongWeight = hyperparameters.prior.shared / 2 + counts[STRONG];
    weights[SHARED] = blocks.logEvidence(configurations.labels, groups, hyperparameters.sharedVariance);
    weights[STRONG] = blocks.logEvidence(configurations.labels, groups, hyperparameters.differingVariance);
    const better = Math.max(weights[SHARED], weights[STRONG]);
    const shared = sharedWeight * Math.exp(weights[SHARED] - better);
    const either = shared + strongWeight * Math.exp(weights[STRONG] - better);
    const perBetter = Math.exp(-better);

    // Weighing the configurations that differ is most of the cost. Do it about as often as a generous guess at their odds.
    const differingPairs = presentPairs - counts[SHARED] - counts[STRONG];
    const differingWeight = hyperparameters.prior.differing + differingPairs;
    const guess =
      (differingWeight * Math.exp(blocks.mostLogEvidence() - better - TOLL * groups)) / (either + perBetter / oddsEach);
    if (!hyperparameters.mayDiffer || random.uniform() > LEAST_ATTENTION + guess) {
      if (current >= DIFFERING) return current;
      if (this.endsAbsent(current, (oddsEach * either) / perBetter, gate)) return ABSENT;
      return random.uniform() * either < shared ? SHARED : STRONG;
    }

    const { used, listedWeights } = configurations;
    this.weighDiffering(current, oddsEach === Infinity);
    const largest = kernels.exponentiate(weights.at, used);
    const perPair = differingWeight / (configurations.concentration + differingPairs);
    weights[ABSENT] *= perPair * configurations.unitWeight;
    weights[SHARED] *= sharedWeight;
    weights[STRONG] *= strongWeight;
    let total = weights[ABSENT] + weights[SHARED] + weights[STRONG];
    for (let slot = DIFFERING; slot < used; slot++) {
      const weight = weights[slot] * perPair * (counts[slot] + listedWeights[slot]);
      weights[slot] = weight;
      total += weight;
    }
    if (this.endsAbsent(current, oddsEach * total * Math.exp(largest), gate)) return ABSENT;
    return random.choose(weights, total) || CANDIDATE;
  }

  /** Births happen with probability min(gate, P(present)), and deaths so as to balance them. */
  private endsAbsent(current: number, odds: number, gate: number): boolean {
    const uniform = this.random.uniform();
    return current === ABSENT ? uniform * gate * (1 + 1 / odds) > 1 : uniform < Math.min(gate / odds, 1 / (1 + odds));
  }

  /** Fills `weights` with log evidence. A certain edge is nonzero in every group. */
  private weighDiffering(current: number, certain: boolean): void {
    const { configurations, weights } = this;
    const { labels, counts, listed, used } = configurations;
    weights[ABSENT] = listed ? -Infinity : this.drawCandidate(current, certain);
    for (let slot = DIFFERING; slot < used; slot++) {
      const lacksEdge = certain && configurations.pattern(slot) !== configurations.pattern(SHARED);
      weights[slot] = lacksEdge || (counts[slot] === 0 && !listed) ? -Infinity : 0;
    }
    this.blocks.logEvidences(labels, DIFFERING, used, this.hyperparameters.differingVariance, weights);
  }

  /**
   * Leaves one of two candidates, chosen by weight, and returns the log of their weight together. The first is the
   * pair's own configuration if it owes that to the Dirichlet weight, not to the other pairs that have it.
   */
  private drawCandidate(current: number, certain: boolean): number {
    const { configurations, random } = this;
    const own = current >= DIFFERING ? configurations.weight(current) : 0;
    const isOwn = own > 0 && random.uniform() * (own + configurations.counts[current]) < own;
    const first = this.allocate(isOwn ? current * configurations.groups : -1, certain);
    this.keepCandidate();
    const second = this.allocate(-1, certain);
    const larger = Math.max(first, second);
    if (larger === -Infinity) return larger;
    const secondWeight = Math.exp(second - larger);
    const total = Math.exp(first - larger) + secondWeight;
    if (random.uniform() * total < secondWeight) this.keepCandidate();
    return larger + Math.log(0.5 * total);
  }

  private allocate(start: number, certain: boolean): number {
    const logWeight = this.blocks.allocate(this.hyperparameters.differingVariance, this.configurations.labels, start);
    return certain && this.blocks.candidate.includes(0) ? -Infinity : logWeight;
  }

  private keepCandidate(): void {
    for (let k = 0; k < this.candidate.length; k++) this.candidate[k] = this.blocks.candidate[k];
  }
}
