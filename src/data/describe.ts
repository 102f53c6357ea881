import { sum } from "../stats/moments.js";
import { counted, listOf, quote, quoteAll } from "../wording.js";
import type { Choice } from "./columns/choose.js";
import { countGaps, inGroup } from "./columns/variable.js";
import type { DataCheck, GroupData, Margins } from "./dataset.js";
import type { Findings } from "./findings.js";
import type { DataSettings } from "./options.js";
import type { Screened } from "./screen.js";

type Description = Omit<DataCheck, "sources">;

function noteFewRows(groups: GroupData[], findings: Findings): void {
  const short = groups.filter(({ degrees, present }) => degrees < sum(present));
  if (short.length === 0) return;
  const sizes = listOf(short.map(({ name, rows }) => `${quote(name)} (${counted(rows, "row")})`));
  findings.note(
    `With ${counted(groups[0].present.length, "variable")}, there are too few rows in ${sizes} for the data to say ` +
      "much about any one pair. A missing edge or difference is lack of evidence, not evidence of independence.",
  );
}

export function describeRows(
  choice: Choice,
  { variables, groups }: Screened,
  margins: Margins,
  findings: Findings,
): Description {
  const { grouping, covariates } = choice;
  // An indicator's own gaps come from its coding; the user's gaps are those of its column.
  const originals = [...new Set(variables.map((variable) => variable.factor ?? variable))];
  const sizes = groups.map(({ name, rows }, group) => ({
    name,
    rows,
    gaps: sum(originals.map(({ values }) => countGaps(inGroup(values, grouping, group)))),
  }));
  const gaps = sum(sizes.map((group) => group.gaps));
  if (gaps > 0) {
    const each = listOf(
      sizes.map((group) => `${group.gaps} in the ${counted(group.rows, "row")} of ${quote(group.name)}`),
    );
    findings.note(
      `The data have ${counted(gaps, "missing cell")}: ${each}. No row is dropped; gaps are drawn in the chain.`,
    );
  }
  for (const { name, type, isText, levels = [] } of originals) {
    if (isText && type !== "categorical" && levels.length > 2) {
      findings.about(name, `Ordered as ${levels.map(quote).join(" < ")} (--levels or --types changes that)`);
    }
    if (margins === "as-is" || (type !== "ordinal" && type !== "binary")) continue;
    const treatment =
      margins === "copula" ? "with a latent normal score" : "but taken as numbers by --margins gaussian";
    findings.about(name, `${type === "ordinal" ? "Ordinal" : "Binary"}, ${treatment}`);
  }
  if (covariates.length > 0)
    findings.note(
      `Adjusted within each group for ${quoteAll(
        covariates.map(({ name }) => name),
        30,
      )}.`,
    );
  for (const { name, values } of covariates) {
    if (countGaps(values) > 0)
      findings.about(name, "Rows that lack a covariate are kept, and adjusted as a level of their own, for");
  }
  noteFewRows(groups, findings);
  return {
    margins,
    groupColumn: choice.groupColumn,
    groups: sizes,
    columns: variables.map(({ name, type, levels, values, factor }) => ({
      name,
      type,
      gaps: countGaps(factor?.values ?? values),
      ...(levels && { levels }),
    })),
    covariates: covariates.map(({ name }) => name),
    leftOut: findings.leftOut,
    notes: findings.notes(),
  };
}

export function describeMatrices(
  variables: string[],
  groups: GroupData[],
  settings: DataSettings,
  findings: Findings,
): Description {
  if (settings.margins === "copula") findings.note("Matrices have no ranks, so the margins are taken as Gaussian.");
  noteFewRows(groups, findings);
  return {
    margins: settings.margins === "as-is" ? "as-is" : "gaussian",
    groupColumn: settings.group ?? null,
    groups: groups.map(({ name, rows }) => ({ name, rows, gaps: 0 })),
    columns: variables.map((name) => ({ name, type: "continuous", gaps: 0 })),
    covariates: [],
    leftOut: [],
    notes: findings.notes(),
  };
}
