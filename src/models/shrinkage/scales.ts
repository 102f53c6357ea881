import type { Random } from "../../random/random.js";

/**
 * For the prior exp(−λ|ω|): 1/φ ~ InverseGaussian(λ/|ω|, λ²), after Michael, Schucany and Haas (1976).
 * Their smaller root is written as λ²/d, which neither cancels nor divides by ω.
 */
export function lassoPrecision(omega: number, lambda: number, random: Random): number {
  const z = random.normal();
  const half = 0.5 * z * z;
  const size = lambda * Math.abs(omega);
  const d = size + half + Math.sqrt(half * (half + 2 * size));
  return random.uniform() * (d + size) <= d ? (lambda * lambda) / d : d / (omega * omega);
}

/** For the prior (|ω| + rate)^−(shape + 1): λ ~ Gamma(shape + 1, |ω| + rate), then the lasso's step. */
export function adaptiveLassoPrecision(omega: number, shape: number, rate: number, random: Random): number {
  return lassoPrecision(omega, random.gamma(shape + 1) / (Math.abs(omega) + rate), random);
}

/** For the prior (ω²/2 + rate)^−(shape + ½): τ ~ Gamma(shape + ½, ω²/2 + rate). */
export function adaptiveRidgePrecision(omega: number, shape: number, rate: number, random: Random): number {
  return random.gamma(shape + 0.5) / (0.5 * omega * omega + rate);
}
