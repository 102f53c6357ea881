import { allocate, allocateAs, kernels, type Placed, type Vector } from "../../kernels/arena.js";
import { holdersOf, type Network } from "../../sweep/network.js";
import type { Blocks } from "./blocks.js";

/** The groups' likelihoods in one entry of the open column at a time, computed by assembly/pair.ts. */
export class PairLikelihood {
  private readonly records: Vector;
  /** By group: d_i d_j s_ij. */
  private readonly weighted: Vector[];
  private readonly holders: Placed<Uint32Array>;
  private readonly gammas: Vector;
  private readonly proposedGammas: Vector;
  private j = 0;

  constructor(
    private readonly networks: Network[],
    private readonly blocks: Blocks,
  ) {
    this.weighted = networks.map(({ p }) => allocate(p));
    this.records = allocate(3 * networks.length);
    const addresses = new Uint32Array(this.records.buffer, this.records.at, 6 * networks.length);
    for (const [k, { beta, u, covariance, n }] of networks.entries()) {
      addresses.set([beta.at, u.at, covariance.diagonal.at, this.weighted[k].at], 6 * k);
      this.records[3 * k + 2] = n;
    }
    this.holders = allocateAs(Uint32Array, networks[0].p);
    this.holders.set(holdersOf(networks));
    this.gammas = allocate(networks.length);
    this.proposedGammas = allocate(networks.length);
  }

  open(j: number): void {
    this.j = j;
    for (let k = 0; k < this.networks.length; k++) {
      const { p, s, scale, gamma } = this.networks[k];
      const weighted = this.weighted[k];
      const own = scale[j];
      for (let i = 0; i < p; i++) weighted[i] = own * scale[i] * s[i];
      this.gammas[k] = gamma;
    }
  }

  /**
   * The first entry from `from` on at which half the groups' summed score statistics reaches its hurdle, and replaces
   * it; the number of variables if there is none. The blocks get that entry's Gaussians.
   */
  next(from: number, hurdles: Vector): number {
    const { records, gammas, holders, j } = this;
    const { precision, linear } = this.blocks;
    const p = holders.length;
    return kernels.nextPair(
      records.at,
      gammas.at,
      gammas.length,
      holders.at,
      j,
      from,
      p,
      hurdles.at,
      precision.at,
      linear.at,
    );
  }

  /** What the Gaussians miss of the gain from moving entry i to `values`: the log Metropolis–Hastings ratio. */
  remainder(i: number, values: Vector): number {
    const { records, gammas, proposedGammas, holders } = this;
    const { precision, linear } = this.blocks;
    const groups = holders[i] & holders[this.j];
    return kernels.pairRemainder(
      records.at,
      gammas.at,
      groups,
      i,
      precision.at,
      linear.at,
      values.at,
      proposedGammas.at,
    );
  }

  /** Only to the values that `remainder` saw last. */
  move(i: number, values: Vector): void {
    for (let rest = this.holders[i] & this.holders[this.j]; rest !== 0; rest &= rest - 1) {
      const k = 31 - Math.clz32(rest & -rest);
      this.networks[k].move(i, values[k]);
      this.networks[k].gamma = this.gammas[k] = this.proposedGammas[k];
    }
  }
}
