import { expect, test } from "vitest";
import { allocate, allocateAs, kernels } from "../../src/kernels/arena.js";
import { packedIndex } from "../../src/linalg/packed.js";
import { Blocks } from "../../src/models/joint/blocks.js";
import { PairLikelihood } from "../../src/models/joint/pair-likelihood.js";
import { Network } from "../../src/sweep/network.js";
import { State } from "../../src/sweep/state.js";
import { groupOf, packed, range, sum } from "../support/engine.js";
import { expectClose, forSizes, positiveDefinite, vectorOf } from "../support/matrices.js";

test("the evidence of configurations is that of their blocks, by quadrature", () => {
  forSizes((size, random) => {
    const groups = 1 + (size % 9);
    const blocks = new Blocks(groups, random);
    blocks.precision.set(range(groups).map(() => 5 * random.exponential()));
    blocks.linear.set(range(groups).map(() => 2 * random.normal()));
    const configurations = range(4).map(() => range(groups).map(() => random.integer(groups + 1)));
    const labels = allocateAs(Uint8Array, 4 * groups);
    labels.set(configurations.flat());

    const [variance, step] = [0.3, 0.01];
    const grid = range(1601).map((at) => (at - 800) * step);
    const logEvidence = (configuration) =>
      sum(
        range(groups).map((block) => {
          const members = range(groups).filter((k) => configuration[k] === block + 1);
          const logLikelihood = (t) =>
            sum(members.map((k) => blocks.linear[k] * t - 0.5 * blocks.precision[k] * t * t));
          const integral = step * sum(grid.map((t) => Math.exp(logLikelihood(t) - (0.5 * t * t) / variance)));
          return Math.log(integral / Math.sqrt(2 * Math.PI * variance));
        }),
      );

    const found = vectorOf([7, 0, -Infinity, 0, 7]);
    blocks.logEvidences(labels, 1, 4, variance, found);
    expectClose([found[1], found[3]], [logEvidence(configurations[1]), logEvidence(configurations[3])]);
    expect([found[0], found[2], found[4]]).toEqual([7, -Infinity, 7]);
    expectClose([blocks.logEvidence(labels, 2 * groups, variance)], [logEvidence(configurations[2])]);
  });
});

test("log weights become weights relative to the largest", () => {
  forSizes((count, random) => {
    const logs = range(count).map((at) => (at % 3 === 2 ? -Infinity : 1000 + 20 * random.normal()));
    const weights = vectorOf(logs);
    const largest = kernels.exponentiate(weights.at, count);
    expect(largest).toBe(Math.max(...logs));
    expectClose(
      weights,
      logs.map((log) => Math.exp(log - largest)),
    );
  });
});

/** Three groups open at a random column; the last lacks the variable after it. */
function openColumn(p, random) {
  const j = random.integer(p);
  const networks = [[], [], [(j + 1) % p]].map((lacking, k) => {
    const [covariance, rows] = [positiveDefinite(p, random), positiveDefinite(p, random)];
    const group = groupOf(p, 10 + k, (i, l) => covariance[i][l], lacking);
    const network = new Network(group, new State(), "group");
    network.precision.set(packed(p, (i, l) => (i === l || group.present[i] * group.present[l] ? rows[i][l] : 0)));
    network.scale.set(range(p).map(() => 0.1 + 0.1 * random.uniform()));
    network.refresh();
    network.open(j);
    return network;
  });
  const blocks = new Blocks(3, random);
  const likelihood = new PairLikelihood(networks, blocks);
  likelihood.open(j);
  const gamma = ({ gamma, beta, u, covariance }, i, t) =>
    gamma - 2 * u[i] * (t - beta[i]) - covariance.diagonal[i] * (t - beta[i]) ** 2;
  const logLikelihood = (network, i, t) =>
    0.5 * network.n * Math.log(gamma(network, i, t)) -
    network.scale[i] * network.scale[j] * network.scatter[packedIndex(i, j)] * t;
  return { j, networks, blocks, likelihood, logLikelihood };
}

function derivatives(f, t, step = 1e-4) {
  return [(f(t + step) - f(t - step)) / (2 * step), (f(t + step) - 2 * f(t) + f(t - step)) / step ** 2];
}

test("a pair's Gaussians lie at the likelihoods' modes, and the remainder is what they miss", () => {
  forSizes((p, random) => {
    const { j, networks, blocks, likelihood, logLikelihood } = openColumn(p, random);
    for (const i of [(j + 1) % p, (j + 2) % p]) {
      expect(likelihood.next(i, vectorOf(range(p).fill(-Infinity)))).toBe(i);
      const values = allocate(3);
      let remainder = 0;
      for (const [k, network] of networks.entries()) {
        const [precision, linear] = [blocks.precision[k], blocks.linear[k]];
        if (!network.present[i]) {
          expect([precision, linear]).toEqual([0, 0]);
          continue;
        }
        const exact = (t) => logLikelihood(network, i, t);
        expectClose(derivatives(exact, linear / precision), [0, -precision], 1e-4);
        values[k] = (linear / precision + network.beta[i]) / 2;
        const missed = (t) => exact(t) - linear * t + 0.5 * precision * t * t;
        remainder += missed(values[k]) - missed(network.beta[i]);
      }
      expectClose([likelihood.remainder(i, values)], [remainder]);
      expect(likelihood.remainder(i, values.fill(1e6))).toBe(-Infinity);
    }
  }, 3);
});

test("the scan stops at the entries whose score statistics reach their hurdles", () => {
  forSizes((p, random) => {
    const { j, networks, likelihood, logLikelihood } = openColumn(p, random);
    const statistic = (network, i) => {
      const [slope, curvature] = derivatives((t) => logLikelihood(network, i, t), 0);
      return Number.isNaN(slope) ? Infinity : (slope * slope) / -curvature;
    };
    const halves = range(p).map(
      (i) => 0.5 * sum(networks.map((network) => network.present[i] && statistic(network, i))),
    );
    const wanted = range(p).filter((i) => i !== j && (halves[i] === Infinity || random.uniform() < 0.3));
    const hurdles = vectorOf(halves.map((half, i) => (wanted.includes(i) ? 0.9 : 1.1) * half));
    const stops = [];
    for (let i = likelihood.next(0, hurdles); i < p; i = likelihood.next(i + 1, hurdles)) stops.push(i);
    expect(stops).toEqual(wanted);
    for (const i of stops) expectClose([1 / (1 + hurdles[i])], [1 / (1 + halves[i])], 1e-4);
  }, 3);
});
