import { describe, expect, test } from "vitest";
import { MISSING, OBSERVED } from "../../src/data/dataset.js";
import { allocate, kernels, withArena } from "../../src/kernels/arena.js";
import { Random } from "../../src/random/random.js";
import { normalCdf } from "../../src/stats/normal.js";
import { vectorOf } from "../support/matrices.js";
import { expectWithinError } from "../support/monte-carlo.js";

const COUNT = 100_000;

function drawsOf(draw, count = COUNT) {
  const random = new Random(11);
  return new Float64Array(count).map(() => draw(random));
}

/** `fill(state, out, constant)` calls a kernel; `constant(x)` is the address of a vector that holds x throughout. */
function kernelDraws(fill) {
  return withArena(() => {
    const state = allocate(4);
    new Int32Array(state.buffer, state.at, 8).set(new Random(12).words);
    const out = allocate(COUNT);
    fill(state.at, out.at, (value) => allocate(2 * COUNT).fill(value).at);
    return out.slice();
  });
}

/** At quantiles out to the 30th draw from each end, the distribution function is within binomial error of their rank. */
function expectDistribution(draws, cdf) {
  const { length } = draws;
  const sorted = draws.toSorted();
  expect(Number.isFinite(sorted[0]) && Number.isFinite(sorted[length - 1])).toBe(true);
  const lower = [30 / length, 0.001, 0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5];
  for (const share of [...lower, ...lower.map((below) => 1 - below)]) {
    const error = Math.sqrt((share * (1 - share)) / length);
    expectWithinError(cdf(sorted[Math.round(share * length)]), share, error, `quantile ${share}`);
  }
}

/** By its power series, divided by the series' own limit so that no gamma function is needed. */
function gammaCdf(shape) {
  const logLower = (x) => {
    let total = 0;
    for (let term = 1 / shape, k = 1; term > 1e-17 * total; k++) {
      total += term;
      term *= x / (shape + k);
    }
    return shape * Math.log(x) - x + Math.log(total);
  };
  return (x) => Math.exp(logLower(x) - logLower(shape + 50 + 12 * Math.sqrt(shape)));
}

describe("Random", () => {
  test("uniform", () =>
    expectDistribution(
      drawsOf((random) => random.uniform()),
      (x) => x,
    ));

  test("normal, past the ziggurat's last layer", () => {
    expectDistribution(
      drawsOf((random) => random.normal(), 1_500_000),
      normalCdf,
    );
  });

  test("exponential, past the ziggurat's last layer", () => {
    expectDistribution(
      drawsOf((random) => random.exponential(), 1_000_000),
      (x) => -Math.expm1(-x),
    );
  });

  test.each([0.05, 0.5, 1, 1.01, 1.5, 4, 400])("gamma of shape %d", (shape) => {
    expectDistribution(
      drawsOf((random) => random.gamma(shape)),
      gammaCdf(shape),
    );
  });

  test.each([
    ["integer", (random) => random.integer(4), [0.25, 0.25, 0.25, 0.25]],
    ["choose", (random) => random.choose(Float64Array.of(0, 3, 0, 1, 50), 4), [0, 0.75, 0, 0.25, 0]],
    ["accepts", (random) => Number(random.accepts(Math.log(0.3))), [0.7, 0.3]],
    ["accepts of NaN", (random) => Number(random.accepts(Number.NaN)), [1, 0]],
    [
      "shuffle",
      (random) => ["abc", "acb", "bac", "bca", "cab", "cba"].indexOf(random.shuffle([..."abc"]).join("")),
      new Array(6).fill(1 / 6),
    ],
  ])("%s has the right frequencies", (_, draw, shares) => {
    const draws = drawsOf(draw, 30_000);
    for (const [value, share] of shares.entries()) {
      const found = draws.filter((drawn) => drawn === value).length / draws.length;
      expectWithinError(found, share, Math.sqrt((share * (1 - share)) / draws.length), `${value}`);
    }
  });

  test("a seed repeats, and neighbouring seeds, streams and draws are uncorrelated", () => {
    const series = (seed, stream) => {
      const random = new Random(seed, stream);
      return new Float64Array(20_000).map(() => random.normal());
    };
    const first = series(1, 0);
    expect(series(1, 0).every((value, i) => value === first[i])).toBe(true);
    for (const other of [series(2, 0), series(1, 1), series(0, 1), series(1, -1), series(-1, 0), first.subarray(1)]) {
      const product = other.reduce((total, value, i) => total + value * first[i], 0) / other.length;
      expectWithinError(product, 0, 1 / Math.sqrt(other.length));
    }
  });
});

describe("the priors' scales", () => {
  test.each([
    [2, 0.5],
    [0.1, -3],
    [10, 2],
    [1, 1e-12],
    [1e6, 1e-200],
    [3, 0],
  ])("the lasso's is inverse Gaussian at λ = %d and ω = %d", (lambda, omega) => {
    const draws = kernelDraws((state, out, constant) =>
      kernels.addLasso(state, constant(lambda), constant(omega), out, constant(0), COUNT),
    );
    const perMean = Math.abs(omega) / lambda;
    expectDistribution(draws, (x) => {
      const root = lambda / Math.sqrt(x);
      const reflected = Math.exp(2 * lambda * Math.abs(omega)) * normalCdf(-root * (x * perMean + 1));
      return normalCdf(root * (x * perMean - 1)) + reflected;
    });
  });

  test("the adaptive rates are gamma", () => {
    const rates = kernelDraws((state, out, constant) =>
      kernels.drawLassoRates(state, 0.7, 0.2, constant(-0.3), out, COUNT),
    );
    expectDistribution(rates, (x) => gammaCdf(1.7)(0.5 * x));
    const ridges = kernelDraws((state, out, constant) =>
      kernels.addAdaptiveRidge(state, 1, 0.5, constant(-3), out, constant(0), COUNT),
    );
    expectDistribution(ridges, (x) => gammaCdf(1.5)(5 * x));
  });
});

describe("latent cells", () => {
  const [mean, sd] = [0.5, 2];
  const cellDraws = (level, bounds) =>
    kernelDraws((state, out, constant) => {
      const levels = allocate(COUNT / 8);
      new Int8Array(levels.buffer, levels.at, COUNT).fill(level);
      const cuts = vectorOf([-Infinity, ...bounds.map((bound) => mean + sd * bound)]);
      kernels.drawCells(state, levels.at, cuts.at, constant(mean), sd, out, COUNT);
    });

  test.each([
    [-Infinity, 0.3],
    [-0.5, 1.2],
    [-1.5, 2],
    [0, Infinity],
    [0.2, 0.9],
    [1, 3],
    [-4, -3.99],
    [8, Infinity],
    [-Infinity, -30],
  ])("are normal between %d and %d", (lower, upper) => {
    const draws = cellDraws(1, [lower, upper]).map((z) => (z - mean) / sd);
    expect(draws.every((z) => z >= lower - 1e-12 && z <= upper + 1e-12)).toBe(true);
    const tail = lower > 0 ? (z) => normalCdf(-z) : normalCdf;
    expectDistribution(draws, (z) => (tail(z) - tail(lower)) / (tail(upper) - tail(lower)));
  });

  test("are unconstrained when missing, untouched when observed, and NaN, not a hang, after an overflow", () => {
    expectDistribution(cellDraws(MISSING, []), (z) => normalCdf((z - mean) / sd));
    expect(cellDraws(OBSERVED, []).every((z) => z === 0)).toBe(true);
    for (const lower of [Number.NaN, 1e200]) expect(cellDraws(1, [lower, Infinity])[0]).toBeNaN();
  });
});
