import type { Random } from "../../random/random.js";

/** ±Uniform(low, high), either sign with probability one half. */
export function signedUniform(low: number, high: number, random: Random): number {
  const size = low + (high - low) * random.uniform();
  return random.uniform() < 0.5 ? -size : size;
}
