// Truncated normals by the rejection samplers of Robert (1995).
import { exponential, normal, uniform } from "./random";

/** As in src/data/dataset.ts. */
const MISSING = -1;
const OBSERVED = -2;

/** `peak` is the point of the interval nearest zero. */
function fromUniform(state: usize, lower: f64, upper: f64, peak: f64): f64 {
  while (true) {
    const x = lower + (upper - lower) * inline.always(uniform(state));
    if (2 * inline.always(exponential(state)) >= (x - peak) * (x + peak)) return x;
  }
}

function fromTail(state: usize, lower: f64, upper: f64): f64 {
  const rate = 0.5 * (lower + Math.sqrt(lower * lower + 4));
  if ((upper - lower) * rate < 1.2) return fromUniform(state, lower, upper, lower);
  while (true) {
    const x = lower + inline.always(exponential(state)) / rate;
    if (x <= upper && 2 * inline.always(exponential(state)) >= (x - rate) * (x - rate)) return x;
  }
}

/** A standard normal between two bounds. Bounds that overflowed give NaN, for the sweep to report, and never a hang. */
function truncatedNormal(state: usize, lower: f64, upper: f64): f64 {
  if (!(lower <= upper && lower < 1e8 && upper > -1e8)) return NaN;
  if (lower > 0) return fromTail(state, lower, upper);
  if (upper < 0) return -fromTail(state, -upper, -lower);
  if (upper - lower < 2) return fromUniform(state, lower, upper, 0);
  while (true) {
    const x = inline.always(normal(state));
    if (x >= lower && x <= upper) return x;
  }
}

/**
 * Redraws each z_r that is not observed from N(means[r], sd²), between bounds[l] and bounds[l + 1] for its level l.
 * Returns the sum of the squared changes.
 */
export function drawCells(
  state: usize,
  levels: usize,
  bounds: usize,
  means: usize,
  sd: f64,
  z: usize,
  count: i32,
): f64 {
  const perSd = 1 / sd;
  let squares = 0.0;
  for (let r = 0; r < count; r++) {
    const level = <i32>load<i8>(levels + r);
    if (level === OBSERVED) continue;
    const mean = load<f64>(means + 8 * r);
    const cut = bounds + 8 * level;
    const draw =
      level === MISSING
        ? normal(state)
        : truncatedNormal(state, (load<f64>(cut) - mean) * perSd, (load<f64>(cut, 8) - mean) * perSd);
    const value = mean + sd * draw;
    const change = value - load<f64>(z + 8 * r);
    squares += change * change;
    store<f64>(z + 8 * r, value);
  }
  return squares;
}
