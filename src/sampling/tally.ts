import { packedSize } from "../linalg/packed.js";
import { MODELS } from "../models/registry.js";
import { emptyBatches } from "./batches.js";
import { traceColumns } from "./trace.js";
import type { Problem, Tally } from "./types.js";

/** The length of each kind of sum; 0 where the model has no use for it. */
export function tallyLengths({
  dataset,
  model,
}: Pick<Problem, "dataset" | "model">): Record<
  "byGroup" | "inclusion" | "byComparison" | "differs" | "logOdds",
  number
> {
  const { family } = MODELS[model];
  const size = packedSize(dataset.variables.length);
  const groups = dataset.groups.length;
  const byComparison = family === "shrinkage" ? 0 : packedSize(groups - 1) * size;
  return {
    byGroup: groups * size,
    inclusion: family === "shrinkage" ? 0 : groups * size,
    byComparison,
    differs: family === "joint" ? byComparison : 0,
    logOdds: family === "linked" ? size : 0,
  };
}

export function emptyTally(problem: Problem): Tally {
  const lengths = tallyLengths(problem);
  const traced = traceColumns(problem).length;
  const watched = {
    partial: new Float64Array(lengths.byGroup),
    inclusion: new Uint32Array(lengths.inclusion),
    differs: new Uint32Array(lengths.differs),
  };
  return {
    count: 0,
    ...watched,
    partialSquares: new Float64Array(lengths.byGroup),
    precision: new Float64Array(lengths.byGroup),
    precisionSquares: new Float64Array(lengths.byGroup),
    both: new Uint32Array(lengths.byComparison),
    products: new Float64Array(lengths.byComparison),
    logOdds: new Float64Array(lengths.logOdds),
    logOddsSquares: new Float64Array(lengths.logOdds),
    traceSums: new Float64Array(traced),
    traceNonzero: new Uint32Array(traced),
    batches: emptyBatches(watched),
    moves: {},
  };
}
