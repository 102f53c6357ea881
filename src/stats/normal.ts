export function normalLogDensity(x: number): number {
  return -0.5 * x * x - 0.5 * Math.log(2 * Math.PI);
}

/** A power series near the centre; Laplace's continued fraction in the tails, which keeps their relative accuracy. */
export function normalCdf(x: number): number {
  const size = Math.abs(x);
  const density = Math.exp(normalLogDensity(x));
  if (size < 3) {
    let sum = x;
    for (let term = x, odd = 3; Math.abs(term) > 1e-17; odd += 2) {
      term *= (x * x) / odd;
      sum += term;
    }
    return 0.5 + density * sum;
  }
  let fraction = size;
  for (let depth = Math.ceil(8 + 400 / (x * x)); depth > 0; depth--) fraction = size + depth / fraction;
  return x < 0 ? density / fraction : 1 - density / fraction;
}

/** Abramowitz and Stegun's 26.2.23, good to 4.5e-4, and two of Halley's steps. */
export function normalQuantile(p: number): number {
  if (p > 0.5) return -normalQuantile(1 - p);
  if (p === 0.5) return 0;
  if (p === 0) return -Infinity;
  const t = Math.sqrt(-2 * Math.log(p));
  let x = (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308))) - t;
  for (let step = 0; step < 2; step++) {
    const excess = (normalCdf(x) - p) / Math.exp(normalLogDensity(x));
    x -= excess / (1 + 0.5 * x * excess);
  }
  return x;
}
