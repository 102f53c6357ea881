interface Confusion {
  truePositives: number;
  falsePositives: number;
  falseNegatives: number;
  trueNegatives: number;
}

/** Table 1 of Smith, Bekker and Arashi, and two more rates. A share of nothing is null. */
export interface Classification extends Confusion {
  /** Also the true positive rate, recall and power. */
  sensitivity: number | null;
  specificity: number | null;
  precision: number | null;
  f1: number | null;
  balancedAccuracy: number | null;
  falsePositiveRate: number | null;
  /** Zero when nothing is found, so that its mean over data sets is the false discovery rate. */
  falseDiscoveryShare: number;
}

export const CLASSIFICATION_NAMES = [
  ["sensitivity", "SE"],
  ["specificity", "SP"],
  ["precision", "PR"],
  ["f1", "F1"],
  ["balancedAccuracy", "AC"],
] as const;

export function outcomeOf(found: boolean, actual: boolean): keyof Confusion {
  if (found) return actual ? "truePositives" : "falsePositives";
  return actual ? "falseNegatives" : "trueNegatives";
}

export function classify(found: boolean[], actual: boolean[]): Classification {
  const counts: Confusion = { truePositives: 0, falsePositives: 0, falseNegatives: 0, trueNegatives: 0 };
  for (let index = 0; index < found.length; index++) counts[outcomeOf(found[index], actual[index])]++;
  const { truePositives, falsePositives, falseNegatives, trueNegatives } = counts;
  const sensitivity = share(truePositives, falseNegatives);
  const specificity = share(trueNegatives, falsePositives);
  return {
    ...counts,
    sensitivity,
    specificity,
    precision: share(truePositives, falsePositives),
    f1: share(2 * truePositives, falsePositives + falseNegatives),
    balancedAccuracy: sensitivity === null || specificity === null ? null : (sensitivity + specificity) / 2,
    falsePositiveRate: share(falsePositives, trueNegatives),
    falseDiscoveryShare: share(falsePositives, truePositives) ?? 0,
  };
}

function share(part: number, rest: number): number | null {
  return part + rest === 0 ? null : part / (part + rest);
}
