import { packedIndex } from "../../linalg/packed.js";
import type { Comparison, Pair } from "../../posterior/summary.js";
import { groupName } from "../format.js";
import type { ComparisonContent, GroupContent, PairPosterior, ReportContent } from "./types.js";

export function groupsOf(content: ReportContent, { from, to }: ComparisonContent): GroupContent[] {
  return [from, to].map((name) => content.groups.find((group) => group.name === name) as GroupContent);
}

/** A group as sentences and titles name it. */
export function nameOf(content: ReportContent, group: string): string {
  return groupName(group, content.data.groupColumn);
}

/** "B minus A": every difference is read this way. */
export function contrast(content: ReportContent, { from, to }: ComparisonContent): string {
  return `${nameOf(content, to)} minus ${nameOf(content, from)}`;
}

export function pairIndex({ variables }: Pick<ReportContent, "variables">, [first, second]: Pair): number {
  return packedIndex(variables.indexOf(first), variables.indexOf(second));
}

export function posteriorOf(content: ReportContent, pair: Pair): PairPosterior | undefined {
  return content.pairs[pairIndex(content, pair)];
}

/** The shown variables' indices, with connected ones together. */
export function variableOrder({ variables, layout }: ReportContent): number[] {
  return variables.map((_, index) => index).sort((a, b) => layout.places[a] - layout.places[b]);
}

/** The comparison that a report opens on: the one with the most listed differences. */
export function leadingComparison<Each extends Pick<Comparison, "differences">>({
  comparisons,
}: {
  comparisons: Each[];
}): Each | undefined {
  return comparisons.toSorted((a, b) => b.differences.length - a.differences.length)[0];
}
