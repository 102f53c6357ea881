import { packedIndex } from "../../linalg/packed.js";
import { GaussianColumn } from "../../sweep/gaussian-column.js";
import { startDiagonal } from "../../sweep/start.js";
import { type ModelDefinition, positive } from "../model.js";
import { diagonalKey } from "../shrinkage/shrinkage.js";
import { LINK_KEYS, Link, type LinkKey } from "./link.js";

/** ω ~ N(0, v0) without the edge and N(0, v1) with it: Wang (2015), Shaddox et al. (2018). */
export const ssvs: ModelDefinition<LinkKey | "v0" | "v1" | "diagonal"> = {
  family: "linked",
  description: "spike and slab, with the groups' graphs linked",
  sparse: false,
  keys: {
    v0: positive("the variance of the spike", 0.0004),
    v1: {
      meaning: "the variance of the slab",
      default: 1,
      allowed: { text: "above v0", holds: (value, _, { v0 }) => value > v0 },
    },
    diagonal: diagonalKey(1),
    ...LINK_KEYS,
  },
  create(context, prior) {
    const { networks, random } = context;
    const link = new Link(context, prior);
    const columns = networks.map((network) => new GaussianColumn(network, random, prior.diagonal));
    const spike = 1 / prior.v0;
    const slab = 1 / prior.v1;

    // With β_i integrated out, the edge's log odds rise linearly in b². Solving for the b² at which they reach
    // logit(U) leaves the kernel one comparison.
    function setThresholds(column: GaussianColumn, group: number, j: number): void {
      const { held, threshold, network } = column;
      const { diagonal } = network.covariance;
      const c = column.c(j);
      for (let i = 0; i < network.p; i++) {
        const inSpike = c * diagonal[i] + spike;
        const inSlab = c * diagonal[i] + slab;
        const uniform = random.uniform();
        const shortfall = uniform / ((1 - uniform) * link.odds(packedIndex(i, j), group));
        const logShortfall = Math.log((shortfall * shortfall * spike * inSlab) / (slab * inSpike));
        threshold[i] = (logShortfall * inSpike * inSlab) / (spike - slab);
        held[i] = spike;
      }
    }

    return {
      patterns: link.patterns,
      link,
      start(): void {
        for (const network of networks) startDiagonal(network, random);
      },
      updateGlobals: () => link.update(),
      updateColumn(j: number): void {
        for (let group = 0; group < columns.length; group++) {
          const column = columns[group];
          const { present, p } = column.network;
          if (present[j]) {
            setThresholds(column, group, j);
            column.draw(j, slab);
          }
          for (let i = 0; i < p; i++) {
            if (i === j) continue;
            if (present[i] && present[j]) link.set(packedIndex(i, j), group, column.held[i] === slab);
            else link.drawFromPrior(packedIndex(i, j), group);
          }
        }
      },
    };
  },
};
