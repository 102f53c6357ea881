// xoshiro256++ (Blackman and Vigna 2021) and 256-layer ziggurats (Marsaglia and Tsang 2000).
// Each `fill` advances the four words at `state` and writes `count` draws to `out`.

const LAYERS = 256;
const NORMAL_TAIL = 3.654152885361009;
const NORMAL_AREA = 0.004928673233974658;
const EXPONENTIAL_TAIL = 7.69711747013105;
const EXPONENTIAL_AREA = 0.003949659822581557;
const UNIT = 1.0 / 9007199254740992.0;

/** The layers' right edges, widest first, down to zero. */
const normalEdges = memory.data(8 * (LAYERS + 1), 8);
const exponentialEdges = memory.data(8 * (LAYERS + 1), 8);

function density(x: f64, normal: bool): f64 {
  return Math.exp(normal ? -0.5 * x * x : -x);
}

function buildEdges(edges: usize, tail: f64, area: f64, normal: bool): void {
  store<f64>(edges, area / density(tail, normal));
  let x = tail;
  for (let layer = 1; layer < LAYERS; layer++) {
    store<f64>(edges + 8 * layer, x);
    const depth = -Math.log(area / x + density(x, normal));
    x = normal ? Math.sqrt(2 * depth) : depth;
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
function underCurve(state: usize, edge: usize, x: f64, normal: bool): bool {
  const bottom = density(load<f64>(edge), normal);
  const top = density(load<f64>(edge, 8), normal);
  return bottom + toUniform(next(state)) * (top - bottom) < density(x, normal);
}

function normalTail(state: usize): f64 {
  while (true) {
    const excess = -Math.log(toUniform(next(state))) / NORMAL_TAIL;
    if (-2 * Math.log(toUniform(next(state))) > excess * excess) return NORMAL_TAIL + excess;
  }
}

export function fillUniform(state: usize, out: usize, count: i32): void {
  for (const end = out + 8 * count; out < end; out += 8) store<f64>(out, toUniform(inline.always(next(state))));
}

export function fillNormal(state: usize, out: usize, count: i32): void {
  for (const end = out + 8 * count; out < end; ) {
    const bits = inline.always(next(state));
    const edge = normalEdges + 8 * <usize>(bits & 255);
    let x = <f64>(<i64>bits >> 10) * UNIT * load<f64>(edge);
    if (Math.abs(x) >= load<f64>(edge, 8)) {
      if (edge === normalEdges) x = copysign<f64>(normalTail(state), x);
      else if (!underCurve(state, edge, x, true)) continue;
    }
    store<f64>(out, x);
    out += 8;
  }
}

export function fillExponential(state: usize, out: usize, count: i32): void {
  for (const end = out + 8 * count; out < end; ) {
    const bits = inline.always(next(state));
    const edge = exponentialEdges + 8 * <usize>(bits & 255);
    let x = toUniform(bits) * load<f64>(edge);
    if (x >= load<f64>(edge, 8)) {
      if (edge === exponentialEdges) x = EXPONENTIAL_TAIL - Math.log(toUniform(next(state)));
      else if (!underCurve(state, edge, x, false)) continue;
    }
    store<f64>(out, x);
    out += 8;
  }
}
