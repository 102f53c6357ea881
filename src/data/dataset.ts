/** What the data layer hands to the models. Only plain objects and typed arrays, so it can be cloned and saved. */
export interface Dataset {
  variables: string[];
  groups: GroupData[];
  /** Pairs of indicators of one categorical column. The data cannot tell their link, so it is best fixed at zero. */
  unlinked?: [number, number][];
  check: DataCheck;
  /** Of the values that the models see: two fits with equal checksums are fits of the same data. */
  checksum: string;
}

export interface GroupData {
  name: string;
  rows: number;
  /** n of the likelihood: rows, less one for the mean and one for each covariate column (rows for `as-is`). */
  degrees: number;
  /** 0 for a variable that this group cannot estimate. Its row and column of `scatter` and its scores are zero. */
  present: Uint8Array;
  /** S = X'X of the residuals, packed. The diagonal is `degrees`, but for `as-is`, and less for a latent column. */
  scatter: Float64Array;
  /** Only when some cell is ordinal, binary or missing; `scatter` is then that of the starting scores. */
  latent?: LatentData;
}

export interface LatentData {
  /** rows × p, column by column, before `basis` is projected out, at about unit residual variance. Latent cells hold a valid start. */
  scores: Float64Array;
  /** rows × (rows − degrees), column by column: an orthonormal basis of the intercept and the covariates. */
  basis: Float64Array;
  /** The columns that have cells to draw. */
  columns: LatentColumn[];
}

export interface LatentColumn {
  variable: number;
  /** Increasing, on the scale of `scores`; one fewer than the levels seen in this group. Empty for a continuous column. */
  cuts: Float64Array;
  /** For each row: `MISSING`, `OBSERVED`, or the level l, whose score lies between cuts[l − 1] and cuts[l]. */
  levels: Int8Array;
}

export const MISSING = -1;
/** A continuous cell, whose score is fixed. */
export const OBSERVED = -2;

export type Margins = "copula" | "gaussian" | "as-is";
export type ColumnType = "continuous" | "ordinal" | "binary" | "categorical";

/** What was read and how it is treated. */
export interface DataCheck {
  /** File names, without folders. */
  sources: string[];
  margins: Margins;
  groupColumn: string | null;
  groups: { name: string; rows: number; gaps: number }[];
  columns: { name: string; type: ColumnType; gaps: number; levels?: string[] }[];
  covariates: string[];
  leftOut: { name: string; reason: string }[];
  /** Whole sentences for the user, each once. */
  notes: string[];
}

/** Prior knowledge of one pair, by variable index. 1 is a certain edge and 0 a forbidden one. */
export interface KnownEdge {
  pair: [number, number];
  probability: number;
}
