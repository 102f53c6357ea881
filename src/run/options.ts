import * as z from "zod";

export const runOptions = z.object({
  draws: z.int().min(1).optional().meta({
    description: "sweeps a chain after warm-up (default: until the run has converged)",
    value: "N",
  }),
  threads: z.int().min(1).optional().meta({
    description: "threads to sample on; the numbers do not depend on it (default: one a chain, up to the cores)",
    value: "N",
  }),
  onlyChain: z.int().min(1).optional().meta({
    description: "sample only this chain, counted from 1, as a shard to merge later; needs a number of draws",
    value: "N",
  }),
});
