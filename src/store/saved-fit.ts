import type { Posterior } from "../posterior/posterior.js";

/** All that a saved fit holds: enough to summarise, resume or merge it with no other file. */
export interface SavedFit {
  posterior: Posterior;
  provenance: Provenance;
}

/** Where a fit came from. Nothing here changes its draws. */
export interface Provenance {
  /** The plain options that reading and fitting were given, in camelCase. `samples` and `knownEdges` are file names. */
  options: Record<string, unknown>;
  /** The files that the command read, so that `resume` can tell whether they have changed. */
  sources: SourceFile[];
}

export interface SourceFile {
  /** Absolute while in use; relative to the fit's folder in its file, so that a folder can be moved whole. */
  path: string;
  sha256: string;
}
