// Truncated normals by the rejection samplers of Robert (1995).
import { exponential, fillNormal, normal, uniform } from "./random";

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

/** Rows are taken this many at a time. */
const CHUNK = 256;
const noise = memory.data(8 * CHUNK, 16);
const missed = memory.data(4 * CHUNK, 16);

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
  let squares = 0.0;
  for (let first = 0; first < count; first += CHUNK) {
    squares += drawChunk(
      state,
      levels + first,
      bounds,
      means + 8 * first,
      sd,
      z + 8 * first,
      min(CHUNK, count - first),
    );
  }
  return squares;
}

/** A plain normal often lies within the bounds, and trying one needs no branch. The other cells are drawn afresh. */
function drawChunk(state: usize, levels: usize, bounds: usize, means: usize, sd: f64, z: usize, count: i32): f64 {
  fillNormal(state, noise, count);
  let misses = 0;
  for (let r = 0; r < count; r++) {
    const level = <i32>load<i8>(levels + r);
    const value = load<f64>(means + 8 * r) + sd * load<f64>(noise + 8 * r);
    store<f64>(noise + 8 * r, value);
    const cut = bounds + 8 * max(level, 0);
    const inside = <i32>(value >= load<f64>(cut)) & <i32>(value <= load<f64>(cut, 8));
    store<i32>(missed + 4 * misses, r);
    misses += <i32>(level > MISSING) & (inside ^ 1);
  }
  const perSd = 1 / sd;
  for (let m = 0; m < misses; m++) {
    const r = load<i32>(missed + 4 * m);
    const mean = load<f64>(means + 8 * r);
    const cut = bounds + 8 * <i32>load<i8>(levels + r);
    const draw = truncatedNormal(state, (load<f64>(cut) - mean) * perSd, (load<f64>(cut, 8) - mean) * perSd);
    store<f64>(noise + 8 * r, mean + sd * draw);
  }
  let squares = 0.0;
  for (let r = 0; r < count; r++) {
    if (<i32>load<i8>(levels + r) === OBSERVED) continue;
    const change = load<f64>(noise + 8 * r) - load<f64>(z + 8 * r);
    squares += change * change;
    store<f64>(z + 8 * r, load<f64>(noise + 8 * r));
  }
  return squares;
}
