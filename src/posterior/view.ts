import type { Dataset } from "../data/dataset.js";
import { columnSelector } from "../data/tables/names.js";
import { InputError } from "../errors.js";
import { allPairs, packedIndex, packedPair } from "../linalg/packed.js";
import { MODELS, type ModelName } from "../models/registry.js";
import { parseOptions } from "../parse-options.js";
import type { Problem } from "../sampling/types.js";
import { KeptDraws } from "./kept-draws.js";
import { groupFinder, variableFinder } from "./names.js";
import { type EdgeSettings, edgeSettings, type SummaryOptions, summaryOptions } from "./options.js";
import { recordedSweeps, type Sample } from "./pooled.js";
import type { Posterior } from "./posterior.js";
import type { Matrix, Pair, Summary } from "./summary.js";

/** More draws than this would not change an interval visibly. */
const MOST_DRAWS = 4000;

export interface Selection extends EdgeSettings {
  fdr: number;
  level: number;
  /** The groups shown, in the order asked for, and the variables shown, in the order of the data. */
  groups: number[];
  variables: number[];
}

/** A posterior with the choices for reading it. Its chains are those that have recorded something. */
export interface View extends Sample, Selection {
  family: (typeof MODELS)[ModelName]["family"];
  recorded: number;
  draws: KeptDraws;
}

/** A summary with the posterior behind it, as `fit` returns. */
export type Fitted = Summary & { posterior: Posterior };

/** Checks the options against a problem, so that a mistake in them can stop a run before it samples. */
export function resolveSummaryOptions({ model, dataset }: Problem, given: SummaryOptions = {}): Selection {
  const options = parseOptions(summaryOptions, given);
  const { fdr, level, showGroups, showVariables } = options;
  const groups = showGroups ? [...new Set(showGroups.map(groupFinder(dataset)))] : [...dataset.groups.keys()];
  const variables = showVariables
    ? columnSelector(dataset.variables)("show-variables", showVariables).sort((a, b) => a - b)
    : [...dataset.variables.keys()];
  if (variables.length < 2) throw new InputError("--show-variables needs at least two variables, to make a pair.");
  return { ...edgeSettings(model, options), fdr, level, groups, variables };
}

export function createView({ problem, chains }: Posterior, selection: Selection): View {
  const sample = { problem, chains: chains.filter((chain) => chain.tally.count > 0) };
  if (sample.chains.length === 0) {
    throw new InputError("This run stopped during warm-up, so it has no draws yet. Continue it with `diffnet resume`.");
  }
  return {
    ...sample,
    ...selection,
    family: MODELS[problem.model].family,
    recorded: recordedSweeps(chains),
    draws: new KeptDraws(sample, MOST_DRAWS),
  };
}

/** The view that a summary was made with. */
export function viewOf(result: Fitted): View {
  const { dataset } = result.posterior.problem;
  const { fdr, level, edgeRule, threshold } = result.settings;
  const groups = result.groups.map((group) => group.name).map(groupFinder(dataset));
  const variables = result.variables.map(variableFinder(dataset));
  return createView(result.posterior, { fdr, level, edgeRule, threshold, groups, variables });
}

/** Every two of the groups shown, as `from` and `to`. */
export function comparedGroups({ groups }: View): [number, number][] {
  return allPairs(groups.length).map(([from, to]) => [groups[from], groups[to]]);
}

/** The variables shown that every one of the groups can estimate. */
export function estimableVariables({ problem, variables }: View, groups: number[]): number[] {
  return variables.filter((variable) => groups.every((group) => problem.dataset.groups[group].present[variable]));
}

/** The increasing packed indices of every two of some increasing variables. */
export function pairsAmong(variables: number[]): Uint32Array {
  const pairs = new Uint32Array((variables.length * (variables.length - 1)) / 2);
  let count = 0;
  for (let second = 1; second < variables.length; second++) {
    for (let first = 0; first < second; first++) pairs[count++] = packedIndex(variables[first], variables[second]);
  }
  return pairs;
}

export function pairNames({ variables }: Dataset, index: number): Pair {
  const [first, second] = packedPair(index);
  return [variables[first], variables[second]];
}

/** The variables shown, with null for those that one of the groups lacks. */
export function toMatrix(view: View, groups: number[], packed: ArrayLike<number>, diagonal?: number): Matrix {
  const estimable = new Set(estimableVariables(view, groups));
  const known = view.variables.map((variable) => estimable.has(variable));
  const whole = known.every(Boolean);
  return view.variables.map((i, row) => {
    // Filled with a fraction first, the row holds unboxed doubles: a third of the memory.
    const values: Matrix[number] = new Array(known.length).fill(0.5);
    for (let column = 0; column < known.length; column++) {
      if (known[row] && known[column]) values[column] = packed[packedIndex(i, view.variables[column])];
    }
    if (diagonal !== undefined) values[row] = diagonal;
    return whole ? values : values.map((value, column) => (known[row] && known[column] ? value : null));
  });
}

export function showsEveryVariable({ problem, variables }: View): boolean {
  return variables.length === problem.dataset.variables.length;
}
