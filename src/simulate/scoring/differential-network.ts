/** The differential network of Smith, Bekker and Arashi, and the truth that their Tables 4 to 6 score it against. */
import { type Square, squareOf, subtract } from "../matrices.js";
import { type Classification, classify } from "./classification.js";
import type { MatchedGroup } from "./match.js";

interface DifferentialNetwork {
  /** The difference of the two mean precisions, each zeroed off its graph. */
  estimate: Square;
  truth: Square;
  /** The union of the two graphs against the entries that differ, over all p² entries. */
  classification: Classification;
}

const SMALLEST_TRUE_ENTRY = 0.001;

export function sparsePrecision({ precision, selected }: MatchedGroup): Square {
  return squareOf(precision.length, (i, j) => (i === j || selected[i][j] ? precision[i][j] : 0));
}

export function differentialNetwork(from: MatchedGroup, to: MatchedGroup): DifferentialNetwork {
  const truth = subtract(to.truePrecision, from.truePrecision);
  const found: boolean[] = [];
  const actual: boolean[] = [];
  for (let i = 0; i < truth.length; i++) {
    for (let j = 0; j < truth.length; j++) {
      found.push(i === j || from.selected[i][j] + to.selected[i][j] > 0);
      actual.push(i === j || Math.abs(truth[i][j]) > SMALLEST_TRUE_ENTRY);
    }
  }
  return {
    estimate: subtract(sparsePrecision(to), sparsePrecision(from)),
    truth,
    classification: classify(found, actual),
  };
}
