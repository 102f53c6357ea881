import { type PriorKey, positive } from "../model.js";

export const JOINT_KEYS = {
  absent: positive("the Dirichlet weight of pairs that no group has", (p) => p / 2),
  shared: positive("the Dirichlet weight of pairs with one value in all groups", 1),
  differing: positive("the Dirichlet weight, in total, of pairs that differ between some groups", 1),
  sharedShape: positive("the shape of the inverse gamma prior on the variance of ordinary shared values", 2),
  sharedRate: positive("its rate", 0.05),
  differingShape: positive(
    "the shape of the inverse gamma prior on the variance of differing and strong shared values",
    4,
  ),
  differingRate: positive("its rate", 0.3),
} satisfies Record<string, PriorKey>;

export type JointKey = keyof typeof JOINT_KEYS;
export type JointPrior = Record<JointKey, number>;

/**
 * The Dirichlet concentration among the configurations that differ. With many groups there are so many that, at a
 * concentration of 1, unrelated pairs gain a factor of 100,000 by taking the same one, and chains lock into such
 * coincidences. Doubling it with each group beyond four frees them; a pattern that many pairs show is still learnt.
 */
export function concentration(prior: JointPrior, groups: number): number {
  return prior.differing * 2 ** Math.max(0, groups - 4);
}

/**
 * The sum of Π(block size − 1)! over the configurations that differ. Partitions weighted so are permutations by
 * their cycles: K! in all, with H_K cycles on average, any one of which, or none, is the zero block.
 */
export function differingTotal(groups: number): number {
  return factorial(groups) * (harmonic(groups) + 1 - 2 / groups);
}

/** The part of `differingTotal` in which two given groups share a block: half the permutations, with H_K − ½ cycles. */
export function togetherTotal(groups: number): number {
  return factorial(groups) * (harmonic(groups) / 2 + 1 / 4 - 2 / groups);
}

function factorial(count: number): number {
  return count === 0 ? 1 : count * factorial(count - 1);
}

function harmonic(count: number): number {
  return count === 0 ? 0 : 1 / count + harmonic(count - 1);
}
