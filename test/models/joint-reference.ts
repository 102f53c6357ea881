// The joint model from its definition: draws from the prior, weighted by the likelihood. No Markov chain, and nothing
// of the model's source.
import { allPairs, packedIndex } from "../../src/linalg/packed.js";
import { Random } from "../../src/random/random.js";
import { range, sum } from "../support/engine.js";

const factorial = (count) => (count <= 1 ? 1 : count * factorial(count - 1));

/** Every labelling in which some groups differ, label 0 being the zero block, repeated Π(block size − 1)! times. */
export function differingConfigurations(groups) {
  let all = [[]];
  for (let k = 0; k < groups; k++) {
    all = all.flatMap((start) => range(Math.max(0, ...start) + 2).map((label) => [...start, label]));
  }
  return all
    .filter((labels) => new Set(labels).size > 1)
    .flatMap((labels) => {
      const sizes = [...new Set(labels)].map((block) => labels.filter((label) => label === block).length);
      return new Array(sizes.reduce((weight, size) => weight * factorial(size - 1), 1)).fill(labels);
    });
}

/** Returns a function that fills `t[group][pair]` from the prior; false when the draw contradicts a certain edge. */
function priorSampler({ dataset, prior, knownEdges }, random) {
  const groups = dataset.groups.length;
  const differing = differingConfigurations(groups);
  const concentration = prior.differing * (groups > 4 ? 2 ** (groups - 4) : 1);
  const [nowhere, everywhere] = [0, 1].map((label) => new Array(groups).fill(label));
  const known = allPairs(dataset.variables.length).map(
    (pair) => knownEdges.find((edge) => `${edge.pair}` === `${pair}`)?.probability,
  );
  const values = new Float64Array(groups + 1);
  return (t) => {
    const absent = random.gamma(prior.absent);
    const [ordinary, strong] = range(2).map(() => random.gamma(prior.shared / 2));
    const shared = ordinary + strong;
    const present = shared + (groups > 1 ? random.gamma(prior.differing) : 0);
    const sharedSd = Math.sqrt(prior.sharedRate / random.gamma(prior.sharedShape));
    const otherSd = Math.sqrt(prior.differingRate / random.gamma(prior.differingShape));
    const urn = [];
    for (let pair = 0; pair < known.length; pair++) {
      let labels = nowhere;
      if (random.uniform() < (known[pair] ?? present / (present + absent))) labels = everywhere;
      if (labels === everywhere && random.uniform() > shared / present) {
        const fresh = random.uniform() < concentration / (concentration + urn.length);
        labels = fresh ? differing[random.integer(differing.length)] : urn[random.integer(urn.length)];
        urn.push(labels);
      }
      if (known[pair] === 1 && labels.includes(0)) return false;
      const sd = labels === everywhere && random.uniform() < ordinary / shared ? sharedSd : otherSd;
      for (let block = 1; block <= groups; block++) values[block] = random.normal() * sd;
      for (let k = 0; k < groups; k++) t[k][pair] = values[labels[k]];
    }
    return true;
  };
}

/** Returns a function for the determinant of one group's T, over the variables it has; 0 outside the cone. */
function determinantOf({ present }) {
  const p = present.length;
  const m = new Float64Array(p * p);
  return (t) => {
    for (let i = 0, pair = 0; i < p; i++) {
      m[i * p + i] = 1;
      for (let j = i + 1; j < p; j++) m[i * p + j] = present[i] * present[j] * t[pair++];
    }
    let determinant = 1;
    for (let c = 0; c < p; c++) {
      if (m[c * p + c] <= 0) return 0;
      determinant *= m[c * p + c];
      for (let i = c + 1; i < p; i++) {
        for (let j = i; j < p; j++) m[i * p + j] -= (m[c * p + i] * m[c * p + j]) / m[c * p + c];
      }
    }
    return determinant;
  };
}

/**
 * Returns an unbiased estimator of ∫Πd^(n − 1)·exp(−d'(R∘T)d/2), up to a constant, for sample correlations R. The
 * length of d integrates out in closed form. Its direction is drawn as that of χ_n variables, stretched to the mode.
 */
