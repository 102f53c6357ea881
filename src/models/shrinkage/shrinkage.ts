import type { Random } from "../../random/random.js";
import { GaussianColumn } from "../../sweep/gaussian-column.js";
import { startDense } from "../../sweep/start.js";
import { type ModelDefinition, nonNegative, type PriorKey } from "../model.js";

interface ShrinkagePrior<Key extends string> {
  description: string;
  keys: Record<Key | "diagonal", PriorKey>;
  /** The prior as a scale mixture of normals: draws an entry's prior precision given its value ω. */
  precision(omega: number, prior: Record<Key, number>, random: Random): number;
}

export function diagonalKey(fallback: PriorKey["default"]): PriorKey {
  return nonNegative("the diagonal's prior is exp(−diagonal·tr(Ω)/2)", fallback);
}

/** Fits each group on its own. The scales are drawn anew at each visit to an entry, so none is stored. */
export function shrinkageModel<Key extends string>({
  description,
  keys,
  precision,
}: ShrinkagePrior<Key>): ModelDefinition<Key | "diagonal"> {
  return {
    family: "shrinkage",
    description,
    sparse: false,
    keys,
    create({ networks, random }, prior) {
      const columns = networks.map((network) => new GaussianColumn(network, random, prior.diagonal));
      return {
        start(): void {
          for (const network of networks) startDense(network, random);
        },
        updateColumn(j: number): void {
          for (const column of columns) {
            const { held, beta, network } = column;
            if (!network.present[j]) continue;
            for (let i = 0; i < network.p; i++) held[i] = precision(beta[i], prior, random);
            column.draw(j);
          }
        },
      };
    },
  };
}
