import * as Plot from "@observablehq/plot";
import { allPairs } from "../../linalg/packed.js";
import type { Summary } from "../../posterior/summary.js";
import { plotToSvg } from "../../report/plot-svg.js";
import { CATEGORY_COLORS, FAINT } from "../../report/theme.js";
import { outcomeOf } from "../scoring/classification.js";
import { type Matched, matchTruth } from "../scoring/match.js";
import { type Score, scoreMatched } from "../scoring/score.js";
import { isNonzero, type Truth } from "../truth.js";
import { type NamedCurve, precisionRecallPlot, rocPlot } from "./curve-plots.js";
import { gridOf } from "./grid.js";

const OUTCOMES = {
  truePositives: { label: "found", color: CATEGORY_COLORS[0] },
  falsePositives: { label: "false", color: CATEGORY_COLORS[4] },
  falseNegatives: { label: "missed", color: FAINT },
};

const PANEL_SIDE = 280;
const MOST_TICKS = 20;

/** SVG by name. There are no curves where every pair is true, or none. */
export function drawScorePlots(summary: Summary, truth: Truth): Record<string, string> {
  const matched = matchTruth(summary, truth);
  const curves = namedCurves(scoreMatched(matched));
  const subtitle = "Pairs are ranked by their probability, or by their size if the model gives none.";
  return {
    recovery: recoveryPlot(matched),
    ...(curves.length > 0 && {
      roc: rocPlot(curves, subtitle),
      "precision-recall": precisionRecallPlot(curves, subtitle),
    }),
  };
}

function namedCurves({ groups, comparisons }: Score): NamedCurve[] {
  return [
    ...groups.map(({ name, curves }) => ({ panel: "Edges", series: name, curves })),
    ...comparisons.map(({ from, to, curves }) => ({ panel: "Differences", series: `${to} − ${from}`, curves })),
  ].flatMap(({ panel, series, curves }) => (curves ? [{ panel, series, points: curves.points }] : []));
}

function recoveryPlot({ variables, groups, comparisons }: Matched): string {
  const panels = [
    ...groups.map(({ name, selected, truePartial }) => ({ panel: `Edges of ${name}`, selected, actual: truePartial })),
    ...comparisons.map(({ from, to, selected, trueDifference }) => ({
      panel: `Differences, ${to.name} − ${from.name}`,
      selected,
      actual: trueDifference,
    })),
  ];
  const pairs = allPairs(variables.length);
  const squares = panels.flatMap(({ panel, selected, actual }) =>
    pairs.flatMap(([i, j]) => {
      const outcome = outcomeOf(selected[i][j] > 0, isNonzero(actual[i][j]));
      if (outcome === "trueNegatives") return [];
      const { color } = OUTCOMES[outcome];
      return [
        { panel, row: i, column: j, color },
        { panel, row: j, column: i, color },
      ];
    }),
  );
  const { columns, rows, facets, options, frames } = gridOf(panels.map(({ panel }) => panel));
  const positions = [...variables.keys()];
  const axis = {
    domain: positions,
    ticks: positions.filter((position) => position % Math.ceil(variables.length / MOST_TICKS) === 0),
    tickFormat: (position: number) => variables[position],
    label: null,
    round: false,
    padding: variables.length > 60 ? 0 : 0.1,
  };
  return plotToSvg(
    {
      width: 70 + columns * PANEL_SIDE,
      height: 70 + rows * PANEL_SIDE,
      margin: 10,
      ...options,
      marginLeft: 60,
      marginBottom: 56,
      x: { ...axis, tickRotate: -90 },
      y: axis,
      marks: [frames, Plot.cell(squares, { ...facets, x: "column", y: "row", fill: "color" })],
    },
    {
      title: "Recovery of the true networks",
      subtitle: "A square for each pair that is true, or that the fit reports.",
      legend: Object.values(OUTCOMES).map((item) => ({ ...item, mark: "dot" })),
    },
  );
}
