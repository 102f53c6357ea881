import type { Estimate } from "../../posterior/summary.js";
import type { Drawing } from "../drawing/drawing.js";
import type { Heading } from "../drawing/sheet.js";
import type { FigureKind } from "./kinds.js";

export type Cell = string | number | null;

export interface FigureTable {
  columns: string[];
  rows: Cell[][];
}

/** A picture and the table of its numbers. Both are made only when asked for. */
export interface Figure extends Heading {
  kind: FigureKind;
  /** The groups, and for a pair's figure the variables, that set it apart from others of its kind. */
  about: string[];
  title: string;
  /** Charts with axes are built in `document`. */
  draw: (document: Document) => Drawing;
  table: () => FigureTable;
}

/** A table that begins with these columns has a pair in each row. */
export const PAIR_COLUMNS = ["Variable 1", "Variable 2"];

export function estimateColumns(name: string): string[] {
  return [name, `${name}, lower`, `${name}, upper`];
}

export function estimateCells(value: Estimate | null | undefined): Cell[] {
  return value ? [value.estimate, ...value.interval] : [null, null, null];
}
