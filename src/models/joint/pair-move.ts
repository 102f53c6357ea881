import { allocate, kernels, type Vector } from "../../kernels/arena.js";
import { packedIndex } from "../../linalg/packed.js";
import type { ModelContext } from "../model.js";
import type { Blocks } from "./blocks.js";
import { CANDIDATE, type ConfigurationDraw } from "./configuration-draw.js";
import { ABSENT, type Configurations } from "./configurations.js";
import type { Hyperparameters } from "./hyperparameters.js";
import { PairLikelihood } from "./pair-likelihood.js";
import { acceptsOrWarming } from "./warming.js";

/**
 * Redraws each pair of the open column in turn: configuration and values together. A Gaussian at the mode of each
 * group's likelihood makes the proposal, and Metropolis–Hastings corrects it.
 */
export class PairMove {
  private readonly likelihood: PairLikelihood;
  private readonly hurdles: Vector;
  private readonly values: Vector;
  private readonly count: (accepted: boolean) => boolean;

  constructor(
    private readonly context: ModelContext,
    private readonly configurations: Configurations,
    private readonly hyperparameters: Hyperparameters,
    private readonly configurationDraw: ConfigurationDraw<Blocks>,
  ) {
    this.likelihood = new PairLikelihood(context.networks, configurationDraw.blocks);
    this.hurdles = allocate(context.networks[0].p);
    this.values = allocate(context.networks.length);
    this.count = context.counter("pair");
  }

  /** Most pairs are absent and stay so. A score test gives each of them a chance, its gate, of getting the full step. */
  updateColumn(j: number): void {
    const { hyperparameters, likelihood, hurdles } = this;
    const { slots } = this.configurations;
    const p = hurdles.length;
    const toll = this.toll();
    kernels.fillExponential(this.context.stream.at, hurdles.at, p);
    for (let i = 0, pair = packedIndex(0, j); i < p; pair += i++ < j ? 1 : i) {
      hurdles[i] = slots[pair] === ABSENT ? toll - hyperparameters.logOdds(pair) - hurdles[i] : -Infinity;
    }
    likelihood.open(j);
    for (let i = likelihood.next(0, hurdles); i < p; i = likelihood.next(i + 1, hurdles)) {
      const pair = packedIndex(i, j);
      const logGate = hyperparameters.logOdds(pair) + hurdles[i] - toll;
      this.updatePair(i, pair, logGate < 0 ? Math.exp(logGate) : 1);
    }
  }

  /** Roughly what the evidence for a present pair falls short of its likelihood ratio by. It affects only speed. */
  private toll(): number {
    const { networks } = this.context;
    let rows = Infinity;
    for (const { n } of networks) rows = Math.min(rows, n);
    const variance = Math.min(this.hyperparameters.sharedVariance, this.hyperparameters.differingVariance);
    return 0.5 * Math.log(1 + variance * rows) + 0.5 * (networks.length - 2);
  }

  private updatePair(i: number, pair: number, gate: number): void {
    const { configurations, likelihood, values } = this;
    const { blocks, candidate } = this.configurationDraw;
    const current = configurations.slots[pair];
    configurations.lift(pair);
    let slot = this.configurationDraw.draw(pair, gate);
    if (slot !== ABSENT || current !== ABSENT) {
      const variance = this.hyperparameters.variance(slot);
      if (slot === CANDIDATE) blocks.drawValues(candidate, 0, variance, values);
      else blocks.drawValues(configurations.labels, slot * values.length, variance, values);
      if (!this.count(acceptsOrWarming(this.context, likelihood.remainder(i, values)))) slot = current;
      else {
        if (slot === CANDIDATE) slot = configurations.slotOf(candidate);
        likelihood.move(i, values);
      }
    }
    configurations.place(pair, slot);
  }
}
