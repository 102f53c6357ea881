import { packedSize } from "../../linalg/packed.js";
import type { ModelContext } from "../model.js";
import { ClusterMove } from "./cluster-move.js";
import { Clusters } from "./clusters.js";
import { ConfigurationDraw } from "./configuration-draw.js";
import type { Configurations } from "./configurations.js";
import { CoupledBlocks } from "./coupled-blocks.js";
import { FreeValues } from "./free-values.js";
import { HamiltonianMove } from "./hamiltonian-move.js";
import type { Hyperparameters } from "./hyperparameters.js";

const CLUSTER_SIZE = 8;
/** The largest variance inflation factor from which each move repays its cost. */
const CLUSTER_INFLATION = 3.5;
const HAMILTONIAN_INFLATION = 10;
/** The Hamiltonian move factors a matrix of this order at most. */
const MOST_FREE_VALUES = 1200;
/** The first sweeps are too far from the posterior to learn from. */
const SETTLING = 30;

/** The two further moves that collinear data need, and the choice of how often to make them, which warm-up fixes. */
export class CollinearMoves {
  private readonly clusters: Clusters;
  private readonly clusterMove: ClusterMove;
  private readonly hamiltonian: HamiltonianMove | undefined;
  /** Running means over warm-up: of the largest variance inflation factor, and of the number of free values. */
  private readonly seen: Float64Array;

  constructor(
    private readonly context: ModelContext,
    private readonly configurations: Configurations,
    hyperparameters: Hyperparameters,
  ) {
    const { networks, random, state } = context;
    const { p } = networks[0];
    const draw = new ConfigurationDraw(
      new CoupledBlocks(networks.length, random),
      configurations,
      hyperparameters,
      random,
    );
    this.clusters = new Clusters(context, CLUSTER_SIZE);
    this.clusterMove = new ClusterMove(context, configurations, hyperparameters, draw, CLUSTER_SIZE);
    if ((networks.length + 2) * p < MOST_FREE_VALUES) {
      const capacity = Math.min(MOST_FREE_VALUES, networks.length * packedSize(p));
      this.hamiltonian = new HamiltonianMove(
        context,
        new FreeValues(networks, configurations, hyperparameters),
        capacity,
      );
    }
    this.seen = state.keep("collinearity", new Float64Array(2));
  }

  updateGlobals(): void {
    const { sweeps, warmup } = this.context.clock;
    if (sweeps < warmup) this.learn(Math.min(1, 8 / (sweeps + 1)));
    const [inflation, freeValues] = this.seen;
    if (sweeps < SETTLING || inflation < HAMILTONIAN_INFLATION) return;
    // Its cost grows faster than a sweep's; this interval keeps it to about half of the time.
    const interval = Math.max(5, Math.ceil(freeValues ** 2 / 15_000));
    if (sweeps % interval === 0) this.hamiltonian?.update();
  }

  updateColumn(j: number): void {
    const inflation = this.seen[0];
    const visits = inflation < CLUSTER_INFLATION ? 0 : inflation < HAMILTONIAN_INFLATION ? 1 : 3;
    for (let visit = 0; visit < visits; visit++) {
      const size = this.clusters.draw(j);
      if (size > 1) this.clusterMove.update(j, this.clusters.members, size);
    }
  }

  /** T has a unit diagonal, so the diagonal of its inverse holds the variance inflation factors. */
  private learn(share: number): void {
    const { networks } = this.context;
    let inflation = 1;
    for (const { covariance } of networks)
      for (const factor of covariance.diagonal) inflation = Math.max(inflation, factor);
    const freeValues = networks.length * networks[0].p + this.configurations.presentPairs;
    this.seen[0] += share * (inflation - this.seen[0]);
    this.seen[1] += share * (freeValues - this.seen[1]);
  }
}
