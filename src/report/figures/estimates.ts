import type { Estimate } from "../../posterior/summary.js";
import { pairName, percent, whole } from "../../wording.js";
import { contrast, nameOf } from "../content/lookup.js";
import type { ComparisonContent, GroupContent, ReportContent } from "../content/types.js";
import { drawIntervals, type IntervalMark } from "../drawing/intervals.js";
import type { LegendItem } from "../drawing/sheet.js";
import { shorten } from "../drawing/text.js";
import { shortPairName } from "../format.js";
import { DIFFERENCE_COLORS, INK } from "../theme.js";
import { estimateCells, estimateColumns, type Figure } from "./figure.js";
import { differenceTable } from "./tables.js";

/** The rest are in the figure's table. */
const MOST_ROWS = 25;

function rowsNote(total: number, which: string): string {
  return total > MOST_ROWS ? ` The ${MOST_ROWS} ${which} of ${whole(total)}.` : "";
}

function intervalNote({ settings }: ReportContent): string {
  return `Posterior means with ${percent(settings.level)} credible intervals.`;
}

/** Of two groups the first is hollow and the second solid, which needs no colour. */
function groupMark(
  row: number,
  value: Partial<Estimate> & { estimate: number },
  group: number,
  groups: number,
): IntervalMark {
  const hollow = groups === 2 && group === 0;
  const shift = groups === 2 && value.interval ? (group - 0.5) * 0.36 : 0;
  return { row, estimate: value.estimate, interval: value.interval, color: hollow ? "#6b7682" : INK, hollow, shift };
}

function groupLegend(content: ReportContent, names: string[]): LegendItem[] {
  if (names.length < 2) return [];
  const [first, second] = names.map((name) => shorten(nameOf(content, name)));
  return [
    { label: first, color: "#6b7682", mark: "ring" },
    { label: second, color: INK, mark: "dot" },
  ];
}

function differenceMark({ estimate, interval }: Estimate, row: number): IntervalMark {
  return { row, estimate, interval, color: estimate < 0 ? DIFFERENCE_COLORS.negative : DIFFERENCE_COLORS.positive };
}

function variableRow({ variable }: { variable: string }) {
  return { label: shorten(variable), target: { text: variable, variable } };
}

export function differenceIntervals(content: ReportContent, comparison: ComparisonContent): Figure | undefined {
  const { from, to, differences } = comparison;
  if (differences.length === 0) return undefined;
  const shown = differences.slice(0, MOST_ROWS);
  const rows = shown.map(({ pair }) => ({ label: shortPairName(pair), target: { text: pairName(pair), pair } }));
  const values = shown.flatMap((difference, row) =>
    [difference.from, difference.to].map((estimate, group) => groupMark(row, { estimate }, group, 2)),
  );
  const panels = [
    { label: "Partial correlation", marks: values },
    { label: "Difference", marks: shown.map(differenceMark) },
  ];
  return {
    kind: "differences",
    about: [from, to],
    title: `Size of the differences: ${contrast(content, comparison)}`,
    subtitle: intervalNote(content) + rowsNote(differences.length, "surest"),
    legend: groupLegend(content, [from, to]),
    draw: (document) => drawIntervals(rows, panels, 140, document),
    table: () => differenceTable(content, comparison),
  };
}

/** Of one group, or of two side by side. */
export function centrality(content: ReportContent, groups: GroupContent[]): Figure | undefined {
  if (groups.every(({ nodes }) => nodes.length === 0)) return undefined;
  const names = groups.map(({ name }) => name);
  const nodes = groups.map((group) => new Map(group.nodes.map((node) => [node.variable, node])));
  const strength = (variable: string) =>
    nodes.reduce((sum, byName) => sum + (byName.get(variable)?.strength.estimate ?? 0), 0);
  const shown = content.variables.toSorted((a, b) => strength(b) - strength(a)).slice(0, MOST_ROWS);
  const marks = (measure: "strength" | "expectedInfluence") =>
    shown.flatMap((variable, row) =>
      nodes.flatMap((byName, group) => {
        const node = byName.get(variable);
        return node ? [groupMark(row, node[measure], group, groups.length)] : [];
      }),
    );
  return {
    kind: "centrality",
    about: names,
    title: `Centrality: ${names.map((name) => nameOf(content, name)).join(" and ")}`,
    subtitle: intervalNote(content) + rowsNote(content.variables.length, "strongest"),
    legend: groupLegend(content, names),
    draw: (document) =>
      drawIntervals(
        shown.map((variable) => variableRow({ variable })),
        [
          { label: "Strength", marks: marks("strength") },
          { label: "Expected influence", marks: marks("expectedInfluence") },
        ],
        150,
        document,
      ),
    table: () => ({
      columns: ["Variable", "Group", ...estimateColumns("Strength"), ...estimateColumns("Expected influence")],
      rows: groups.flatMap((group) =>
        group.nodes.map((node) => [
          node.variable,
          group.name,
          ...estimateCells(node.strength),
          ...estimateCells(node.expectedInfluence),
        ]),
      ),
    }),
  };
}

export function rewiring(content: ReportContent, comparison: ComparisonContent): Figure | undefined {
  const { from, to, nodes } = comparison;
  if (nodes.length === 0) return undefined;
  const shown = nodes.slice(0, MOST_ROWS);
  const panels = [
    { label: "Rewiring", marks: shown.map((node, row) => groupMark(row, node.rewiring, 0, 1)) },
    { label: "Change in strength", marks: shown.map((node, row) => differenceMark(node.strength, row)) },
    { label: "Change in influence", marks: shown.map((node, row) => differenceMark(node.expectedInfluence, row)) },
  ];
  return {
    kind: "rewiring",
    about: [from, to],
    title: `Rewired variables: ${contrast(content, comparison)}`,
    subtitle: intervalNote(content) + rowsNote(nodes.length, "most rewired"),
    draw: (document) => drawIntervals(shown.map(variableRow), panels, 115, document),
    table: () => ({
      columns: ["Variable", "Listed differences", ...panels.flatMap(({ label }) => estimateColumns(label))],
      rows: nodes.map((node) => [
        node.variable,
        node.listed,
        ...[node.rewiring, node.strength, node.expectedInfluence].flatMap(estimateCells),
      ]),
    }),
  };
}
