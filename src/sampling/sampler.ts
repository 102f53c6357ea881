import { allocate } from "../kernels/arena.js";
import type { Clock, Model } from "../models/model.js";
import { MODELS } from "../models/registry.js";
import { Random } from "../random/random.js";
import { Network } from "../sweep/network.js";
import { State } from "../sweep/state.js";
import { refresh, sweep } from "../sweep/sweep.js";
import { LatentCells } from "./latent-cells.js";
import type { Chain, Problem } from "./types.js";

/** Σ is computed afresh this often, besides whenever it is seen to drift. */
const REFRESH_SWEEPS = 1000;

/** One chain's Markov kernel: latent cells, then the model's global moves, then the sweep. Build it in the arena. */
export class Sampler {
  readonly state = new State();
  readonly networks: Network[];
  readonly model: Model;
  readonly clock: Clock;
  private readonly latent: LatentCells[];

  constructor(problem: Problem, chain: Chain) {
    const { state } = this;
    const { groups } = problem.dataset;
    const random = new Random(problem.seed, chain.index);
    state.keep("random.words", random.words);
    state.keep("random.batches", random.batches);
    state.keep("random.left", random.left);
    const stream = allocate(4);
    state
      .keep("random.stream", new Int32Array(stream.buffer, stream.at, 8))
      .set(new Random(problem.seed, -1 - chain.index).words);
    const clock = { sweeps: chain.sweeps, warmup: problem.warmup };
    const networks = groups.map((group, k) => new Network(group, state, `group${k}`));
    const counter = (move: string) => {
      const counts = chain.tally.moves[move] ?? { accepted: 0, proposed: 0 };
      return (accepted: boolean) => {
        if (clock.sweeps < clock.warmup) return accepted;
        if (counts.proposed++ === 0) chain.tally.moves[move] = counts;
        if (accepted) counts.accepted++;
        return accepted;
      };
    };
    const context = { networks, knownEdges: problem.knownEdges, random, stream, state, clock, counter };
    this.model = MODELS[problem.model].create(context, problem.prior);
    this.latent = groups.flatMap(({ latent }, k) =>
      latent ? [new LatentCells(latent, networks[k], this.model, context, `group${k}`)] : [],
    );
    this.networks = networks;
    this.clock = clock;
  }

  step(): void {
    const { model, networks, clock } = this;
    if (clock.sweeps === 0) model.start();
    if (clock.sweeps % REFRESH_SWEEPS === 0) refresh(networks);
    for (const cells of this.latent) cells.update();
    model.updateGlobals?.();
    sweep(networks, model);
    clock.sweeps++;
  }
}
