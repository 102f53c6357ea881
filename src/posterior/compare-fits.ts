import type { Dataset } from "../data/dataset.js";
import { InputError } from "../errors.js";
import { allPairs } from "../linalg/packed.js";
import type { ModelName } from "../models/registry.js";
import { correlation } from "../stats/moments.js";
import { type Contrast, readContrast } from "./contrast.js";
import { type Network, readNetwork } from "./network.js";
import { valuesAt } from "./pooled.js";
import type { Pair } from "./summary.js";
import { type Fitted, pairNames, viewOf } from "./view.js";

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

/** Sets two fits of the same data side by side, such as those of two priors, on what the first one shows. */
export function compareFits(first: Fitted, second: Fitted): FitComparison {
  const { dataset } = first.posterior.problem;
  if (dataset.checksum !== second.posterior.problem.dataset.checksum) {
    throw new InputError(
      "These are not fits of the same data. Fit both to the same file, with the same groups, columns and margins.",
    );
  }
  const shown = viewOf(first);
  const views = [shown, { ...viewOf(second), groups: shown.groups, variables: shown.variables }];
  const networks = views.map((view) => view.groups.map((group) => readNetwork(view, group)));
  const names = first.groups.map((group) => group.name);
  const groups = names.map((name, group) => ({
    name,
    ...agreement(dataset, edgeAnswers(networks[0][group]), edgeAnswers(networks[1][group])),
  }));
  const comparisons = allPairs(names.length).map(([from, to]) => {
    const [x, y] = views.map((view, fit) =>
      differenceAnswers(readContrast(view, networks[fit][from], networks[fit][to])),
    );
    return { from: names[from], to: names[to], ...agreement(dataset, x, y) };
  });
  const notes = Object.entries({ first, second })
    .filter(([, fit]) => !fit.diagnostics.converged)
    .map(([which]) => `The ${which} fit has not converged, so some disagreement may be Monte Carlo error.`);
  if (
    [...groups, ...comparisons].some((row) => row.probabilityCorrelation === null || row.estimateCorrelation === null)
  ) {
    notes.push("A correlation is undefined where a model has no such probabilities, or a fit's values are all equal.");
  }
  return { models: [first.model, second.model], groups, comparisons, notes };
}

function edgeAnswers({ pairs, mean, inclusion, selected }: Network): Answers {
  return { pairs, mean, probability: inclusion, selected: new Set(pairs.filter((pair) => selected[pair])) };
}

function differenceAnswers({ pairs, mean, probability, listed }: Contrast): Answers {
  return { pairs, mean, probability, selected: new Set(listed) };
}

function agreement(dataset: Dataset, x: Answers, y: Answers): FitAgreement {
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
      pair: pairNames(dataset, pair),
      selected: [x.selected.has(pair), y.selected.has(pair)],
      estimate: [x.mean[pair], y.mean[pair]],
      probability: [x.probability?.[pair] ?? null, y.probability?.[pair] ?? null],
    })),
  };
}
