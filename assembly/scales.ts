// The prior's part of a column step. Each kernel works on whole panels, so `count` is even.
import { fillGamma } from "./gamma";
import { fillNormal, fillUniform, uniform } from "./random";
import { madd } from "./vector";

/** λ ~ Gamma(shape + 1, |ω| + rate) */
export function drawLassoRates(state: usize, shape: f64, rate: f64, omega: usize, lambda: usize, count: i32): void {
  fillGamma(state, shape + 1, lambda, count);
  for (let at: usize = 0; at < <usize>count * 8; at += 16) {
    const size = f64x2.add(f64x2.abs(v128.load(omega + at)), f64x2.splat(rate));
    v128.store(lambda + at, f64x2.div(v128.load(lambda + at), size));
  }
}

/**
 * held += 1/φ ~ InverseGaussian(λ/|ω|, λ²), after Michael, Schucany and Haas (1976). Their smaller root is written as
 * λ²/d, which neither cancels nor divides by ω. `scratch` holds 2·count numbers.
 */
export function addLasso(state: usize, lambda: usize, omega: usize, held: usize, scratch: usize, count: i32): void {
  const uniforms = scratch + 8 * count;
  fillNormal(state, scratch, count);
  fillUniform(state, uniforms, count);
  for (let at: usize = 0; at < <usize>count * 8; at += 16) {
    const z = v128.load(scratch + at);
    const rate = v128.load(lambda + at);
    const value = v128.load(omega + at);
    const half = f64x2.mul(f64x2.splat(0.5), f64x2.mul(z, z));
    const size = f64x2.mul(rate, f64x2.abs(value));
    const sum = f64x2.add(size, half);
    const d = f64x2.add(sum, f64x2.sqrt(f64x2.mul(half, f64x2.add(sum, size))));
    const smaller = f64x2.le(f64x2.mul(v128.load(uniforms + at), f64x2.add(d, size)), d);
    const above = v128.bitselect(f64x2.mul(rate, rate), d, smaller);
    const below = v128.bitselect(d, f64x2.mul(value, value), smaller);
    v128.store(held + at, f64x2.add(v128.load(held + at), f64x2.div(above, below)));
  }
}

/** held += τ ~ Gamma(shape + ½, ω²/2 + rate) */
export function addAdaptiveRidge(
  state: usize,
  shape: f64,
  rate: f64,
  omega: usize,
  held: usize,
  scratch: usize,
  count: i32,
): void {
  fillGamma(state, shape + 0.5, scratch, count);
  for (let at: usize = 0; at < <usize>count * 8; at += 16) {
    const value = v128.load(omega + at);
    const size = madd(f64x2.splat(rate), f64x2.splat(0.5), f64x2.mul(value, value));
    v128.store(held + at, f64x2.add(v128.load(held + at), f64x2.div(v128.load(scratch + at), size)));
  }
}

/**
 * Turns each entry's prior odds of the slab into the squared linear term b² above which it takes the slab. With the
 * entry integrated out, its log odds rise linearly in b², and this is where they reach logit(U).
 */
export function oddsToThresholds(
  state: usize,
  c: f64,
  diagonal: usize,
  spike: f64,
  slab: f64,
  odds: usize,
  count: i32,
): void {
  const perGap = 1 / (spike - slab);
  for (let at: usize = 0; at < <usize>count * 8; at += 8) {
    const a = c * load<f64>(diagonal + at);
    const u = inline.always(uniform(state));
    const against = (1 - u) * load<f64>(odds + at);
    const shortfall = (u * u * spike * (a + slab)) / (against * against * slab * (a + spike));
    store<f64>(odds + at, Math.log(shortfall) * (a + spike) * (a + slab) * perGap);
  }
}
