/** One sparse network that all groups share, but for a chosen number of partial correlations. */
import { InputError } from "../../errors.js";
import { allPairs } from "../../linalg/packed.js";
import type { Random } from "../../random/random.js";
import { identity, type Square, setPair } from "../matrices.js";
import { signedUniform } from "./signed-uniform.js";

export interface Planting {
  variables: number;
  groups: number;
  differences: number;
  effect: number;
  degree: number;
}

/** A cap on each row's absolute sum off the unit diagonal; by Gershgorin's theorem no eigenvalue is then below 0.05. */
const ROW_BUDGET = 0.95;

export function plantedPrecisions({ variables, groups, differences, effect, degree }: Planting, random: Random) {
  const precisions: Square[] = Array.from({ length: groups }, () => identity(variables));
  const spent = precisions.map(() => new Float64Array(variables));
  const candidates = allPairs(variables);
  random.shuffle(candidates);

  /** Gives one more pair these partial correlations, one a group. False when no pair has room for them. */
  function place(partials: number[]): boolean {
    const hasRoom = (node: number) => partials.every((rho, group) => spent[group][node] + Math.abs(rho) <= ROW_BUDGET);
    for (let pair = candidates.pop(); pair; pair = candidates.pop()) {
      if (!pair.every(hasRoom)) continue;
      for (const [group, rho] of partials.entries()) {
        setPair(precisions[group], pair, 0 - rho);
        for (const node of pair) spent[group][node] += Math.abs(rho);
      }
      return true;
    }
    return false;
  }

  // Differences come first, so that the shared edges cannot crowd them out.
  for (let changed = 1; changed < groups; changed++) {
    for (let count = 0; count < differences; count++) {
      const [usual, own] = differingValues(count, effect, random);
      if (place(precisions.map((_, group) => (group === changed ? own : usual)))) continue;
      throw new InputError(
        `${variables} variables have no room for ${differences} differences of size ${effect} in each further group. ` +
          "Ask for fewer or smaller differences, or for more variables.",
      );
    }
  }
  const sharedEdges = Math.round((degree * variables) / 2);
  for (let count = 0; count < sharedEdges; count++) {
    if (!place(new Array(groups).fill(sharedValue(random)))) break;
  }
  return precisions;
}

function sharedValue(random: Random): number {
  return signedUniform(0.15, 0.3, random);
}

/** The other groups' value and the changed group's. In turn an edge is gained, lost, and shifted. */
function differingValues(count: number, effect: number, random: Random): [number, number] {
  const change = signedUniform(effect, effect, random);
  if (count % 3 === 0) return [0, change];
  if (count % 3 === 1) return [change, 0];
  const usual = sharedValue(random);
  return [usual, Math.abs(usual + change) <= ROW_BUDGET ? usual + change : usual - change];
}
