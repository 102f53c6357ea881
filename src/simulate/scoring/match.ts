/** Sets a fit's estimates beside the truth, as plain matrices in the fit's order of variables. */
import { InputError } from "../../errors.js";
import type { Comparison, GroupSummary, Matrix, Pair, Summary } from "../../posterior/summary.js";
import { partialCorrelations, type Square, setPair, squareOf, standardised, subtract } from "../matrices.js";
import type { Truth } from "../truth.js";

export interface MatchedGroup {
  name: string;
  precision: Square;
  partial: Square;
  /** 1 for an edge, else 0. */
  selected: Square;
  /** Larger for a likelier edge: its probability, or else the size of its partial correlation. */
  evidence: Square;
  truePrecision: Square;
  truePartial: Square;
}

export interface MatchedComparison {
  from: MatchedGroup;
  to: MatchedGroup;
  verdict: Comparison["verdict"];
  /** 1 for a listed difference, else 0. */
  selected: Square;
  /** Larger for a likelier difference: its probability, or else its size. */
  evidence: Square;
  hasProbabilities: boolean;
  trueDifference: Square;
}

export interface Matched {
  variables: string[];
  groups: MatchedGroup[];
  comparisons: MatchedComparison[];
}

export function matchTruth(summary: Summary, truth: Truth): Matched {
  const { variables } = summary;
  const p = variables.length;
  const positions = truthPositions(variables, truth);
  const indices = new Map(variables.map((name, index) => [name, index]));

  function indicator(listed: { pair: Pair }[]): Square {
    const matrix = squareOf(p, () => 0);
    for (const { pair } of listed) setPair(matrix, pair.map((name) => indices.get(name)) as [number, number], 1);
    return matrix;
  }

  function matchGroup(group: GroupSummary): MatchedGroup {
    const source = truePrecisionOf(group.name, summary, truth);
    const ordered = squareOf(p, (i, j) => source[positions[i]][positions[j]]);
    return {
      name: group.name,
      precision: filled(group.precisionMean),
      partial: filled(group.partialCorrelation),
      selected: indicator(group.edges),
      evidence: sizes(group.inclusion ?? group.partialCorrelation),
      // Other margins estimate the precision of variables with unit variance.
      truePrecision: summary.data.margins === "as-is" ? ordered : standardised(ordered),
      truePartial: partialCorrelations(ordered),
    };
  }

  const groups = summary.groups.map(matchGroup);
  const comparisons = summary.comparisons.map((comparison) => {
    const [from, to] = [comparison.from, comparison.to].map((name) => groups.filter((group) => group.name === name)[0]);
    return {
      from,
      to,
      verdict: comparison.verdict,
      selected: indicator(comparison.differences),
      evidence: sizes(comparison.probability ?? subtract(to.partial, from.partial)),
      hasProbabilities: comparison.probability !== undefined,
      trueDifference: subtract(to.truePartial, from.truePartial),
    };
  });
  return { variables, groups, comparisons };
}

function truthPositions(variables: string[], truth: Truth): number[] {
  const unmatched =
    variables.find((name) => !truth.variables.includes(name)) ??
    truth.variables.find((name) => !variables.includes(name));
  if (unmatched !== undefined) {
    throw new InputError(
      `The variable "${unmatched}" is in only one of the fit and the truth. ` +
        "A partial correlation depends on all other variables, so fit exactly those of the truth.",
    );
  }
  return variables.map((name) => truth.variables.indexOf(name));
}

function truePrecisionOf(name: string, summary: Summary, truth: Truth): Square {
  const isSingle = summary.groups.length === 1 && truth.groups.length === 1;
  const group = truth.groups.find((candidate) => isSingle || candidate.name === name);
  if (group) return group.precision;
  const names = truth.groups.map((candidate) => `"${candidate.name}"`).join(", ");
  throw new InputError(`The fit has a group "${name}", but the truth has ${names}. Fit with --group group.`);
}

/** What could not be estimated counts as not found. */
function filled(matrix: Matrix): Square {
  return squareOf(matrix.length, (i, j) => matrix[i][j] ?? 0);
}

function sizes(matrix: Matrix): Square {
  return squareOf(matrix.length, (i, j) => Math.abs(matrix[i][j] ?? 0));
}
