import { exponential, fillExponential, normal, uniform } from "./random";

/** Marsaglia and Tsang (2000), for a shape of d + ⅓ ≥ 1 and c = 1/√(9d). */
function byRejection(state: usize, d: f64, c: f64): f64 {
  while (true) {
    const z = inline.always(normal(state));
    const root = 1 + c * z;
    if (root <= 0) continue;
    const v = root * root * root;
    const square = z * z;
    const u = inline.always(uniform(state));
    if (u < 1 - 0.0331 * square * square || Math.log(u) < 0.5 * square + d * (1 - v + Math.log(v))) return d * v;
  }
}

/** Of rate 1. The two shapes that the default priors draw for every entry need no rejection. */
export function fillGamma(state: usize, shape: f64, out: usize, count: i32): void {
  const end = out + 8 * count;
  if (shape === 1 || shape === 1.5) {
    fillExponential(state, out, count);
    for (; shape === 1.5 && out < end; out += 8) {
      const z = inline.always(normal(state));
      store<f64>(out, load<f64>(out) + 0.5 * z * z);
    }
    return;
  }
  const d = (shape < 1 ? shape + 1 : shape) - 1.0 / 3;
  const c = 1 / Math.sqrt(9 * d);
  for (; out < end; out += 8) {
    const draw = inline.always(byRejection(state, d, c));
    store<f64>(out, shape < 1 ? draw * Math.exp(-exponential(state) / shape) : draw);
  }
}
