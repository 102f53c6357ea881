import { dot, line, lineY, type PlotOptions, ruleX, ruleY } from "@observablehq/plot";
import { whole } from "../../wording.js";
import { nameOf } from "../content/lookup.js";
import type { ReportContent, Trace } from "../content/types.js";
import { drawChart } from "../drawing/chart.js";
import { arrange, captioned, type Drawing } from "../drawing/drawing.js";
import type { LegendItem } from "../drawing/sheet.js";
import { shorten } from "../drawing/text.js";
import { decimal, shortPairName } from "../format.js";
import { CATEGORY_COLORS, FAINT, MUTED } from "../theme.js";
import { type Figure, PAIR_COLUMNS } from "./figure.js";

const PANEL = { width: 350, height: 130, marginLeft: 40, marginRight: 16, marginTop: 6, marginBottom: 36 };

function chainColor(chain: number): string {
  return CATEGORY_COLORS[chain % CATEGORY_COLORS.length];
}

function chainNames(chains: unknown[]): string[] {
  return chains.map((_, chain) => `Chain ${chain + 1}`);
}

function chainLegend(chains: unknown[], mark: LegendItem["mark"]): LegendItem[] {
  return chainNames(chains).map((label, chain) => ({ label, color: chainColor(chain), mark }));
}

function traceName(content: ReportContent, { kind, pair, groups }: Trace): string {
  const where = groups.map((group) => shorten(nameOf(content, group), 18)).join(" and ");
  const what = pair
    ? shortPairName(pair)
    : { partial: "", edges: "Edges", differences: "Differing pairs", theta: "θ" }[kind];
  return `${what}, ${where}`;
}

function drawPanels(
  content: ReportContent,
  traces: Trace[],
  spec: (trace: Trace) => PlotOptions,
  document: Document,
): Drawing {
  const panels = traces.map((trace) =>
    captioned(drawChart({ ...PANEL, ...spec(trace) }, document), shorten(traceName(content, trace), 48)),
  );
  return arrange(panels, 3);
}

function axis(label: string) {
  return { label, labelAnchor: "center", labelArrow: "none", ticks: 4, tickSize: 3 } as const;
}

function traceSpec({ chains, stride, rhat, ess }: Trace): PlotOptions {
  const mixing = rhat === null || ess === null ? "" : ` (R-hat ${decimal(rhat, 3)}, effective draws ${whole(ess)})`;
  return {
    x: axis(`Sweep${mixing}`),
    y: { ticks: 3, tickSize: 3, label: null, nice: true },
    marks: chains.map((values, chain) =>
      lineY(values, {
        x: (_, index) => (index + 1) * stride,
        stroke: chainColor(chain),
        strokeWidth: 0.8,
        strokeOpacity: 0.8,
      }),
    ),
  };
}

function traceFigure(content: ReportContent, traces: Trace[]): Pick<Figure, "legend" | "draw" | "table"> {
  return {
    legend: chainLegend(traces[0].chains, "line"),
    draw: (document) => drawPanels(content, traces, traceSpec, document),
    table: () => ({
      columns: ["Quantity", "R-hat", "Effective draws", "Chain", "Sweep", "Value"],
      rows: traces.flatMap((trace) => {
        const name = traceName(content, trace);
        return trace.chains.flatMap((values, chain) =>
          values.map((value, index) => [name, trace.rhat, trace.ess, chain + 1, (index + 1) * trace.stride, value]),
        );
      }),
    }),
  };
}

function partialTraces({ traces }: ReportContent): Trace[] {
  return traces.filter(({ kind }) => kind === "partial");
}

export function slowestTraces(content: ReportContent): Figure | undefined {
  const traces = partialTraces(content);
  if (traces.length === 0) return undefined;
  return {
    kind: "traces",
    about: [],
    title: "Traces of the slowest partial correlations",
    subtitle:
      "The monitored pairs with the fewest effective draws. Chains that have converged overlap and show no trend.",
    ...traceFigure(content, traces),
  };
}

/** The edge counts of one or two groups, and their θ or number of differing pairs. */
export function countTraces(content: ReportContent, groups: string[]): Figure | undefined {
  const traces = content.traces.filter(
    (trace) => trace.kind !== "partial" && trace.groups.every((name) => groups.includes(name)),
  );
  if (traces.length === 0) return undefined;
  return {
    kind: "count-traces",
    about: groups,
    title: "Traces of the whole networks",
    ...traceFigure(content, traces),
  };
}

function autocorrelationSpec({ autocorrelation, lagStride }: Trace): PlotOptions {
  return {
    x: { ...axis("Lag, in sweeps"), inset: 5 },
    y: { domain: [Math.min(0, ...autocorrelation), 1], ticks: 2, tickSize: 3, label: null },
    marks: [
      ruleY([0], { stroke: FAINT }),
      ruleX(autocorrelation, { x: (_, lag) => lag * lagStride, y: (value) => value, stroke: MUTED, strokeWidth: 2.5 }),
    ],
  };
}

export function autocorrelations(content: ReportContent): Figure | undefined {
  const traces = partialTraces(content).filter(({ autocorrelation }) => autocorrelation.length > 0);
  if (traces.length === 0) return undefined;
  return {
    kind: "autocorrelation",
    about: [],
    title: "Autocorrelation of the slowest partial correlations",
    subtitle: "The mean over the chains. The sooner it falls to zero, the more each sweep adds.",
    draw: (document) => drawPanels(content, traces, autocorrelationSpec, document),
    table: () => ({
      columns: ["Quantity", "Lag", "Autocorrelation"],
      rows: traces.flatMap((trace) =>
        trace.autocorrelation.map((value, lag) => [traceName(content, trace), lag * trace.lagStride, value]),
      ),
    }),
  };
}

export function chainAgreement({ agreement }: ReportContent): Figure | undefined {
  if (!agreement) return undefined;
  const { quantity, estimates } = agreement;
  const points = estimates.flatMap(({ pooled, chains }) => chains.map((value, chain) => ({ pooled, value, chain })));
  const values = points.map(({ value }) => value);
  const domain = [Math.min(0, ...values), Math.max(0.1, ...values)];
  const spec: PlotOptions = {
    width: 400,
    height: 360,
    marginLeft: 48,
    marginTop: 8,
    marginBottom: 38,
    x: { ...axis("All chains together"), domain, nice: true, inset: 6 },
    y: { ...axis("Each chain alone"), domain, nice: true, inset: 6 },
    color: { type: "identity" },
    marks: [
      line(
        domain.map((end) => [end, end]),
        { stroke: FAINT },
      ),
      dot(points, { x: "pooled", y: "value", r: 2, fill: ({ chain }) => chainColor(chain), fillOpacity: 0.7 }),
    ],
  };
  return {
    kind: "chain-agreement",
    about: [],
    title: "Agreement between chains",
    subtitle: `${quantity}: the ${whole(estimates.length)} on which the chains agree least. Full agreement lies on the line.`,
    legend: chainLegend(estimates[0].chains, "dot"),
    draw: (document) => drawChart(spec, document),
    table: () => ({
      columns: [...PAIR_COLUMNS, "Groups", "All chains", ...chainNames(estimates[0].chains)],
      rows: estimates.map(({ pair, groups, pooled, chains }) => [...pair, groups.join(" and "), pooled, ...chains]),
    }),
  };
}
