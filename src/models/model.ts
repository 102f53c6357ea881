import type { KnownEdge } from "../data/dataset.js";
import type { Vector } from "../kernels/arena.js";
import type { Random } from "../random/random.js";
import type { Network } from "../sweep/network.js";
import type { State } from "../sweep/state.js";

/** One `--prior` setting. */
export interface PriorKey {
  meaning: string;
  /** A function sees the number of variables and the keys listed before this one. */
  default: number | ((p: number, earlier: Record<string, number>) => number);
  allowed: { text: string; holds(value: number, p: number, earlier: Record<string, number>): boolean };
}

export function positive(meaning: string, fallback: PriorKey["default"]): PriorKey {
  return { meaning, default: fallback, allowed: { text: "above 0", holds: (value) => value > 0 } };
}

export function nonNegative(meaning: string, fallback: PriorKey["default"]): PriorKey {
  return { meaning, default: fallback, allowed: { text: "0 or more", holds: (value) => value >= 0 } };
}

export interface ModelDefinition<Key extends string = string> {
  family: "shrinkage" | "linked" | "joint";
  description: string;
  /** Whether an absent edge is exactly zero. */
  sparse: boolean;
  keys: Record<Key, PriorKey>;
  create(context: ModelContext, prior: Record<Key, number>): Model;
}

export interface ModelContext {
  networks: Network[];
  knownEdges: KnownEdge[];
  random: Random;
  /** The state of a second generator, for the kernels that draw their own numbers. */
  stream: Vector;
  state: State;
  clock: Clock;
  /** Counts a Metropolis–Hastings proposal, and returns `accepted`. */
  counter(move: string): (accepted: boolean) => boolean;
}

/** A model may choose its moves by these, and never by time. */
export interface Clock {
  /** Sweeps done before this one. */
  sweeps: number;
  warmup: number;
}

export interface Model {
  /** Fills each network's precision with a start that differs between chains. */
  start(): void;
  /** Redraws β and γ in each network that has variable j. */
  updateColumn(j: number): void;
  /** Before each sweep: hyperparameters, and moves of the whole network. */
  updateGlobals?(): void;
  /** Follows the data's variable j being multiplied by `factor`, where the model has a cheaper way than changing Ω. */
  rescale?(network: Network, j: number, factor: number): void;
  /** Selection priors. For each packed pair, bit k is set when group k has the edge. */
  readonly patterns?: Uint32Array;
  /** Linked priors. */
  readonly link?: {
    theta(first: number, second: number): number;
    /** Adds E[ν] and E[ν²] of each packed pair, given the indicators and θ. */
    addLogOdds(sums: Float64Array, squares: Float64Array): void;
  };
}
