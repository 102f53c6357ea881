import { packedIndex } from "../../linalg/packed.js";
import type { Pair } from "../../posterior/summary.js";
import { pairName } from "../../wording.js";
import { contrast, nameOf, variableOrder } from "../content/lookup.js";
import type { ComparisonContent, GroupContent, ReportContent } from "../content/types.js";
import { blockSize, drawHeatMap, type HeatMap, hasNames } from "../drawing/heat-map.js";
import { decimal } from "../format.js";
import { CORRELATION_COLORS, DIFFERENCE_COLORS, PROBABILITY_COLOR } from "../theme.js";
import { type Figure, PAIR_COLUMNS } from "./figure.js";
import { differenceAt, everyPairTable, pairRows } from "./tables.js";

const PROBABILITY_SCALE = { limit: 1, colors: { positive: PROBABILITY_COLOR } };

function pairMap(
  content: ReportContent,
  quantity: string,
  valueAt: (index: number) => number | null,
  scale: Pick<HeatMap, "limit" | "colors">,
): Pick<Figure, "subtitle" | "draw" | "table"> {
  const order = variableOrder(content);
  const names = order.map((index) => content.variables[index]);
  const block = blockSize(names.length);
  const blocks = block > 1 ? ` Each square shows the largest of ${block} × ${block} pairs.` : "";
  return {
    subtitle: hasNames(names.length) ? undefined : `Connected variables are next to each other.${blocks}`,
    draw: () =>
      drawHeatMap({
        ...scale,
        names,
        value: (row, column) => valueAt(packedIndex(order[row], order[column])),
        format: decimal,
        target(row, column) {
          const pair = [order[row], order[column]].sort((a, b) => a - b).map((i) => content.variables[i]) as Pair;
          return { text: pairName(pair), pair };
        },
      }),
    table: () => ({
      columns: [...PAIR_COLUMNS, quantity],
      rows: pairRows(content, valueAt, (index) => [valueAt(index)]),
    }),
  };
}

export function partialCorrelationMap(content: ReportContent, { name, partial }: GroupContent): Figure {
  const scale = { limit: content.layout.strongest, colors: CORRELATION_COLORS };
  return {
    kind: "partial-correlations",
    about: [name],
    title: `Partial correlations: ${nameOf(content, name)}`,
    ...pairMap(content, "Partial correlation", (index) => partial[index], scale),
  };
}

export function inclusionMap(content: ReportContent, { name, inclusion }: GroupContent): Figure | undefined {
  return (
    inclusion && {
      kind: "inclusion",
      about: [name],
      title: `Probability of an edge: ${nameOf(content, name)}`,
      ...pairMap(content, "Probability", (index) => inclusion[index], PROBABILITY_SCALE),
    }
  );
}

export function differenceMap(content: ReportContent, comparison: ComparisonContent): Figure {
  const difference = differenceAt(content, comparison);
  const { strongest } = content.layout;
  // A pair that changes sign can differ by more than any partial correlation.
  const limit = content.groups[0].partial.reduce<number>(
    (most, _, index) => Math.max(most, Math.abs(difference(index) ?? 0)),
    strongest,
  );
  const scale = { limit, colors: DIFFERENCE_COLORS };
  return {
    kind: "difference-map",
    about: [comparison.from, comparison.to],
    title: `Estimated differences: ${contrast(content, comparison)}`,
    ...pairMap(content, "Difference", difference, scale),
    table: () => everyPairTable(content, comparison),
  };
}

export function differenceProbabilityMap(content: ReportContent, comparison: ComparisonContent): Figure | undefined {
  const { from, to, probability } = comparison;
  return (
    probability && {
      kind: "difference-probability",
      about: [from, to],
      title: `Probability of a difference: ${nameOf(content, from)} and ${nameOf(content, to)}`,
      ...pairMap(content, "Probability", (index) => probability[index], PROBABILITY_SCALE),
    }
  );
}
