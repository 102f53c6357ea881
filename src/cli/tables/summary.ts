import type {
  Comparison,
  Difference,
  Edge,
  Estimate,
  GroupSummary,
  Similarity,
  Summary,
} from "../../posterior/summary.js";
import { describeVerdict } from "../../posterior/wording.js";
import { counted, pairName, percent, quote } from "../../wording.js";
import { plain } from "../output.js";
import { type Column, fixed, tableLines } from "./table.js";

const MOST_REWIRED = 5;

/** The answer first, then the differences, each group's network, and how the run went. */
export function* summaryText(summary: Summary, top: number): Generator<string> {
  for (const comparison of summary.comparisons) yield line(describeVerdict(comparison));
  if (summary.comparisons.length === 0) {
    const isUngrouped = summary.data.groupColumn === null && summary.data.groups.length === 1;
    const remedy = isUngrouped ? " To compare groups, name their column with --group." : "";
    yield line(`There is one group, so there is nothing to compare.${remedy}`);
  }
  if (!summary.diagnostics.complete) yield line("The run is INCOMPLETE, so this is provisional.");
  else if (!summary.diagnostics.converged) yield line("The run has NOT CONVERGED, so this is provisional.");

  for (const comparison of summary.comparisons) yield* comparisonText(summary, comparison, top);
  for (const group of summary.groups) yield* networkText(summary, group, top);
  if (summary.similarity.length > 0) yield* similarityText(summary.similarity, top);
  yield* runText(summary);
}

function* comparisonText(summary: Summary, comparison: Comparison, top: number): Generator<string> {
  const { differences, evidence, differentialNetwork } = comparison;
  const direction = `${quote(comparison.to)} minus ${quote(comparison.from)}`;
  if (differences.length > 0 || evidence) {
    yield heading(`Differences, ${direction}, at a false discovery rate of ${percent(summary.settings.fdr)}`);
  }
  if (differences.length > 0) {
    const columns: Column<Difference>[] = [
      PAIR,
      { heading: `In ${comparison.from}`, cell: (row) => fixed(row.from), right: true },
      { heading: `In ${comparison.to}`, cell: (row) => fixed(row.to), right: true },
      ...estimateColumns("Difference", summary),
      differences[0].qValue === undefined ? PROBABILITY : Q_VALUE,
      { heading: "Kind", cell: (row) => row.kind },
    ];
    yield* tableLines(columns, differences, top);
    const rewired = comparison.nodes.filter((node) => node.listed > 1).slice(0, MOST_REWIRED);
    const names = rewired.map((node) => `${node.variable} (${node.listed})`);
    if (names.length > 0) yield line(`  Most rewired, with their listed differences: ${names.join(", ")}`);
  }
  if (evidence) {
    yield line(
      `  Of the pairs, ${evidence.differs} listed, ${evidence.same} with evidence of no difference, ` +
        `${evidence.undecided} with too little data to say.`,
    );
  }
  if (differentialNetwork?.length) {
    yield heading(`Difference of the thresholded networks, ${direction} (descriptive: no error control)`);
    const columns: Column<(typeof differentialNetwork)[number]>[] = [
      PAIR,
      { heading: "Partial correlation", cell: (row) => fixed(row.estimate), right: true },
      { heading: "Precision", cell: (row) => fixed(row.precision), right: true },
    ];
    yield* tableLines(columns, differentialNetwork, top);
  }
}

function* networkText(summary: Summary, group: GroupSummary, top: number): Generator<string> {
  yield heading(
    `Network of ${quote(group.name)}: ${counted(group.edges.length, "edge")}, ${counted(group.rows, "row")}`,
  );
  if (group.edges.length === 0) return;
  const columns: Column<Edge>[] = [PAIR, ...estimateColumns("Partial correlation", summary)];
  yield* tableLines(group.inclusion ? [...columns, PROBABILITY] : columns, group.edges, top);
}

function* similarityText(similarity: Similarity[], top: number): Generator<string> {
  const columns: Column<Similarity>[] = [
    { heading: "Groups", cell: (row) => pairName(row.groups) },
    { heading: "Correlation of networks", cell: (row) => fixed(row.correlation), right: true },
  ];
  if (similarity[0].differingPairs) {
    columns.push({
      heading: "Expected differing pairs",
      cell: (row) => fixed(row.differingPairs?.estimate, 1),
      right: true,
    });
  }
  if (similarity[0].thetaMean !== undefined) {
    columns.push({ heading: "Mean θ", cell: (row) => fixed(row.thetaMean), right: true });
    columns.push({ heading: "P(θ ≠ 0)", cell: (row) => fixed(row.thetaNonzero), right: true });
  }
  yield heading("Similarity, most alike first");
  yield* tableLines(
    columns,
    similarity.toSorted((a, b) => (b.correlation ?? -1) - (a.correlation ?? -1)),
    top,
  );
}

function* runText({ model, data, settings, diagnostics }: Summary): Generator<string> {
  yield heading(
    `Model ${model}, ${data.margins} margins, seed ${settings.seed}: ${counted(settings.chains, "chain")} of ` +
      `${diagnostics.complete ? "" : "up to "}${counted(settings.draws, "draw")} after ${counted(settings.warmup, "warm-up sweep")}.`,
  );
  yield line(
    `${diagnostics.converged ? "Converged" : "Not converged"}: largest R-hat ${fixed(diagnostics.maxRhat, 3)}, ` +
      `effective sample size at least ${fixed(diagnostics.minEss, 0)} (median ${fixed(diagnostics.medianEss, 0)}).`,
  );
}

const PAIR: Column<{ pair: string[] }> = { heading: "Pair", cell: (row) => pairName(row.pair) };

/** A probability is estimated from finitely many draws, so it is never shown as certain. */
const PROBABILITY: Column<{ probability?: number }> = {
  heading: "Probability",
  cell: ({ probability = 0 }) => (probability > 0.99 ? ">0.99" : fixed(probability)),
  right: true,
};

const Q_VALUE: Column<Difference> = {
  heading: "q-value",
  cell: ({ qValue = 1 }) => (qValue < 0.001 ? "<0.001" : fixed(qValue, 3)),
  right: true,
};

function estimateColumns(name: string, { settings }: Summary): Column<Estimate>[] {
  const bounds = (row: Estimate): string => row.interval.map((bound) => fixed(bound).padStart(5)).join(" to ");
  return [
    { heading: name, cell: (row) => fixed(row.estimate), right: true },
    { heading: `${percent(settings.level)} interval`, cell: bounds, right: true },
  ];
}

function line(text: string): string {
  return `${plain(text)}\n`;
}

function heading(text: string): string {
  return `\n${line(text)}`;
}
