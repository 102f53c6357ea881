import type { Dataset, KnownEdge } from "../data/dataset.js";
import { InputError } from "../errors.js";
import { packedIndex } from "../linalg/packed.js";
import { MODELS } from "../models/registry.js";
import { resolvePrior } from "../models/resolve-prior.js";
import { checkSize } from "./limits.js";
import { type SamplingOptions, samplingOptions } from "./options.js";
import { tallyLengths } from "./tally.js";
import type { Problem } from "./types.js";

/** Fills in the defaults, and refuses what cannot be sampled. */
export function createProblem(dataset: Dataset, knownEdges: KnownEdge[], options: SamplingOptions): Problem {
  const { model, prior, chains, warmup, thin, seed, drawMemory } = samplingOptions.parse(options);
  const selects = MODELS[model].family !== "shrinkage";
  if (knownEdges.length > 0 && !selects) {
    throw new InputError(
      `The ${model} model has no edge probabilities to set. Use joint, ssvs or gwishart with known edges.`,
    );
  }
  const drawMegabytes = (4 * tallyLengths({ dataset, model }).byGroup) / 2 ** 20;
  const problem = {
    dataset,
    model,
    prior: resolvePrior(model, prior, dataset.variables.length),
    knownEdges: selects ? withUnlinked(knownEdges, dataset) : [],
    seed,
    chains,
    warmup: warmup ?? defaultWarmup(dataset.variables.length),
    thin,
    drawMemory: drawMemory ?? Math.min(256, Math.max(48, Math.ceil(800 * drawMegabytes))),
  };
  checkSize(problem);
  return problem;
}

/** Pairs whose link the data cannot tell would wander under their prior and show as edges. */
function withUnlinked(knownEdges: KnownEdge[], { unlinked = [] }: Dataset): KnownEdge[] {
  const named = new Set(knownEdges.map(({ pair }) => packedIndex(...pair)));
  const forbidden = unlinked.filter((pair) => !named.has(packedIndex(...pair)));
  return [...knownEdges, ...forbidden.map((pair) => ({ pair, probability: 0 }))];
}

function defaultWarmup(p: number): number {
  return p > 300 ? 300 : 500;
}
