import type { Random } from "../../random/random.js";
import { logistic } from "../../stats/special.js";
import { Blocks } from "./blocks.js";
import { ABSENT, type Configurations, DIFFERING, SHARED } from "./configurations.js";
import type { Hyperparameters } from "./hyperparameters.js";
import type { JointPrior } from "./prior.js";

/**
 * Redraws one pair's configuration, reversibly for the Gaussian likelihoods in `blocks`, at any number of groups.
 * The choice is among absent, shared, each occupied configuration by its count, and one candidate that stands for the
 * Dirichlet weights of all that differ: Neal's (2000) algorithm 8, with the candidate drawn by importance.
 */
export class ConfigurationDraw {
  readonly blocks: Blocks;
  /** By slot; the candidate's is in the place of `ABSENT`. */
  private readonly weights: Float64Array;

  constructor(
    private readonly configurations: Configurations,
    private readonly hyperparameters: Hyperparameters,
    private readonly prior: JointPrior,
    private readonly random: Random,
  ) {
    this.blocks = new Blocks(configurations.groups, random);
    this.weights = new Float64Array(configurations.counts.length);
  }

  /**
   * For a lifted pair: its new slot, or −1 for the labels in `blocks.candidate`.
   * An absent pair must come here only with probability `gate`, which may depend on anything but the pair's own state.
   * The draw is plain Gibbs wherever the gate exceeds the probability of being present, and valid everywhere.
   */
  draw(pair: number, gate: number): number {
    const { configurations, hyperparameters, weights, random } = this;
    const current = configurations.slots[pair];
    const priorLogOdds = hyperparameters.logOdds(pair);
    const largest = this.weigh(current, priorLogOdds === Infinity);
    let total = 0;
    for (let slot = 0; slot < configurations.used; slot++) {
      weights[slot] = weights[slot] > largest - 40 ? Math.exp(weights[slot] - largest) : 0;
      total += weights[slot];
    }
    const urn = hyperparameters.presentWeight + configurations.presentPairs;
    const logOdds = priorLogOdds + largest + Math.log(total / urn);
    const birth = Math.min(gate, logistic(logOdds));
    const stays = current === ABSENT ? 1 - birth / gate : Math.min(gate * Math.exp(-logOdds), logistic(-logOdds));
    if (random.uniform() < stays) return ABSENT;
    return random.choose(weights, total) || -1;
  }

  /** Fills `weights` with logarithms, and returns the largest. A certain edge is nonzero in every group. */
  private weigh(current: number, certain: boolean): number {
    const { configurations, blocks, weights } = this;
    const { labels, counts, groups } = configurations;
    const { sharedVariance, differingVariance } = this.hyperparameters;
    weights[SHARED] = Math.log(this.prior.shared + counts[SHARED]) + blocks.logEvidence(labels, groups, sharedVariance);

    const own = current >= DIFFERING ? configurations.weight(current) : 0;
    const isCandidate = own > 0 && this.random.uniform() * (own + counts[current]) < own;
    const importance = blocks.allocate(differingVariance, labels, isCandidate ? current * groups : -1);
    weights[ABSENT] =
      certain && blocks.candidate.includes(0) ? -Infinity : Math.log(configurations.unitWeight) + importance;

    let largest = Math.max(weights[SHARED], weights[ABSENT]);
    for (let slot = DIFFERING; slot < configurations.used; slot++) {
      const open = counts[slot] > 0 && !(certain && configurations.pattern(slot) !== configurations.pattern(SHARED));
      weights[slot] = open
        ? Math.log(counts[slot]) + blocks.logEvidence(labels, slot * groups, differingVariance)
        : -Infinity;
      largest = Math.max(largest, weights[slot]);
    }
    return largest;
  }
}
