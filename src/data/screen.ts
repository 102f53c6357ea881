import { InputError } from "../errors.js";
import { quote, quoteAll } from "../wording.js";
import type { Choice } from "./columns/choose.js";
import { determinedColumns } from "./columns/determined.js";
import { indicatorsOf } from "./columns/indicators.js";
import type { Variable } from "./columns/variable.js";
import type { GroupData, Margins } from "./dataset.js";
import type { Findings } from "./findings.js";
import { checkJobSize } from "./limits.js";
import { markCollinear, markRepeatedScores } from "./scores/collinear.js";
import { givenGroup, markUninformative, scoredGroup } from "./scores/group-data.js";

export interface Screened {
  variables: Variable[];
  groups: GroupData[];
}

function requireTwo(count: number, where: string, findings: Findings): void {
  if (count >= 2) return;
  const reasons = findings.notes().filter((note) => /^(Left out|Not estimable)/.test(note));
  throw new InputError(
    [
      `A network needs two usable variables, and ${where} ${count === 0 ? "none" : "one"}.`,
      ...reasons,
      "Check --columns, --groups and --separator.",
    ].join(" "),
  );
}

function keepAsGiven({ variables, covariates, grouping }: Choice, findings: Findings): Screened {
  if (covariates.length > 0)
    throw new InputError(
      "--margins as-is changes nothing, so it cannot adjust for --covariates. Use --margins gaussian.",
    );
  const text = variables.filter(({ isText }) => isText).map(({ name }) => name);
  if (text.length > 0) {
    throw new InputError(
      `--margins as-is takes numbers only, and there are labels in ${quoteAll(text)}. Use --ignore, or other margins.`,
    );
  }
  requireTwo(variables.length, "the data have", findings);
  return { variables, groups: grouping.names.map((_, group) => givenGroup(variables, grouping, group)) };
}

/** Leaves out the variables that carry nothing of their own, and reduces the rest to each group's scores. */
export function screenVariables(choice: Choice, margins: Margins, findings: Findings): Screened {
  if (margins === "as-is") return keepAsGiven(choice, findings);
  const { grouping, covariates } = choice;
  const { names } = grouping;
  const usable = (variables: Variable[]): Variable[] =>
    variables.filter(({ name, absent }) => {
      if (absent.size < names.length) return true;
      const reason = [...new Set(absent.values())].join(" or ");
      findings.leaveOut(name, reason === "constant" && names.length > 1 ? "constant within each group" : reason);
      return false;
    });

  for (const variable of choice.variables) markUninformative(variable, grouping);
  const informative = usable(choice.variables);
  const determined = determinedColumns(informative);
  for (const [{ name }, reason] of determined) findings.leaveOut(name, reason);
  const coded = informative
    .filter((variable) => !determined.has(variable))
    .flatMap((variable) => (variable.type === "categorical" ? indicatorsOf(variable, findings) : [variable]));
  checkJobSize(coded.length, names.length);
  for (const variable of coded) if (variable.factor) markUninformative(variable, grouping);
  markCollinear(coded, grouping);

  const score = (variables: Variable[]): Screened => ({
    variables,
    groups: names.map((_, group) => scoredGroup(variables, covariates, grouping, group, margins)),
  });
  let screened = score(usable(coded));
  // Only the scores show that a column repeats another's ranks, or that the covariates leave nothing of it.
  markRepeatedScores(screened.variables, screened.groups);
  const kept = usable(screened.variables);
  if (kept.length < screened.variables.length) screened = score(kept);

  for (const { name, absent } of kept) {
    for (const [group, reason] of absent) {
      findings.about(
        name,
        `Not estimable in group ${quote(names[group])} (${reason}), so no pair is compared there for`,
      );
    }
  }
  requireTwo(kept.length, "the data have", findings);
  for (const { name, present } of screened.groups)
    requireTwo(present.filter(Boolean).length, `group ${quote(name)} has`, findings);
  return screened;
}
