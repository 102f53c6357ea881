import type { Chain, Problem } from "../sampling/types.js";

/** A run's whole state: what is saved, resumed, merged and summarised. Plain data. */
export interface Posterior {
  problem: Problem;
  /** In the order of their indices; a shard holds only some. */
  chains: Chain[];
  /** Sweeps a chain that were asked for after warm-up; null to run until converged. */
  draws: number | null;
  /** False when the run was interrupted, or this is a checkpoint. */
  complete: boolean;
}
