import { InputError } from "../../errors.js";
import { quote } from "../../wording.js";
import type { Findings } from "../findings.js";
import { type Frame, placeOf } from "../frame.js";
import { groupByColumn, groupByTable } from "../groups.js";
import { checkJobSize } from "../limits.js";
import type { DataSettings } from "../options.js";
import { type Column, pickRows } from "../tables/table.js";
import { eraseGaps } from "./cells.js";
import { typeColumn } from "./column-type.js";
import type { Declaration } from "./declaration.js";
import { isNumericId, isPersonId, noteRepeatedIds } from "./identifiers.js";
import { findMissingCodes } from "./missing-codes.js";
import { countGaps, type Grouping, type Variable } from "./variable.js";

interface Roles {
  group?: Column;
  id?: Column;
  covariates: Column[];
  candidates: Column[];
  declared(column: Column): Declaration;
}

function assignRoles(frame: Frame, settings: DataSettings): Roles {
  const one = (option: "group" | "id"): Column | undefined => {
    const [column, ...more] = frame.select(option, settings[option]);
    if (more.length > 0) throw new InputError(`--${option} takes one column.`);
    return column;
  };
  const byColumn = <T>(option: string, record: Record<string, T> = {}): Map<Column, T> =>
    new Map(
      Object.entries(record).flatMap(([word, value]) =>
        frame.select(option, word).map((column) => [column, value] as const),
      ),
    );
  const [group, id] = [one("group"), one("id")];
  const covariates = frame.select("covariates", settings.covariates);
  if (group && covariates.includes(group)) {
    throw new InputError(
      `${quote(group.name)} is the group, whose means are always removed. Take it out of --covariates.`,
    );
  }
  const types = byColumn("types", settings.types);
  const levels = byColumn("levels", settings.levels);
  const chosen = settings.columns && frame.select("columns", settings.columns);
  const wanted = new Set([...(chosen ?? []), ...covariates, ...types.keys(), ...levels.keys()]);
  const excluded = new Set([group, ...covariates, ...frame.select("ignore", settings.ignore)]);
  const offered = chosen ?? frame.columns.filter((column) => column !== id && !frame.annotations.has(column));
  return {
    group,
    id,
    covariates,
    candidates: offered.filter((column) => !excluded.has(column)),
    declared: (column) => ({
      type: types.get(column),
      levels: levels.get(column),
      isWanted: wanted.has(column),
      isCovariate: covariates.includes(column),
    }),
  };
}

/** The codes of --missing that hold for a column: the plain ones, and those written COLUMN=CODE. */
function declaredCodes(frame: Frame, entries: string[] = []): (column: Column) => string[] {
  const rules = entries.map((entry) => {
    const [, word, code = entry] = /^(.*[^<>])=(.+)$/.exec(entry) ?? [];
    return { code, columns: word ? new Set(frame.select("missing", word)) : undefined };
  });
  return (column) => rules.filter(({ columns }) => columns?.has(column) ?? true).map(({ code }) => code);
}

/** Each used column with its gaps erased: the usual spellings, the declared codes and the evident undeclared ones. */
function withoutGaps(
  frame: Frame,
  roles: Roles,
  settings: DataSettings,
  findings: Findings,
): (column: Column) => Column {
  const codesOf = declaredCodes(frame, settings.missing);
  const cleaned = new Map<Column, Column>();
  const unvouched: Column[] = [];
  for (const column of [...roles.candidates, ...roles.covariates, ...(roles.group ? [roles.group] : [])]) {
    const { type, levels } = roles.declared(column);
    const labels = column === roles.group ? settings.groups : levels;
    const erased = eraseGaps(column, codesOf(column), labels && ((label) => labels.includes(label)));
    if (erased.numbers !== column.numbers && countGaps(erased.numbers) > countGaps(column.numbers)) {
      findings.about(column.name, "--missing turned numbers into gaps in");
    }
    cleaned.set(column, erased);
    if (!type && !labels) unvouched.push(erased);
  }
  const found = findMissingCodes(unvouched, findings);
  return (column) => {
    const erased = cleaned.get(column) ?? eraseGaps(column, codesOf(column));
    return found.has(erased) ? eraseGaps(erased, found.get(erased) ?? []) : erased;
  };
}

export interface Choice {
  grouping: Grouping;
  groupColumn: string | null;
  variables: Variable[];
  covariates: Variable[];
}

/** Decides which rows form which group, and which columns are variables and of what type. */
export function chooseColumns(frame: Frame, labels: string[], settings: DataSettings, findings: Findings): Choice {
  const roles = assignRoles(frame, settings);
  const clean = withoutGaps(frame, roles, settings, findings);
  const grouping = roles.group
    ? groupByColumn(clean(roles.group), settings.groups, roles.candidates.length, findings)
    : groupByTable(frame.tables, labels, settings.groups);
  checkJobSize(roles.candidates.length, grouping.names.length);
  const context = { grouping, findings, place: (row: number) => placeOf(frame, grouping.rows[row]) };
  const hasHeader = frame.columns.some((column) => !column.unnamed);

  const variableOf = (column: Column): Variable | string => {
    const declared = roles.declared(column);
    const cells = clean(column);
    const position = { isBare: hasHeader && column.unnamed === true, isFirst: column === frame.columns[0] };
    if (!declared.isWanted && !cells.numbers.every(Number.isNaN) && isNumericId(cells, grouping, position)) {
      if (settings.margins !== "as-is") return "an id or row number; --columns brings it back";
      findings.about(column.name, "Looks like an id, but --margins as-is keeps it unless it is named in --ignore");
    }
    return typeColumn(pickRows(cells, grouping.rows), declared, context);
  };

  const ids = roles.id ? [roles.id] : [];
  if (roles.id && !roles.candidates.includes(roles.id))
    findings.leftOut.push({ name: roles.id.name, reason: "the id" });
  const variables = roles.candidates.flatMap((column) => {
    const variable = variableOf(column);
    if (typeof variable !== "string") return [variable];
    findings.leaveOut(column.name, variable);
    if (!roles.id && isPersonId(column.name)) ids.push(column);
    return [];
  });
  if (ids.length > 0) noteRepeatedIds(clean(ids[0]), grouping, findings);
  const covariates = roles.covariates.map((column) => {
    const covariate = variableOf(column);
    if (typeof covariate === "string") throw new InputError(`--covariates: ${quote(column.name)} has ${covariate}.`);
    return covariate;
  });
  return { grouping, groupColumn: roles.group?.name ?? null, variables, covariates };
}
