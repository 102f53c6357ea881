import { packedIndex } from "../../linalg/packed.js";
import type { Network } from "../../sweep/network.js";
import type { ModelContext } from "../model.js";
import type { Blocks } from "./blocks.js";
import { CANDIDATE, type ConfigurationDraw } from "./configuration-draw.js";
import { ABSENT, type Configurations } from "./configurations.js";
import type { Hyperparameters } from "./hyperparameters.js";
import { acceptsOrWarming } from "./warming.js";

/**
 * Redraws each pair of the open column in turn: configuration and values together. In one group, t has the log
 * likelihood (n/2)·log γ(t) − d_i d_j s_ij t, with γ(t) = top − A_ii(t − m)². A Gaussian at its mode makes the
 * proposal, and Metropolis–Hastings corrects it.
 */
export class PairMove {
  private readonly networks: Network[];
  private readonly values: Float64Array;
  private readonly gammas: Float64Array;
  private readonly count: (accepted: boolean) => boolean;

  constructor(
    private readonly context: ModelContext,
    private readonly configurations: Configurations,
    private readonly hyperparameters: Hyperparameters,
    private readonly configurationDraw: ConfigurationDraw<Blocks>,
  ) {
    this.networks = context.networks;
    this.values = new Float64Array(context.networks.length);
    this.gammas = new Float64Array(context.networks.length);
    this.count = context.counter("pair");
  }

  updateColumn(j: number): void {
    const { networks, hyperparameters } = this;
    const { random } = this.context;
    const { slots } = this.configurations;
    const toll = this.toll();
    for (let i = 0; i < networks[0].p; i++) {
      if (i === j) continue;
      const pair = packedIndex(i, j);
      // Most pairs are absent and stay so. A score test decides which of them deserve the full step.
      const logGate = hyperparameters.logOdds(pair) + this.halfScore(i, j) - toll;
      if (slots[pair] === ABSENT && !random.accepts(logGate)) continue;
      this.updatePair(i, j, pair, logGate < 0 ? Math.exp(logGate) : 1);
    }
  }

  /** Roughly what the evidence for a present pair falls short of its likelihood ratio by. It affects only speed. */
  private toll(): number {
    let rows = Infinity;
    for (const { n } of this.networks) rows = Math.min(rows, n);
    const variance = Math.min(this.hyperparameters.sharedVariance, this.hyperparameters.differingVariance);
    return 0.5 * Math.log(1 + variance * rows) + 0.5 * (this.networks.length - 2);
  }

  /** Half the sum over groups of the score statistic at t = 0. */
  private halfScore(i: number, j: number): number {
    let sum = 0;
    for (let k = 0; k < this.networks.length; k++) {
      const { present, beta, u, s, scale, gamma, n, covariance } = this.networks[k];
      if (!present[i] || !present[j] || n === 0) continue;
      const a = covariance.diagonal[i];
      const rest = u[i] - a * beta[i];
      const gammaAtZero = gamma + beta[i] * (rest + u[i]);
      if (gammaAtZero <= 0) return 1e9;
      const score = n * rest + scale[i] * scale[j] * s[i] * gammaAtZero;
      sum += (score * score) / (n * (a * gammaAtZero + 2 * rest * rest));
    }
    return 0.5 * sum;
  }

  private updatePair(i: number, j: number, pair: number, gate: number): void {
    const { configurations, networks, values, gammas } = this;
    const { blocks, candidate } = this.configurationDraw;
    const current = configurations.slots[pair];
    this.approximate(i, j);
    configurations.lift(pair);
    let slot = this.configurationDraw.draw(pair, gate);
    if (slot !== ABSENT || current !== ABSENT) {
      const variance = this.hyperparameters.variance(slot);
      if (slot === CANDIDATE) blocks.drawValues(candidate, 0, variance, values);
      else blocks.drawValues(configurations.labels, slot * networks.length, variance, values);
      if (!this.count(this.accepts(i, j))) slot = current;
      else {
        if (slot === CANDIDATE) slot = configurations.slotOf(candidate);
        for (let k = 0; k < networks.length; k++) {
          if (!networks[k].present[i] || !networks[k].present[j]) continue;
          networks[k].move(i, values[k]);
          networks[k].gamma = gammas[k];
        }
      }
    }
    configurations.place(pair, slot);
  }

  private approximate(i: number, j: number): void {
    const { precision, linear } = this.configurationDraw.blocks;
    for (let k = 0; k < this.networks.length; k++) {
      const { present, beta, u, s, scale, gamma, n, covariance } = this.networks[k];
      precision[k] = linear[k] = 0;
      if (!present[i] || !present[j] || n === 0) continue;
      const a = covariance.diagonal[i];
      const b = scale[i] * scale[j] * s[i];
      const top = gamma + (u[i] * u[i]) / a;
      // The mode's distance from m solves b·A·x² − n·A·x − b·top = 0.
      const x = (-2 * b * top) / (n * a + Math.sqrt(a * (n * n * a + 4 * b * b * top)));
      precision[k] = (n * a * (top + a * x * x)) / (top - a * x * x) ** 2;
      linear[k] = precision[k] * (beta[i] - u[i] / a + x);
    }
  }

  private accepts(i: number, j: number): boolean {
    const { precision, linear } = this.configurationDraw.blocks;
    let logRatio = 0;
    for (let k = 0; k < this.networks.length; k++) {
      const { present, beta, u, s, scale, gamma, n, covariance } = this.networks[k];
      if (!present[i] || !present[j]) continue;
      const step = this.values[k] - beta[i];
      this.gammas[k] = gamma - step * (2 * u[i] + covariance.diagonal[i] * step);
      if (!(this.gammas[k] > 0)) return false;
      const exact = 0.5 * n * Math.log(this.gammas[k] / gamma) - scale[i] * scale[j] * s[i] * step;
      logRatio += exact - step * (linear[k] - 0.5 * precision[k] * (this.values[k] + beta[i]));
    }
    return acceptsOrWarming(this.context, logRatio);
  }
}
