import type { Random } from "./random.js";

/** A standard normal between `lower` and `upper`, by the rejection samplers of Robert (1995). */
export function truncatedNormal(random: Random, lower: number, upper: number): number {
  if (lower > 0) return fromTail(random, lower, upper);
  if (upper < 0) return -fromTail(random, -upper, -lower);
  if (upper - lower < 2) return fromUniform(random, lower, upper, 0);
  for (;;) {
    const x = random.normal();
    if (!(x < lower || x > upper)) return x;
  }
}

/** `peak` is the point of the interval nearest zero. */
function fromUniform(random: Random, lower: number, upper: number, peak: number): number {
  for (;;) {
    const x = lower + (upper - lower) * random.uniform();
    if (2 * random.exponential() >= (x - peak) * (x + peak)) return x;
  }
}

function fromTail(random: Random, lower: number, upper: number): number {
  const rate = 0.5 * (lower + Math.sqrt(lower * lower + 4));
  if ((upper - lower) * rate < 1.2) return fromUniform(random, lower, upper, lower);
  for (;;) {
    const x = lower + random.exponential() / rate;
    if (x <= upper && 2 * random.exponential() >= (x - rate) * (x - rate)) return x;
  }
}
