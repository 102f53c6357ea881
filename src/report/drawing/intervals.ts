import { axisY, dot, gridX, ruleX, ruleY } from "@observablehq/plot";
import { GRID, MUTED, PAPER } from "../theme.js";
import { drawChart } from "./chart.js";
import { arrange, type Drawing, type Target } from "./drawing.js";
import { widestText } from "./text.js";

export interface IntervalMark {
  row: number;
  estimate: number;
  interval?: [number, number];
  color: string;
  hollow?: boolean;
  /** A share of the row's height, to set two marks of one row apart. */
  shift?: number;
}

interface IntervalPanel {
  label: string;
  marks: IntervalMark[];
}

const TOP = 4;
const AXIS_HEIGHT = 38;

/** Panels side by side that share their rows, with a dot and a line for each estimate and interval. */
export function drawIntervals(
  rows: { label: string; target: Target }[],
  panels: IntervalPanel[],
  panelWidth: number,
  document: Document,
): Drawing {
  const labelRoom =
    Math.ceil(
      widestText(
        rows.map(({ label }) => label),
        11,
      ),
    ) + 14;
  const rowHeight = rows.length > 14 ? 20 : 27;
  const indices = rows.map((_, row) => row);
  const y = ({ row, shift = 0 }: IntervalMark) => row + shift;
  const charts = panels.map(({ label, marks }, panel) => {
    const marginLeft = panel === 0 ? labelRoom : 12;
    return drawChart(
      {
        width: marginLeft + panelWidth + 12,
        height: TOP + rows.length * rowHeight + AXIS_HEIGHT,
        marginLeft,
        marginRight: 12,
        marginTop: TOP,
        marginBottom: AXIS_HEIGHT,
        x: {
          label,
          labelAnchor: "center",
          labelArrow: "none",
          labelOffset: 34,
          ticks: panelWidth / 40,
          inset: 6,
          nice: true,
          tickSize: 3,
        },
        y: { domain: [rows.length - 0.5, -0.5], axis: null },
        color: { type: "identity" },
        marks: [
          panel === 0 && axisY(indices, { tickSize: 0, tickPadding: 6, text: (row) => rows[row].label, label: null }),
          ruleY(indices, { stroke: GRID }),
          gridX({ ticks: panelWidth / 40, stroke: GRID, strokeOpacity: 1 }),
          ruleX([0], { stroke: MUTED }),
          ruleY(
            marks.filter(({ interval }) => interval),
            {
              y,
              x1: ({ interval }) => interval[0],
              x2: ({ interval }) => interval[1],
              stroke: "color",
              strokeWidth: 1.6,
            },
          ),
          dot(marks, {
            y,
            x: "estimate",
            r: 3.2,
            stroke: "color",
            strokeWidth: 1.5,
            fill: ({ color, hollow }) => (hollow ? PAPER : color),
          }),
        ].map((mark) => mark || null),
      },
      document,
    );
  });
  return {
    ...arrange(charts, charts.length, 0),
    targetAt: ([, down]) => rows[Math.floor((down - TOP) / rowHeight)]?.target,
  };
}
