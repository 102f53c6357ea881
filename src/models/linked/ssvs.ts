import { fill, kernels } from "../../kernels/arena.js";
import { GaussianColumn } from "../../sweep/gaussian-column.js";
import { type ModelDefinition, positive } from "../model.js";
import { diagonalKey } from "../shrinkage/shrinkage.js";
import { LINK_KEYS, Link, type LinkKey } from "./link.js";
import { linkedModel } from "./linked-model.js";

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
    const { networks, random, stream } = context;
    const link = new Link(context, prior);
    const columns = networks.map((network) => new GaussianColumn(network, random, stream, prior.diagonal));
    const spike = 1 / prior.v0;
    const slab = 1 / prior.v1;

    function updateGroup(group: number, j: number): void {
      const column = columns[group];
      const { held, threshold, network } = column;
      link.readOdds(j, group, threshold);
      kernels.oddsToThresholds(
        stream.at,
        column.c(j),
        network.covariance.diagonal.at,
        spike,
        slab,
        threshold.at,
        network.p,
      );
      fill(held, spike);
      column.draw(j, slab);
      link.writeColumn(j, group, held, slab);
    }

    return linkedModel(context, link, updateGroup);
  },
};
