import { packedIndex, packedSize } from "../linalg/packed.js";
import type { Random } from "../random/random.js";
import type { Network } from "./network.js";

/** The variance of variable i, kept off zero; 1 for one that the group lacks. */
export function marginalVariance({ scatter, n, present }: Network, i: number): number {
  return present[i] && scatter[packedIndex(i, i)] > 0 ? scatter[packedIndex(i, i)] / n : 1;
}

/** A factor of about a half to two, which spreads the chains' starts wider than a posterior. */
export function jitter(random: Random): number {
  return Math.exp(0.4 * random.normal());
}

/** No edges, and variances scattered around the data's. */
export function startDiagonal(network: Network, random: Random): void {
  for (let i = 0; i < network.p; i++)
    network.precision[packedIndex(i, i)] = jitter(random) / marginalVariance(network, i);
}

/** The inverse of the sample covariance with a ridge that differs between chains and between variables. */
export function startDense(network: Network, random: Random): void {
  const { p, n, scatter, precision, covariance } = network;
  const ridge = (0.1 + p / Math.max(n, 1)) * jitter(random) ** 2;
  for (let at = 0; at < packedSize(p); at++) precision[at] = scatter[at] / Math.max(n, 1);
  for (let i = 0; i < p; i++)
    precision[packedIndex(i, i)] = marginalVariance(network, i) * (1 + ridge * jitter(random));
  covariance.invert(precision);
  for (let j = 0; j < p; j++) for (let i = 0; i <= j; i++) precision[packedIndex(i, j)] = covariance.get(i, j);
}
