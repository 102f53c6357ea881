import type { DataCheck } from "../data/dataset.js";
import type { DataOptions, ReadOptions } from "../data/options.js";
import type { StartOptions } from "../fit.js";

export type FileRole = "data" | "samples" | "knownEdges";

interface ChosenFile {
  file: File;
  role: FileRole;
}

/** Everything that the form holds. The options are the library's, with labels as text. */
export interface Job {
  files: ChosenFile[];
  reading: ReadOptions;
  data: Omit<DataOptions, "group" | "id" | "groups" | "columns" | "ignore" | "covariates"> &
    Partial<Record<"group" | "id", string> & Record<"groups" | "columns" | "ignore" | "covariates", string[]>>;
  model: Pick<StartOptions, "model" | "prior" | "seed" | "chains" | "warmup" | "draws">;
}

/** What the files hold, and how a fit would treat it. */
export interface Inspection {
  /** Every column that an option could name. */
  columns: string[];
  /** Those that are no variables unless asked for: a sample sheet's, and what the check left out. */
  unused: string[];
  groupColumns: { name: string; labels: string[] }[];
  /** One of these two. */
  check?: DataCheck;
  problem?: string;
}
