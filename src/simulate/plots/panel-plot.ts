import * as Plot from "@observablehq/plot";
import type { Heading, LegendItem } from "../../report/drawing/sheet.js";
import { plotToSvg } from "../../report/plot-svg.js";
import { CATEGORY_COLORS, MUTED } from "../../report/theme.js";
import { gridOf } from "./grid.js";

interface PlotPoint {
  panel: string;
  series: string;
  x: number;
  y: number | null;
  /** Drawn as a bar through the point. */
  interval?: [number, number];
}

/** A straight line of reference, in one panel or in all. */
export interface Guide {
  from: [number, number];
  to: [number, number];
  panel?: string;
  dashes?: string;
}

interface PanelPlot extends Omit<Heading, "legend"> {
  points: PlotPoint[];
  x: Plot.ScaleOptions;
  y: Plot.ScaleOptions;
  /** A dot on each point; for lines through few points. */
  dots?: boolean;
  guides?: Guide[];
}

/** One line a series, in small panels on shared scales. */
export function panelPlot({ points, x, y, dots, guides = [], ...heading }: PanelPlot): string {
  const panels = [...new Set(points.map((point) => point.panel))];
  const series = [...new Set(points.map((point) => point.series))];
  const { columns, rows, facets, names, options, frames } = gridOf(panels);
  const [panelWidth, panelHeight] = panels.length === 1 ? [460, 340] : [260, 200];
  const colorOf = (name: string) => CATEGORY_COLORS[series.indexOf(name) % CATEGORY_COLORS.length];
  const position = { ...facets, x: "x", y: "y", z: "series" };
  const color = (point: PlotPoint) => colorOf(point.series);

  const marks = [
    frames,
    ...guides.map(({ from: [x1, y1], to: [x2, y2], panel, dashes = "4 3" }) =>
      Plot.link(panel === undefined ? names : [{ panel }], {
        ...facets,
        ...{ x1, y1, x2, y2 },
        stroke: MUTED,
        strokeDasharray: dashes,
      }),
    ),
    Plot.ruleX(
      points.filter((point) => point.interval),
      { ...facets, x: "x", y1: (point) => point.interval[0], y2: (point) => point.interval[1], stroke: color },
    ),
    Plot.line(points, { ...position, stroke: color, strokeWidth: 1.8 }),
    dots ? Plot.dot(points, { ...position, fill: color, r: 3 }) : null,
  ];
  const legend: LegendItem[] = series.length > 1 ? series.map((label) => ({ label, color: colorOf(label) })) : [];
  return plotToSvg(
    {
      width: 70 + columns * panelWidth,
      height: 70 + rows * panelHeight,
      ...options,
      marginLeft: 58,
      marginBottom: 44,
      x: { inset: 8, labelAnchor: "center", labelArrow: false, ...x },
      y: { inset: 8, labelAnchor: "center", labelArrow: false, grid: true, ...y },
      marks,
    },
    { ...heading, legend },
  );
}
