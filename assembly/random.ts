// xoshiro256++ (Blackman and Vigna 2021) and 256-layer ziggurats (Marsaglia and Tsang 2000).
// A draw advances the four words at `state`.

const LAYERS = 256;
const NORMAL_TAIL = 3.654152885361009;
const NORMAL_AREA = 0.004928673233974658;
const EXPONENTIAL_TAIL = 7.69711747013105;
const EXPONENTIAL_AREA = 0.003949659822581557;
const UNIT = 1.0 / 9007199254740992.0;

/** The layers' right edges, widest first, down to zero. */
const normalEdges = memory.data(8 * (LAYERS + 1), 8);
const exponentialEdges = memory.data(8 * (LAYERS + 1), 8);

function density(x: f64, bell: bool): f64 {
  return Math.exp(bell ? -0.5 * x * x : -x);
}

function buildEdges(edges: usize, tail: f64, area: f64, bell: bool): void {
  store<f64>(edges, area / density(tail, bell));
  let x = tail;
  for (let layer = 1; layer < LAYERS; layer++) {
    store<f64>(edges + 8 * layer, x);
    const depth = -Math.log(area / x + density(x, bell));
    x = bell ? Math.sqrt(2 * depth) : depth;
  }
}

export function buildZiggurats(): void {
  buildEdges(normalEdges, NORMAL_TAIL, NORMAL_AREA, true);
  buildEdges(exponentialEdges, EXPONENTIAL_TAIL, EXPONENTIAL_AREA, false);
}

function next(state: usize): u64 {
  const s0 = load<u64>(state);
  const s1 = load<u64>(state, 8);
  const s2 = load<u64>(state, 16) ^ s0;
  const old = load<u64>(state, 24);
  const s3 = old ^ s1;
  store<u64>(state, s0 ^ s3);
  store<u64>(state, s1 ^ s2, 8);
  store<u64>(state, s2 ^ (s1 << 17), 16);
  store<u64>(state, rotl<u64>(s3, 45), 24);
  return rotl<u64>(s0 + old, 23) + s0;
}

/** Strictly between 0 and 1. */
function toUniform(bits: u64): f64 {
  return <f64>(<i64>((bits >> 11) | 1)) * UNIT;
}

/** Whether a point of the layer's overhang, at a uniform height, lies under the curve. */
function underCurve(state: usize, edge: usize, x: f64, bell: bool): bool {
  const bottom = density(load<f64>(edge), bell);
  const top = density(load<f64>(edge, 8), bell);
  return bottom + toUniform(next(state)) * (top - bottom) < density(x, bell);
}

function normalTail(state: usize): f64 {
  while (true) {
    const excess = -Math.log(toUniform(next(state))) / NORMAL_TAIL;
    if (-2 * Math.log(toUniform(next(state))) > excess * excess) return NORMAL_TAIL + excess;
  }
}

export function uniform(state: usize): f64 {
  return toUniform(inline.always(next(state)));
}

function normalAtEdge(state: usize, edge: usize, x: f64): f64 {
  if (edge === normalEdges) return copysign<f64>(normalTail(state), x);
  return underCurve(state, edge, x, true) ? x : normal(state);
}

export function normal(state: usize): f64 {
  const bits = inline.always(next(state));
  const edge = normalEdges + 8 * <usize>(bits & 255);
  const x = <f64>(<i64>bits >> 10) * UNIT * load<f64>(edge);
  return Math.abs(x) < load<f64>(edge, 8) ? x : normalAtEdge(state, edge, x);
}

function exponentialAtEdge(state: usize, edge: usize, x: f64): f64 {
  if (edge === exponentialEdges) return EXPONENTIAL_TAIL + exponential(state);
  return underCurve(state, edge, x, false) ? x : exponential(state);
}

export function exponential(state: usize): f64 {
  const bits = inline.always(next(state));
  const edge = exponentialEdges + 8 * <usize>(bits & 255);
  const x = toUniform(bits) * load<f64>(edge);
  return x < load<f64>(edge, 8) ? x : exponentialAtEdge(state, edge, x);
}

export function fillUniform(state: usize, out: usize, count: i32): void {
  for (const end = out + 8 * count; out < end; out += 8) store<f64>(out, inline.always(uniform(state)));
}

export function fillNormal(state: usize, out: usize, count: i32): void {
  for (const end = out + 8 * count; out < end; out += 8) store<f64>(out, inline.always(normal(state)));
}

export function fillExponential(state: usize, out: usize, count: i32): void {
  for (const end = out + 8 * count; out < end; out += 8) store<f64>(out, inline.always(exponential(state)));
}
