import type { Pair } from "../../posterior/summary.js";
import { counted, percent, whole } from "../../wording.js";
import { contrast, groupsOf, nameOf, variableOrder } from "../content/lookup.js";
import { type ComparisonContent, type GroupContent, MOST_EDGES, type ReportContent } from "../content/types.js";
import { arrange, captioned } from "../drawing/drawing.js";
import { mapStage } from "../drawing/map-stage.js";
import { drawNetwork, type Network, networkLegend } from "../drawing/network.js";
import { LARGEST_RING, ringStage } from "../drawing/ring-stage.js";
import { labelWidth, shorten } from "../drawing/text.js";
import { CORRELATION_COLORS, DIFFERENCE_COLORS } from "../theme.js";
import { estimateCells, estimateColumns, type Figure, PAIR_COLUMNS } from "./figure.js";
import { differenceTable } from "./tables.js";

type Setting = Pick<Network, "stage" | "names">;

/** Up to this many variables, a differential network keeps them all, where the groups' networks have them. */
const MOST_IN_FULL = 40;

function sharedSetting({ layout, variables }: ReportContent): Setting {
  const stage = layout.points ? mapStage(layout.points) : ringStage(layout.places, layout.labelWidths);
  return { stage, names: variables };
}

/** A few differences among hundreds of variables would be lost, so they get a ring of their own. */
function differenceSetting(content: ReportContent, edges: { pair: Pair }[]): Setting & { note: string } {
  const involved = new Set(edges.flatMap(({ pair }) => pair));
  if (content.layout.labelWidths.length <= MOST_IN_FULL || involved.size === 0 || involved.size > LARGEST_RING) {
    return { ...sharedSetting(content), note: "" };
  }
  const names = variableOrder(content)
    .map((index) => content.variables[index])
    .filter((name) => involved.has(name));
  const stage = ringStage([...names.keys()], names.map(labelWidth));
  return { stage, names, note: ` Only the ${whole(names.length)} variables involved are drawn.` };
}

function absentFrom(groups: GroupContent[]): Set<string> {
  return new Set(groups.flatMap(({ absent }) => absent));
}

function absenceNote(absent: Set<string>): string {
  return absent.size > 0 ? " Hollow nodes cannot be estimated." : "";
}

function differenceFigure(
  content: ReportContent,
  comparison: ComparisonContent,
  edges: Network["edges"],
  summary: string,
  focus?: string,
): Pick<Figure, "about" | "subtitle" | "legend" | "draw"> {
  const { note, ...setting } = differenceSetting(content, edges);
  const absent = absentFrom(groupsOf(content, comparison));
  const to = shorten(nameOf(content, comparison.to));
  return {
    about: [comparison.from, comparison.to],
    subtitle: summary + note + (note ? "" : absenceNote(absent)),
    legend: networkLegend(setting.stage, DIFFERENCE_COLORS, `higher in ${to}`, `lower in ${to}`),
    draw: () => drawNetwork({ ...setting, edges, colors: DIFFERENCE_COLORS, absent, focus, solid: true }),
  };
}

export function differentialNetwork(content: ReportContent, comparison: ComparisonContent, focus?: string): Figure {
  const { differences } = comparison;
  const summary = `${counted(differences.length, "difference")}, at a false discovery rate of ${percent(content.settings.fdr)}.`;
  return {
    kind: "differential-network",
    title: `Differential network: ${contrast(content, comparison)}`,
    ...differenceFigure(content, comparison, differences, summary, focus),
    table: () => differenceTable(content, comparison),
  };
}

export function thresholdedDifferences(content: ReportContent, comparison: ComparisonContent): Figure | undefined {
  const edges = comparison.differentialNetwork;
  if (!edges) return undefined;
  const cut = edges.length === MOST_EDGES ? ` The ${whole(MOST_EDGES)} largest are drawn.` : "";
  const summary = `The difference of the two thresholded networks. An estimate, not a test: chance alone gives edges here.${cut}`;
  return {
    kind: "thresholded-differences",
    title: `Thresholded estimate: ${contrast(content, comparison)}`,
    ...differenceFigure(content, comparison, edges, summary),
    table: () => ({
      columns: [...PAIR_COLUMNS, "Difference in partial correlation", "Difference in precision"],
      rows: edges.map(({ pair, estimate, precision }) => [...pair, estimate, precision]),
    }),
  };
}

function networkOf(content: ReportContent, groups: GroupContent[], focus?: string) {
  const setting = sharedSetting(content);
  const colors = CORRELATION_COLORS;
  const selects = content.groups[0].inclusion !== undefined;
  return {
    legend: networkLegend(setting.stage, colors, "positive", "negative"),
    drawGroup: (group: GroupContent) =>
      drawNetwork({ ...setting, edges: group.edges, colors, absent: absentFrom([group]), focus }),
    table: () => ({
      columns: [
        ...PAIR_COLUMNS,
        "Group",
        ...estimateColumns("Partial correlation"),
        ...(selects ? ["Probability"] : []),
      ],
      rows: groups.flatMap(({ name, edges }) =>
        edges.map((edge) => [
          ...edge.pair,
          name,
          ...estimateCells(edge),
          ...(selects ? [edge.probability ?? null] : []),
        ]),
      ),
    }),
  };
}

function describeNetwork({ rows, edges, selectedEdges }: GroupContent): string {
  const cut = edges.length < selectedEdges ? `, of which the ${whole(edges.length)} strongest are drawn` : "";
  return `${counted(rows, "row")}, ${counted(selectedEdges, "edge")}${cut}`;
}

export function groupNetwork(content: ReportContent, group: GroupContent, focus?: string): Figure {
  const { drawGroup, ...shared } = networkOf(content, [group], focus);
  const naming = content.layout.points ? " The most connected variables are named." : "";
  return {
    kind: "network",
    about: [group.name],
    title: `Network: ${nameOf(content, group.name)}`,
    subtitle: `${describeNetwork(group)}. Edges are partial correlations.${naming}${absenceNote(absentFrom([group]))}`,
    draw: () => drawGroup(group),
    ...shared,
  };
}

export function allNetworks(content: ReportContent): Figure | undefined {
  const { groups } = content;
  if (groups.length < 2) return undefined;
  const { drawGroup, ...shared } = networkOf(content, groups);
  const caption = (group: GroupContent) => `${shorten(nameOf(content, group.name))} (${describeNetwork(group)})`;
  return {
    kind: "networks",
    about: [],
    title: "Each group’s network",
    subtitle: "Edges are partial correlations. Positions and line widths mean the same in every panel.",
    draw: () =>
      arrange(
        groups.map((group) => captioned(drawGroup(group), caption(group))),
        groups.length === 4 ? 2 : 3,
      ),
    ...shared,
  };
}

/** The picture that a report opens with. Hundreds of nodes with no edge between them would say nothing. */
export function leadNetwork(
  content: ReportContent,
  comparison: ComparisonContent | undefined,
  focus?: string,
): Figure | undefined {
  if (!comparison) return groupNetwork(content, content.groups[0], focus);
  const worthDrawing = comparison.differences.length > 0 || content.layout.labelWidths.length <= MOST_IN_FULL;
  return worthDrawing ? differentialNetwork(content, comparison, focus) : undefined;
}
