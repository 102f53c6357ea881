import { allPairs } from "../../linalg/packed.js";
import type { Pair } from "../../posterior/summary.js";
import { percent, whole } from "../../wording.js";
import { nameOf } from "../content/lookup.js";
import type { ReportContent } from "../content/types.js";
import { drawHeatMap, type HeatMap } from "../drawing/heat-map.js";
import { decimal } from "../format.js";
import { CORRELATION_COLORS, DIFFERENCE_COLORS } from "../theme.js";
import { type Cell, estimateCells, estimateColumns, type Figure, type FigureTable } from "./figure.js";

/** A row for each two groups. */
export function similarityTable({ comparisons, similarity }: ReportContent): FigureTable {
  const [first] = similarity;
  const linked = first?.thetaMean !== undefined;
  return {
    columns: [
      "Group 1",
      "Group 2",
      "Verdict",
      "Listed differences",
      ...(first?.differingPairs ? estimateColumns("Pairs that differ") : []),
      "Correlation of the networks",
      ...(linked ? ["θ", "Probability that θ > 0"] : []),
    ],
    rows: similarity.map((entry, index): Cell[] => [
      ...entry.groups,
      comparisons[index].verdict,
      comparisons[index].differences.length,
      ...(entry.differingPairs ? estimateCells(entry.differingPairs) : []),
      entry.correlation,
      ...(linked ? [entry.thetaMean ?? null, entry.thetaNonzero ?? null] : []),
    ]),
  };
}

/** `values` has one number for each comparison. */
function groupMap(
  content: ReportContent,
  values: (number | null)[],
  style: Pick<HeatMap, "limit" | "colors" | "format">,
): Pick<Figure, "about" | "draw" | "table"> {
  const names = content.groups.map(({ name }) => nameOf(content, name));
  const pairs = allPairs(names.length);
  const position = (row: number, column: number) =>
    pairs.findIndex((pair) => pair.includes(row) && pair.includes(column));
  return {
    about: [],
    draw: () =>
      drawHeatMap({
        ...style,
        names,
        compact: true,
        value: (row, column) => values[position(row, column)],
        target: (row, column) => ({
          text: `${names[row]} and ${names[column]}`,
          groups: content.similarity[position(row, column)].groups as Pair,
        }),
      }),
    table: () => similarityTable(content),
  };
}

export function differenceCounts(content: ReportContent): Figure | undefined {
  if (content.groups.length < 3) return undefined;
  const counts = content.comparisons.map(({ differences }) => differences.length);
  const colors = { positive: DIFFERENCE_COLORS.negative };
  return {
    kind: "difference-counts",
    title: "Differences between each two groups",
    subtitle: `The number listed at a false discovery rate of ${percent(content.settings.fdr)}.`,
    ...groupMap(content, counts, { limit: Math.max(1, ...counts), colors, format: whole }),
  };
}

export function similarityMap(content: ReportContent): Figure | undefined {
  if (content.groups.length < 3) return undefined;
  const correlations = content.similarity.map(({ correlation }) => correlation);
  return {
    kind: "similarity",
    title: "Resemblance between groups",
    subtitle: "The correlation of their networks, over all pairs.",
    ...groupMap(content, correlations, { limit: 1, colors: CORRELATION_COLORS, format: decimal }),
  };
}

export function thetaMap(content: ReportContent): Figure | undefined {
  const thetas = content.similarity.flatMap(({ thetaMean }) => thetaMean ?? []);
  if (thetas.length < 3) return undefined;
  const colors = { positive: CORRELATION_COLORS.positive };
  return {
    kind: "theta",
    title: "Links between groups",
    subtitle: "The mean of θ: how much an edge in one group favours it in the other.",
    ...groupMap(content, thetas, { limit: Math.max(0.1, ...thetas), colors, format: decimal }),
  };
}
