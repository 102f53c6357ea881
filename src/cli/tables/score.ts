import { CLASSIFICATION_NAMES, type Classification } from "../../simulate/scoring/classification.js";
import { LOSS_NAMES, type Losses } from "../../simulate/scoring/losses.js";
import type { Score } from "../../simulate/scoring/score.js";
import type { Row } from "../../study/outputs/output.js";
import { recordsText } from "./records.js";

export function scoreText({ groups, comparisons }: Score): string {
  const edges = groups.map(({ name, edges, curves, losses }) => ({
    group: name,
    ...counts(edges),
    TPR: edges.sensitivity,
    FPR: edges.falsePositiveRate,
    F1: edges.f1,
    "ROC area": curves?.rocArea ?? null,
    ...lossColumns(losses),
  }));
  const differences = comparisons.map(({ from, to, verdict, differences, curves }) => ({
    from,
    to,
    verdict,
    ...counts(differences),
    power: differences.sensitivity,
    "false share": differences.falseDiscoveryShare,
    "ROC area": curves?.rocArea ?? null,
  }));
  const networks = comparisons.map(({ from, to, network }) => ({
    from,
    to,
    ...lossColumns(network.losses),
    ...Object.fromEntries(CLASSIFICATION_NAMES.map(([key, name]) => [name, network.classification[key]])),
  }));
  const tables: [string, Row[]][] = [
    ["Each group's edges and precision matrix", edges],
    ["Listed differences in partial correlation", differences],
    ["The differential network, as Smith, Bekker and Arashi score it", networks],
  ];
  return tables.flatMap(([title, rows]) => (rows.length > 0 ? recordsText(title, rows) : [])).join("\n");
}

function counts({ truePositives, falsePositives, falseNegatives }: Classification): Row {
  return { found: truePositives, false: falsePositives, missed: falseNegatives };
}

function lossColumns(losses: Losses): Row {
  return Object.fromEntries(LOSS_NAMES.map(([key, name]) => [name, losses[key]]));
}
