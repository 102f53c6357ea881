import Papa from "papaparse";
import { flagName } from "../parse-options.js";
import { drawsDone } from "../sampling/chain.js";
import { shellLine } from "../shell.js";
import type { SavedFit } from "./saved-fit.js";

/** The POSIX shell line that repeats a fit, from the folder that holds its data. */
export function commandLine({ posterior, provenance }: SavedFit): string {
  const { dataset, model, seed } = posterior.problem;
  // A run of fixed length that was later resumed until it converged may have passed where a fresh run would stop.
  const draws = posterior.draws ?? (provenance.options.draws === undefined ? undefined : drawsDone(posterior));
  const options = { ...provenance.options, model, seed, draws };
  const files = dataset.check.sources.filter((name) => name !== provenance.options.samples);
  const paths = files.map((name) => (name.startsWith("-") ? `./${name}` : name));
  const flags = Object.entries(options).flatMap(([key, value]) => flagWords(flagName(key), value));
  return shellLine(["diffnet", "fit", ...(paths.length > 0 ? paths : ["DATA.csv"]), ...flags]);
}

function flagWords(flag: string, value: unknown): string[] {
  if (value === undefined) return [];
  if (typeof value === "boolean") return [value ? flag : flag.replace("--", "--no-")];
  if (typeof value !== "object" || value === null || Array.isArray(value)) return [flag, flagText(value)];
  return Object.entries(value).flatMap(([key, setting]) => [flag, `${key}=${flagText(setting)}`]);
}

function flagText(value: unknown): string {
  return Array.isArray(value) ? Papa.unparse([value]) : String(value);
}
