import type { FitAgreement, FitComparison } from "../../posterior/compare-fits.js";
import { pairName, quote } from "../../wording.js";
import { plain } from "../output.js";
import { type Column, fixed, tableLines } from "./table.js";

type Subject = FitAgreement & { title: string };
type Disagreement = FitAgreement["disagreements"][number];

const FITS = ["first", "second"];

export function* fitComparisonText(comparison: FitComparison, paths: string[], top: number): Generator<string> {
  const { models, groups, comparisons } = comparison;
  const subjects: Subject[] = [
    ...groups.map((group) => ({ ...group, title: `Edges of ${quote(group.name)}` })),
    ...comparisons.map((pair) => ({ ...pair, title: `Differences, ${quote(pair.to)} minus ${quote(pair.from)}` })),
  ];
  yield `${plain(`The first fit is ${paths[0]} (${models[0]}), and the second ${paths[1]} (${models[1]}).`)}\n\n`;
  yield* tableLines(OVERVIEW, subjects);
  for (const { title, disagreements } of subjects) {
    if (disagreements.length === 0) continue;
    yield `\n${plain(title)}, where the fits disagree\n`;
    yield* tableLines(disagreementColumns(disagreements[0]), disagreements, top);
  }
}

const OVERVIEW: Column<Subject>[] = [
  { heading: "", cell: (row) => row.title },
  { heading: "In first", cell: (row) => String(row.selected[0]), right: true },
  { heading: "In second", cell: (row) => String(row.selected[1]), right: true },
  { heading: "In both", cell: (row) => String(row.shared), right: true },
  { heading: "Correlation of estimates", cell: (row) => fixed(row.estimateCorrelation, 3), right: true },
  { heading: "of probabilities", cell: (row) => fixed(row.probabilityCorrelation, 3), right: true },
];

function disagreementColumns(example: Disagreement): Column<Disagreement>[] {
  const perFit = (key: "estimate" | "probability", heading: string): Column<Disagreement>[] =>
    FITS.flatMap((name, fit) =>
      example[key][fit] === null
        ? []
        : { heading: `${heading}, ${name}`, cell: (row) => fixed(row[key][fit]), right: true },
    );
  return [
    { heading: "Pair", cell: (row) => pairName(row.pair) },
    { heading: "Only in", cell: (row) => FITS[row.selected.indexOf(true)] },
    ...perFit("estimate", "Estimate"),
    ...perFit("probability", "Probability"),
  ];
}
