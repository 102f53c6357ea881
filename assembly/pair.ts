// The joint model's likelihood in one entry t of the open column j, in each group: (n/2)·log γ(t) − b·t, where
// γ(t) = top − A_ii(t − m)² and b = d_i d_j s_ij. Bit k of `holders[i]` is set when group k has variable i.

/** Byte offsets in a group's record: the addresses of β, u, the diagonal of A and b, and then n. */
const RECORD = 24;
const BETA = 0;
const U = 4;
const DIAGONAL = 8;
const WEIGHTED = 12;
const ROWS = 16;

function entry(record: usize, vector: usize, i: i32): f64 {
  return load<f64>(load<u32>(record + vector) + 8 * i);
}

function recordOf(records: usize, k: i32): usize {
  return records + RECORD * k;
}

/** The sum over groups of the score statistic at t = 0. */
function score(records: usize, gammas: usize, groups: u32, i: i32): f64 {
  let sum = 0.0;
  for (; groups; groups &= groups - 1) {
    const k = <i32>ctz(groups);
    const record = inline.always(recordOf(records, k));
    const n = load<f64>(record, ROWS);
    const beta = inline.always(entry(record, BETA, i));
    const u = inline.always(entry(record, U, i));
    const a = inline.always(entry(record, DIAGONAL, i));
    const rest = u - a * beta;
    const gammaAtZero = load<f64>(gammas + 8 * k) + beta * (rest + u);
    if (gammaAtZero <= 0) return Infinity;
    const slope = n * rest + inline.always(entry(record, WEIGHTED, i)) * gammaAtZero;
    if (n > 0) sum += (slope * slope) / (n * (a * gammaAtZero + 2 * rest * rest));
  }
  return sum;
}

/** Each group's Gaussian at its mode, as exp(linear·t − precision·t²/2); flat where the group lacks the pair. */
function approximate(
  records: usize,
  gammas: usize,
  groups: u32,
  i: i32,
  k: i32,
  precision: usize,
  linear: usize,
): void {
  const record = inline.always(recordOf(records, k));
  const n = load<f64>(record, ROWS);
  let curvature = 0.0;
  let mode = 0.0;
  if ((groups >> k) & 1 && n > 0) {
    const a = inline.always(entry(record, DIAGONAL, i));
    const b = inline.always(entry(record, WEIGHTED, i));
    const u = inline.always(entry(record, U, i));
    const offset = u / a;
    const top = load<f64>(gammas + 8 * k) + u * offset;
    // The mode's distance from m solves b·A·x² − n·A·x − b·top = 0.
    const x = (-2 * b * top) / (n * a + Math.sqrt(a * (n * n * a + 4 * b * b * top)));
    const gamma = top - a * x * x;
    curvature = (n * a * (top + a * x * x)) / (gamma * gamma);
    mode = inline.always(entry(record, BETA, i)) - offset + x;
  }
  store<f64>(precision + 8 * k, curvature);
  store<f64>(linear + 8 * k, curvature * mode);
}

/**
 * The first i from `from` on whose half score reaches `hurdles[i]`, or p. That half score replaces its hurdle, and its
 * Gaussians are left in `precision` and `linear`.
 */
export function nextPair(
  records: usize,
  gammas: usize,
  count: i32,
  holders: usize,
  j: i32,
  from: i32,
  p: i32,
  hurdles: usize,
  precision: usize,
  linear: usize,
): i32 {
  const open = load<u32>(holders + 4 * j);
  for (let i = from; i < p; i++) {
    const groups = open & load<u32>(holders + 4 * i);
    const half = 0.5 * inline.always(score(records, gammas, groups, i));
    if (half < load<f64>(hurdles + 8 * i) || i === j) continue;
    store<f64>(hurdles + 8 * i, half);
    for (let k = 0; k < count; k++) inline.always(approximate(records, gammas, groups, i, k, precision, linear));
    return i;
  }
  return p;
}

/**
 * The gain in log likelihood from moving entry i to `values`, less the Gaussians' gain; −∞ outside the positive
 * definite cone. Each group's new γ is left in `proposed`.
 */
export function pairRemainder(
  records: usize,
  gammas: usize,
  groups: u32,
  i: i32,
  precision: usize,
  linear: usize,
  values: usize,
  proposed: usize,
): f64 {
  let sum = 0.0;
  for (; groups; groups &= groups - 1) {
    const k = <i32>ctz(groups);
    const record = inline.always(recordOf(records, k));
    const beta = inline.always(entry(record, BETA, i));
    const value = load<f64>(values + 8 * k);
    const step = value - beta;
    const gamma = load<f64>(gammas + 8 * k);
    const next =
      gamma - step * (2 * inline.always(entry(record, U, i)) + inline.always(entry(record, DIAGONAL, i)) * step);
    if (!(next > 0)) return -Infinity;
    store<f64>(proposed + 8 * k, next);
    const exact =
      0.5 * load<f64>(record, ROWS) * Math.log(next / gamma) - inline.always(entry(record, WEIGHTED, i)) * step;
    sum += exact - step * (load<f64>(linear + 8 * k) - 0.5 * load<f64>(precision + 8 * k) * (value + beta));
  }
  return sum;
}
