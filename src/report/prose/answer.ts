/** The result in plain words. */

import type { Difference, DifferenceKind, Evidence } from "../../posterior/summary.js";
import { describeBayesFactor, describeVerdict } from "../../posterior/wording.js";
import { counted, listOf, percent, whole } from "../../wording.js";
import { nameOf } from "../content/lookup.js";
import type { ComparisonContent, GroupContent, ReportContent } from "../content/types.js";
import { decimal } from "../format.js";

export function reportTitle({ data, groups }: ReportContent): string {
  const subject = listOf(data.sources, 3) || "Your data";
  return data.groupColumn && groups.length > 1 ? `${subject}, by ${data.groupColumn}` : subject;
}

export function comparisonName(content: ReportContent, { from, to }: ComparisonContent): string {
  return `${nameOf(content, from)} and ${nameOf(content, to)}`;
}

export function verdictSentence(content: ReportContent, comparison: ComparisonContent): string {
  const names = { from: nameOf(content, comparison.from), to: nameOf(content, comparison.to) };
  return describeVerdict({ ...comparison, ...names, probability: undefined, bayesFactor: undefined });
}

export function shortVerdict({ verdict, differences }: ComparisonContent): string {
  if (differences.length > 0) return counted(differences.length, "difference");
  return { differ: "differ, but no pair can be named", same: "evidence of no difference", undecided: "undecided" }[
    verdict
  ];
}

function describeOneGroup(content: ReportContent, { selectedEdges }: GroupContent): string {
  const found =
    selectedEdges === 0
      ? "No direct connection was"
      : `${counted(selectedEdges, "direct connection")} ${selectedEdges === 1 ? "was" : "were"}`;
  return `${found} found among ${counted(content.variables.length, "variable")}.`;
}

export function headline(content: ReportContent): string {
  const { groups, comparisons } = content;
  if (comparisons.length === 0) return describeOneGroup(content, groups[0]);
  if (comparisons.length === 1) return verdictSentence(content, comparisons[0]);
  const count = (verdict: string) => comparisons.filter((comparison) => comparison.verdict === verdict).length;
  const all = comparisons.length;
  if (count("same") === all) return `The data favour no difference between the ${groups.length} groups’ networks.`;
  if (count("differ") === 0) return `No difference was found between the ${groups.length} groups’ networks.`;
  if (count("differ") === all) return `The networks of all ${groups.length} groups differ from one another.`;
  return `The networks differ in ${count("differ")} of the ${all} comparisons between the ${groups.length} groups.`;
}

/** What follows a pair's name: "appears in B: 0.02 in A, 0.41 in B." */
export function describeDifference(
  content: ReportContent,
  comparison: ComparisonContent,
  difference: Difference,
): string {
  const [from, to] = [comparison.from, comparison.to].map((group) => nameOf(content, group));
  const changes: Record<DifferenceKind, string> = {
    gained: "appears",
    lost: "disappears",
    stronger: "grows stronger",
    weaker: "grows weaker",
    reversed: "changes sign",
  };
  return `${changes[difference.kind]}, from ${decimal(difference.from)} in ${from} to ${decimal(difference.to)} in ${to}.`;
}

function describeUnlisted({ same, undecided }: Record<Evidence, number>, someListed: boolean): string {
  const pairs = `the ${someListed ? "other " : ""}${counted(same + undecided, "pair")}`;
  if (same + undecided === 0) return "";
  if (same === 0) return `For ${pairs}, the data are too few to say.`;
  if (undecided === 0) return `For ${pairs}, the data speak against a difference.`;
  return `Of ${pairs}, the data speak against a difference in ${whole(same)} and are too few to say in ${whole(undecided)}.`;
}

/** How sure the list is, and what can be said of the pairs that are not on it. */
export function describeCertainty({ settings, model }: ReportContent, comparison: ComparisonContent): string {
  const { differences, evidence, bayesFactor } = comparison;
  const listed = differences.length > 0;
  const sentences = [
    listed
      ? `At most ${percent(settings.fdr)} of the listed differences are expected to be false.`
      : `No pair passes at a false discovery rate of ${percent(settings.fdr)}.`,
  ];
  if (evidence) {
    sentences.push(describeUnlisted(evidence, listed));
  } else {
    sentences.push(
      `A pair that is not listed may still differ: the ${model} model cannot show that two groups are the same.`,
    );
  }
  // Beside a list, a lower bound would only say that the run is too short to give the factor.
  if (bayesFactor && !(listed && bayesFactor.bound && bayesFactor.value < 10))
    sentences.push(`The Bayes factor for some difference is ${describeBayesFactor(bayesFactor)}.`);
  return sentences.join(" ");
}

/** Of three or more groups, which two networks correlate most and which least. */
export function describeResemblance(content: ReportContent): string | undefined {
  const ranked = content.similarity
    .flatMap(({ correlation }, at) =>
      correlation === null ? [] : [{ correlation, name: comparisonName(content, content.comparisons[at]) }],
    )
    .sort((a, b) => b.correlation - a.correlation);
  if (ranked.length < 3) return undefined;
  const [most, least] = [ranked[0], ranked[ranked.length - 1]];
  return (
    `The most alike are ${most.name}, whose networks correlate at ${decimal(most.correlation)}. ` +
    `The least alike are ${least.name}, at ${decimal(least.correlation)}.`
  );
}

/** Why the result should not be trusted yet, if it should not. */
export function caution({ diagnostics }: ReportContent): string | undefined {
  if (!diagnostics.complete) return "This run was stopped early. Its results rest on the draws made until then.";
  if (!diagnostics.converged)
    return "The sampler has not converged. Treat these results as provisional, and run longer.";
  return undefined;
}
