import { allPairs, packedIndex } from "../../linalg/packed.js";
import type { Difference } from "../../posterior/summary.js";
import { groupsOf, nameOf, pairIndex } from "../content/lookup.js";
import { rounded } from "../content/rounding.js";
import type { ComparisonContent, ReportContent } from "../content/types.js";
import { type Cell, estimateCells, estimateColumns, type FigureTable, PAIR_COLUMNS } from "./figure.js";

function differenceColumns(content: ReportContent, { from, to }: ComparisonContent): string[] {
  return [
    ...PAIR_COLUMNS,
    `In ${nameOf(content, from)}`,
    `In ${nameOf(content, to)}`,
    ...estimateColumns("Difference"),
  ];
}

function listedColumns({ probability }: ComparisonContent): string[] {
  return [probability ? "Probability" : "q-value", "Kind"];
}

function listedCells(difference: Difference): Cell[] {
  const { from, to, probability, qValue, kind } = difference;
  return [from, to, ...estimateCells(difference), probability ?? qValue ?? null, kind];
}

/** The listed differences. */
export function differenceTable(content: ReportContent, comparison: ComparisonContent): FigureTable {
  return {
    columns: [...differenceColumns(content, comparison), ...listedColumns(comparison)],
    rows: comparison.differences.map((difference) => [...difference.pair, ...listedCells(difference)]),
  };
}

/** The listed differences of every two groups. */
export function allDifferencesTable({ comparisons }: ReportContent): FigureTable {
  return {
    columns: [
      ...PAIR_COLUMNS,
      "Group 1",
      "Group 2",
      "In group 1",
      "In group 2",
      ...estimateColumns("Difference"),
      ...listedColumns(comparisons[0]),
    ],
    rows: comparisons.flatMap(({ from, to, differences }) =>
      differences.map((difference) => [...difference.pair, from, to, ...listedCells(difference)]),
    ),
  };
}

/** A row for every pair of the shown variables, the largest `rank` first. Both functions get the packed index. */
export function pairRows(
  { variables }: ReportContent,
  rank: (index: number) => number | null,
  cells: (index: number) => Cell[],
): Cell[][] {
  return allPairs(variables.length)
    .map(([i, j]) => ({ i, j, size: Math.abs(rank(packedIndex(i, j)) ?? 0) }))
    .sort((a, b) => b.size - a.size)
    .map(({ i, j }) => [variables[i], variables[j], ...cells(packedIndex(i, j))]);
}

export function differenceAt(content: ReportContent, comparison: ComparisonContent): (index: number) => number | null {
  const [from, to] = groupsOf(content, comparison).map(({ partial }) => partial);
  return (index) => (from[index] === null || to[index] === null ? null : rounded(to[index] - from[index]));
}

/** Every pair, listed or not, from the most likely or the largest difference down. */
export function everyPairTable(content: ReportContent, comparison: ComparisonContent): FigureTable {
  const [from, to] = groupsOf(content, comparison);
  const position = content.comparisons.indexOf(comparison);
  const difference = differenceAt(content, comparison);
  const { probability, same } = comparison;
  const listed = new Set(comparison.differences.map(({ pair }) => pairIndex(content, pair)));
  const evidence = (index: number) => {
    if (difference(index) === null) return "not estimable";
    if (listed.has(index)) return "differs";
    return same?.[index] ? "no difference" : "undecided";
  };
  return {
    columns: [...differenceColumns(content, comparison), ...(probability ? ["Probability"] : []), "Evidence"],
    rows: pairRows(content, probability ? (index) => probability[index] : difference, (index) => [
      from.partial[index],
      to.partial[index],
      difference(index),
      ...(content.pairs[index]?.differences[position]?.interval ?? [null, null]),
      ...(probability ? [probability[index]] : []),
      evidence(index),
    ]),
  };
}