function scaleIntegralOf({ present, scatter, degrees }, random) {
  const p = present.length;
  const root = (i) => Math.sqrt(scatter[packedIndex(i, i)]) || 1;
  const correlations = allPairs(p).map(([i, j]) => scatter[packedIndex(i, j)] / (root(i) * root(j)));
  const m = new Float64Array(p * p);
  const d = new Float64Array(p);
  const others = (i) => {
    let total = 0;
    for (let j = 0; j < p; j++) total += m[i * p + j] * d[j];
    return total;
  };
  const variables = sum(present);
  return (t) => {
    for (let i = 0, pair = 0; i < p; i++) {
      d[i] = present[i];
      for (let j = i + 1; j < p; j++, pair++) m[i * p + j] = m[j * p + i] = correlations[pair] * t[pair];
    }
    for (let step = 0; step < 3 * p; step++) {
      const linear = others(step % p);
      d[step % p] = (present[step % p] * (Math.sqrt(linear * linear + 4) - linear)) / 2;
    }
    let stretch = 1;
    let squares = 0;
    for (let i = 0; i < p; i++) {
      if (!present[i]) continue;
      const square = random.gamma(degrees / 2);
      stretch *= d[i];
      squares += square;
      d[i] *= Math.sqrt(square);
    }
    let quadratic = 0;
    for (let i = 0; i < p; i++) quadratic += d[i] * (d[i] + others(i));
    return stretch ** degrees * (squares / quadratic) ** ((degrees * variables) / 2);
  };
}

/** Calls `visit(t, determinants)` for each of `draws` prior draws that is positive definite in every group. */
export function forEachPriorDraw(problem, draws, random, visit) {
  const { groups, variables } = problem.dataset;
  const draw = priorSampler(problem, random);
  const functions = groups.map(determinantOf);
  const t = groups.map(() => new Float64Array(allPairs(variables.length).length));
  const determinants = new Float64Array(groups.length);
  const isInside = (determinant, k) => {
    determinants[k] = determinant(t[k]);
    return determinants[k] > 0;
  };
  for (let done = 0; done < draws; done++) if (draw(t) && functions.every(isInside)) visit(t, determinants);
}

/** Posterior means and their errors, each with the name and the place of the tally's sum that estimates it. */
export function jointPosterior(problem, draws) {
  const { groups, variables } = problem.dataset;
  const size = (variables.length * (variables.length + 1)) / 2;
  const entries = allPairs(variables.length).flatMap(([i, j], pair) => {
    const has = (k) => groups[k].present[i] && groups[k].present[j];
    const entry = (name, matrix, k, m) =>
      has(k) && has(m) ? [{ name, at: matrix * size + packedIndex(i, j), pair, k, m }] : [];
    return [
      ...groups.flatMap((_, k) => [...entry("partial", k, k, k), ...entry("inclusion", k, k, k)]),
      ...allPairs(groups.length).flatMap(([k, m], comparison) => entry("differs", comparison, k, m)),
    ];
  });
  const random = new Random(99);
  const integrals = groups.map((group) => scaleIntegralOf(group, random));
  // Σwx, Σw²x and Σw²x²
  const [first, cross, second] = range(3).map(() => new Float64Array(entries.length));
  let total = 0;
  let squares = 0;
  forEachPriorDraw(problem, draws, random, (t, determinants) => {
    let w = 1;
    for (let k = 0; k < groups.length; k++) w *= determinants[k] ** (groups[k].degrees / 2) * integrals[k](t[k]);
    total += w;
    squares += w * w;
    for (let e = 0; e < entries.length; e++) {
      const { name, pair, k, m } = entries[e];
      const x = name === "partial" ? -t[k][pair] : Number(t[k][pair] !== (name === "differs" ? t[m][pair] : 0));
      first[e] += w * x;
      cross[e] += w * w * x;
      second[e] += w * w * x * x;
    }
  });
  const means = entries.map(({ name, at }, e) => {
    const mean = first[e] / total;
    const error = Math.sqrt(Math.max(0, second[e] - 2 * mean * cross[e] + mean * mean * squares)) / total;
    return { name, at, mean, error };
  });
  return { means, effectiveDraws: (total * total) / squares };
}
