import { assessConvergence } from "../diagnostics/convergence.js";
import { comparableChains } from "../diagnostics/trace-diagnostics.js";
import { InputError } from "../errors.js";
import { allPairs } from "../linalg/packed.js";
import type { ModelName } from "../models/registry.js";
import { correlation } from "../stats/moments.js";
import { type Contrast, readContrast } from "./contrast.js";
import { type Network, readNetwork } from "./network.js";
import type { SummaryOptions } from "./options.js";
import { valuesAt } from "./pooled.js";
import type { Posterior } from "./posterior.js";
import type { Pair } from "./summary.js";
import { createView, pairNames } from "./view.js";

/** Every two-element array holds the first fit's value and then the second's. */
export interface FitComparison {
  models: [ModelName, ModelName];
  /** About each group's edges. */
  groups: ({ name: string } & FitAgreement)[];
  /** About the listed differences of every two groups. */
  comparisons: ({ from: string; to: string } & FitAgreement)[];
  notes: string[];
}

export interface FitAgreement {
  /** Of the mean partial correlations, or of their differences, over all pairs. */
  estimateCorrelation: number | null;
  /** Of the inclusion or difference probabilities; null unless both models have them. */
  probabilityCorrelation: number | null;
  /** How many pairs each fit selects, and how many both do. */
  selected: [number, number];
  shared: number;
  /** The pairs that only one fit selects, the widest gap first. */
  disagreements: {
    pair: Pair;
    selected: [boolean, boolean];
    estimate: [number, number];
    probability: [number | null, number | null];
  }[];
}

interface Answers {
  pairs: Uint32Array;
  mean: Float64Array;
  probability?: Float64Array;
  selected: Set<number>;
}

/** Sets two fits of the same data side by side, such as those of two priors. */
export function compareFits(
  first: Posterior,
  second: Posterior,
  firstOptions: SummaryOptions = {},
  secondOptions: SummaryOptions = firstOptions,
): FitComparison {
  const { dataset } = first.problem;
  if (dataset.checksum !== second.problem.dataset.checksum) {
    throw new InputError(
      "These are not fits of the same data. Fit both to the same file, with the same groups, columns and margins.",
    );
  }
  const { showGroups, showVariables } = firstOptions;
  const views = [createView(first, firstOptions), createView(second, { ...secondOptions, showGroups, showVariables })];
  const networks = views.map((view) => view.groups.map((group) => readNetwork(view, group)));
  const names = views[0].groups.map((group) => dataset.groups[group].name);
  const groups = names.map((name, group) => ({
    name,
    ...agreement(first, edgeAnswers(networks[0][group]), edgeAnswers(networks[1][group])),
  }));
  const comparisons = allPairs(names.length).map(([from, to]) => {
    const [x, y] = views.map((view, fit) =>
      differenceAnswers(readContrast(view, networks[fit][from], networks[fit][to])),
    );
    return { from: names[from], to: names[to], ...agreement(first, x, y) };
  });
  const notes = [];
  if (
    [...groups, ...comparisons].some((row) => row.probabilityCorrelation === null || row.estimateCorrelation === null)
  ) {
    notes.push("A correlation is undefined where a model has no such probabilities, or a fit's values are all equal.");
  }
  for (const [fit, view] of views.entries()) {
    if (assessConvergence(view.problem, comparableChains(view.chains)).converged) continue;
    notes.push(
      `The ${fit === 0 ? "first" : "second"} fit has not converged, so some disagreement is Monte Carlo error.`,
    );
  }
  return { models: [first.problem.model, second.problem.model], groups, comparisons, notes };
}

function edgeAnswers({ pairs, mean, inclusion, selected }: Network): Answers {
  return { pairs, mean, probability: inclusion, selected: new Set(pairs.filter((pair) => selected[pair])) };
}

function differenceAnswers({ pairs, mean, probability, listed }: Contrast): Answers {
  return { pairs, mean, probability, selected: new Set(listed) };
}

function agreement({ problem }: Posterior, x: Answers, y: Answers): FitAgreement {
  const correlate = (a: Float64Array, b: Float64Array) => correlation(valuesAt(a, x.pairs), valuesAt(b, x.pairs));
  const [a, b] = x.probability && y.probability ? [x.probability, y.probability] : [x.mean, y.mean];
  const disputed = [...x.pairs.filter((pair) => x.selected.has(pair) !== y.selected.has(pair))];
  disputed.sort((one, other) => Math.abs(a[other] - b[other]) - Math.abs(a[one] - b[one]));
  return {
    estimateCorrelation: correlate(x.mean, y.mean),
    probabilityCorrelation: x.probability && y.probability ? correlate(x.probability, y.probability) : null,
    selected: [x.selected.size, y.selected.size],
    shared: (x.selected.size + y.selected.size - disputed.length) / 2,
    disagreements: disputed.map((pair) => ({
      pair: pairNames(problem.dataset, pair),
      selected: [x.selected.has(pair), y.selected.has(pair)],
      estimate: [x.mean[pair], y.mean[pair]],
      probability: [x.probability?.[pair] ?? null, y.probability?.[pair] ?? null],
    })),
  };
}
