import type { KnownEdge } from "../data/dataset.js";
import { packedIndex, packedSize } from "../linalg/packed.js";
import { logit } from "../stats/special.js";

/** Prior knowledge by packed pair. */
export class KnownEdges {
  readonly pairs: number[];
  private readonly odds: Float64Array;

  constructor(edges: KnownEdge[], p: number) {
    this.pairs = edges.map(({ pair }) => packedIndex(...pair));
    this.odds = new Float64Array(edges.length > 0 ? packedSize(p) : 0).fill(Number.NaN);
    for (const [e, pair] of this.pairs.entries()) this.odds[pair] = logit(edges[e].probability);
  }

  has(pair: number): boolean {
    return this.odds.length > 0 && !Number.isNaN(this.odds[pair]);
  }

  /** Infinite for a certain or forbidden edge. */
  logOdds(pair: number): number {
    return this.odds[pair];
  }
}
