import { axisY, dot, rect, ruleX, ruleY, text } from "@observablehq/plot";
import type { Pair } from "../../posterior/summary.js";
import { pairName, percent } from "../../wording.js";
import { nameOf, posteriorOf } from "../content/lookup.js";
import type { PairPosterior, ReportContent } from "../content/types.js";
import { drawChart } from "../drawing/chart.js";
import type { Drawing } from "../drawing/drawing.js";
import { shorten, widestText } from "../drawing/text.js";
import { withInterval } from "../format.js";
import { CORRELATION_COLORS, FAINT, INK, MUTED, PAPER } from "../theme.js";
import { estimateCells, estimateColumns, type Figure } from "./figure.js";

/** The histogram of each group, with the draws that are exactly zero as a bar of no width. */
function bars({ range: [low, high], groups }: PairPosterior) {
  return groups.flatMap((group, row) => {
    if (!group) return [];
    const step = (high - low) / group.bins.length;
    const bins = group.bins.map((share, bin) => ({ row, from: low + bin * step, to: low + (bin + 1) * step, share }));
    const tallest = Math.max(group.zero, ...group.bins);
    return [...bins, { row, from: 0, to: 0, share: group.zero }]
      .filter(({ share }) => share > 0)
      .map((bar) => ({ ...bar, top: row - (0.72 * bar.share) / tallest }));
  });
}

function drawPosterior(posterior: PairPosterior, labels: string[], document: Document): Drawing {
  const rows = [...labels.keys()];
  const all = bars(posterior);
  const estimates = posterior.groups.flatMap((group, row) => (group ? [{ row, ...group }] : []));
  const marginLeft = Math.ceil(widestText(labels, 11)) + 12;
  return drawChart(
    {
      width: marginLeft + 380,
      height: 44 + labels.length * (labels.length > 4 ? 32 : 56),
      marginLeft,
      marginRight: 135,
      marginTop: 0,
      marginBottom: 44,
      x: {
        domain: posterior.range,
        label: "Partial correlation",
        labelAnchor: "center",
        labelArrow: "none",
        ticks: 5,
        inset: 4,
      },
      y: { domain: [labels.length - 0.85, -0.85], axis: null },
      color: { type: "identity" },
      marks: [
        axisY(rows, { tickSize: 0, tickPadding: 6, dy: -7, text: (row) => labels[row], label: null }),
        ruleY(rows, { stroke: FAINT }),
        ruleX([0], { stroke: FAINT }),
        rect(
          all.filter(({ from, to }) => from < to),
          {
            x1: "from",
            x2: "to",
            y1: "row",
            y2: "top",
            fill: ({ from, to }) => (from + to < 0 ? CORRELATION_COLORS.negative : CORRELATION_COLORS.positive),
            fillOpacity: 0.55,
          },
        ),
        ruleX(
          all.filter(({ from, to }) => from === to),
          { x: "from", y1: "row", y2: "top", stroke: MUTED, strokeWidth: 5 },
        ),
        ruleY(estimates, {
          y: "row",
          x1: ({ interval }) => interval[0],
          x2: ({ interval }) => interval[1],
          strokeWidth: 2,
        }),
        dot(estimates, { y: "row", x: "estimate", r: 3, fill: PAPER, stroke: INK }),
        text(posterior.groups, {
          y: (_, row) => row,
          text: (group) => (group ? withInterval(group) : "not estimable"),
          frameAnchor: "right",
          textAnchor: "start",
          dx: 10,
          dy: -7,
        }),
      ],
    },
    document,
  );
}

export function pairPosterior(content: ReportContent, pair: Pair): Figure | undefined {
  const posterior = posteriorOf(content, pair);
  if (!posterior) return undefined;
  const labels = content.groups.map(({ name }) => shorten(nameOf(content, name), 20));
  const zeros = posterior.groups.some((group) => group?.zero) ? " A grey bar holds the draws with no edge." : "";
  return {
    kind: "pair",
    about: pair,
    title: pairName(pair),
    subtitle: `The posterior in each group, with its mean and ${percent(content.settings.level)} interval.${zeros}`,
    draw: (document) => drawPosterior(posterior, labels, document),
    table: () => ({
      columns: ["Group", ...estimateColumns("Partial correlation"), "Bar from", "Bar to", "Share of draws"],
      rows: bars(posterior).map(({ row, from, to, share }) => [
        content.groups[row].name,
        ...estimateCells(posterior.groups[row]),
        from,
        to,
        share,
      ]),
    }),
  };
}
