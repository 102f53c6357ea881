import { fill } from "../../kernels/arena.js";
import { GaussianColumn } from "../../sweep/gaussian-column.js";
import { startDense } from "../../sweep/start.js";
import { type ModelDefinition, nonNegative, type PriorKey } from "../model.js";
import { Scales } from "./scales.js";

interface ShrinkagePrior<Key extends string> {
  description: string;
  keys: Record<Key | "diagonal", PriorKey>;
  /** Adds to `scales.held` a draw of each entry's prior precision, given its value. */
  draw(scales: Scales, prior: Record<Key, number>): void;
}

export function diagonalKey(fallback: PriorKey["default"]): PriorKey {
  return nonNegative("the diagonal's prior is exp(−diagonal·tr(Ω)/2)", fallback);
}

/** Fits each group on its own. The scales are drawn anew at each visit to an entry, so none is stored. */
export function shrinkageModel<Key extends string>({
  description,
  keys,
  draw,
}: ShrinkagePrior<Key>): ModelDefinition<Key | "diagonal"> {
  return {
    family: "shrinkage",
    description,
    sparse: false,
    keys,
    create({ networks, random, stream }, prior) {
      const columns = networks.map((network) => new GaussianColumn(network, random, stream, prior.diagonal));
      const scales = columns.map(({ beta, held }) => new Scales(beta, held, stream));
      return {
        start(): void {
          for (const network of networks) startDense(network, random);
        },
        updateColumn(j: number): void {
          for (let k = 0; k < columns.length; k++) {
            if (!networks[k].present[j]) continue;
            fill(columns[k].held, 0);
            draw(scales[k], prior);
            columns[k].draw(j);
          }
        },
      };
    },
  };
}
