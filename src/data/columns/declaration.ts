import type { ColumnType } from "../dataset.js";
import type { Findings } from "../findings.js";
import type { Grouping } from "./variable.js";

/** A scale from 0 to 10. */
export const MOST_RATINGS = 11;

/** What the user said of a column. */
export interface Declaration {
  type?: ColumnType;
  levels?: string[];
  /** Named in an option, and so never left out as an id. */
  isWanted: boolean;
  isCovariate: boolean;
}

export interface TypeContext {
  grouping: Grouping;
  findings: Findings;
  /** File and row, for a row of the grouping. */
  place(row: number): string;
}
