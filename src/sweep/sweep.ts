import { NumericalError } from "../errors.js";
import { packedIndex } from "../linalg/packed.js";
import type { Network } from "./network.js";

/** Rounding can leave Ω just outside the cone; these are the shares by which its pairs are shrunk to bring it back. */
const REPAIRS = [1e-12, 1e-10, 1e-8, 1e-6];

/**
 * The one sweep of every model: all groups go through each column together, in O(p³) for the whole.
 * `updateColumn` redraws β and γ in each network that has variable j.
 */
export function sweep(networks: Network[], model: { updateColumn(j: number): void }): void {
  for (let j = 0; j < networks[0].p; j++) {
    for (const network of networks) if (network.present[j]) network.open(j);
    model.updateColumn(j);
    for (const network of networks) if (network.present[j]) network.close(j);
  }
  for (const network of networks) network.covariance.flush();
  if (networks.some((network) => network.drifted || !isSound(network))) refresh(networks);
}

function isSound({ covariance, p }: Network): boolean {
  for (let i = 0; i < p; i++) if (!(covariance.diagonal[i] > 0 && covariance.diagonal[i] < Infinity)) return false;
  return true;
}

/** Computes each Σ from its Ω. A repair shrinks all groups alike, so that values they share stay shared. */
export function refresh(networks: Network[]): void {
  for (let attempt = 0; ; attempt++) {
    const broken = networks.find((network) => !network.refresh());
    if (!broken) return;
    if (attempt === REPAIRS.length) {
      throw new NumericalError(
        `The precision matrix of group "${broken.name}" is no longer positive definite and could not be repaired. ` +
          "Its variables are too nearly collinear, or their scales or a prior setting too extreme, for double " +
          "precision: leave out near copies with --ignore, or use the default margins and prior.",
      );
    }
    for (const { precision, p } of networks) {
      for (let j = 1; j < p; j++) for (let i = 0; i < j; i++) precision[packedIndex(i, j)] *= 1 - REPAIRS[attempt];
    }
  }
}
