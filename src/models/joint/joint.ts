import { packedIndex } from "../../linalg/packed.js";
import { jitter, marginalVariance } from "../../sweep/start.js";
import { KnownEdges } from "../known-edges.js";
import type { ModelDefinition } from "../model.js";
import { Blocks } from "./blocks.js";
import { CollinearMoves } from "./collinear-moves.js";
import { ConfigurationDraw } from "./configuration-draw.js";
import { Configurations } from "./configurations.js";
import { Hyperparameters } from "./hyperparameters.js";
import { PairMove } from "./pair-move.js";
import { JOINT_KEYS, type JointKey } from "./prior.js";
import { createScaleMove } from "./scale-move.js";

/**
 * Ω_k = D_k T_k D_k, where T_k has a unit diagonal and p(d) ∝ 1/d. Each pair's entries of T are zero, shared or
 * different between the groups. The sweep runs on T, and D is each network's `scale`. See docs/joint.md.
 */
export const joint: ModelDefinition<JointKey> = {
  family: "joint",
  description: "a prior on the differences themselves; gives each a probability",
  sparse: true,
  keys: JOINT_KEYS,
  create(context, prior) {
    const { networks, random, state } = context;
    const { p } = networks[0];
    const groups = networks.length;
    const configurations = new Configurations(groups, p, prior, state);
    const hyperparameters = new Hyperparameters(context, prior, configurations, new KnownEdges(context.knownEdges, p));
    const draw = new ConfigurationDraw(new Blocks(groups, random), configurations, hyperparameters, random);
    const pairMove = new PairMove(context, configurations, hyperparameters, draw);
    const collinearMoves = new CollinearMoves(context, configurations, hyperparameters);
    const scaleMove = createScaleMove(context);
    return {
      patterns: configurations.patterns,
      start(): void {
        for (const network of networks) {
          for (let i = 0; i < p; i++) {
            network.precision[packedIndex(i, i)] = 1;
            network.scale[i] = Math.sqrt(jitter(random) / marginalVariance(network, i));
          }
        }
      },
      updateGlobals(): void {
        hyperparameters.update();
        collinearMoves.updateGlobals();
      },
      updateColumn(j: number): void {
        pairMove.updateColumn(j);
        collinearMoves.updateColumn(j);
        for (const network of networks) if (network.present[j]) scaleMove(network, j);
      },
      rescale(network, j, factor): void {
        network.scale[j] /= factor;
      },
    };
  },
};
