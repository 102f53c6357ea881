/** Translates between one choice a column, as the form shows it, and the library's lists of columns. */
import type { Job } from "./job.js";

type Options = Job["data"];
export type Role = "variable" | "covariate" | "id" | "ignored";

export function roleOf(name: string, options: Options, unused: Set<string>): Role {
  if (options.id === name) return "id";
  if (options.covariates?.includes(name)) return "covariate";
  if (options.columns) return options.columns.includes(name) ? "variable" : "ignored";
  return options.ignore?.includes(name) || unused.has(name) ? "ignored" : "variable";
}

function withOrWithout(list: string[] | undefined, names: string[], wanted: boolean): string[] | undefined {
  const dropped = new Set(names);
  const changed = [...(list ?? []).filter((name) => !dropped.has(name)), ...(wanted ? names : [])];
  return changed.length > 0 ? changed : undefined;
}

/** `variables` are the columns that are variables now. They are named one by one only when nothing shorter will do. */
export function withRole(options: Options, names: string[], role: Role, variables: string[]): Options {
  const wasChosen = (name: string) =>
    variables.includes(name) ||
    options.id === name ||
    options.ignore?.includes(name) ||
    options.covariates?.includes(name);
  const listsVariables = options.columns !== undefined || (role === "variable" && !names.every(wasChosen));
  return {
    ...options,
    id: role === "id" ? names[0] : names.includes(options.id as string) ? undefined : options.id,
    covariates: withOrWithout(options.covariates, names, role === "covariate"),
    ignore: listsVariables ? undefined : withOrWithout(options.ignore, names, role === "ignored"),
    columns: listsVariables ? (withOrWithout(variables, names, role === "variable") ?? []) : undefined,
  };
}

/** The group column has no other role, and its labels start out all chosen. */
export function withGroup(options: Options, group: string | undefined): Options {
  const without = (list: string[] | undefined) => withOrWithout(list, group === undefined ? [] : [group], false);
  return {
    ...options,
    group,
    groups: undefined,
    id: options.id === group ? undefined : options.id,
    covariates: without(options.covariates),
    ignore: without(options.ignore),
    columns: without(options.columns),
  };
}
