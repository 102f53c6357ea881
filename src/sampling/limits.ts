import { InputError } from "../errors.js";
import { MODELS } from "../models/registry.js";
import { MOST_TRACE_BYTES } from "./chain.js";
import { tallyLengths } from "./tally.js";
import type { Problem } from "./types.js";

/** The linked prior sums over 2^K patterns; the joint model keeps a set of groups in 32 bits. */
const MOST_GROUPS = { linked: 14, joint: 30, shrinkage: Infinity };
const GIGABYTE = 2 ** 30;
const MOST_BYTES = 16 * GIGABYTE;
/** One chain's matrices and latent cells must fit in a WebAssembly memory, with room for it to grow. */
const MOST_KERNEL_BYTES = 1.25 * GIGABYTE;

export function checkSize(problem: Problem): void {
  const { dataset, model, chains } = problem;
  const mostGroups = MOST_GROUPS[MODELS[model].family];
  if (dataset.groups.length > mostGroups) {
    throw new InputError(
      `The ${model} model takes up to ${mostGroups} groups, and there are ${dataset.groups.length}. Choose some with --groups.`,
    );
  }
  const { byGroup, inclusion, byComparison, differs, logOdds } = tallyLengths(problem);
  const latentBytes = dataset.groups.reduce((bytes, { latent }) => bytes + (latent?.scores.byteLength ?? 0), 0);
  const kernelBytes = 8 * byGroup + latentBytes;
  const chainBytes = 48 * byGroup + 12 * (inclusion + byComparison + differs) + 24 * logOdds + kernelBytes;
  // Up to two chains are in flight at a time on a small machine, each as a copy and a working set.
  const bytes = (chains + 2 * Math.min(chains, 2)) * (chainBytes + MOST_TRACE_BYTES) + problem.drawMemory * 2 ** 20;
  if (bytes <= MOST_BYTES && kernelBytes <= MOST_KERNEL_BYTES) return;
  const gigabytes = (size: number): string => `${(size / GIGABYTE).toFixed(1)} GB`;
  throw new InputError(
    `This fit would need about ${gigabytes(bytes)} of memory, ${gigabytes(kernelBytes)} of it for one chain's matrices ` +
      `and latent cells; the limits are ${gigabytes(MOST_BYTES)} and ${gigabytes(MOST_KERNEL_BYTES)}. ` +
      "Use fewer --columns, --groups or --chains.",
  );
}
