import { existsSync, writeFileSync } from "node:fs";
import { Random } from "../src/random/random.js";
import { drawRow } from "./chain-graph.js";
import { count } from "./table.js";
import { inWorkshop } from "./workshop.js";

const CUTS = [-1.2, -0.4, 0.4, 1.2];

/** How a Gaussian value is written. */
const CELLS = {
  continuous: (value: number) => value.toFixed(4),
  ordinal: (value: number) => String(1 + CUTS.filter((cut) => cut < value).length),
  missing: (value: number, random: Random) => (random.uniform() < 0.1 ? "" : value.toFixed(4)),
};

export type Margin = keyof typeof CELLS;
export const MARGINS = Object.keys(CELLS) as Margin[];

export interface Shape {
  variables: number;
  groups: number;
  /** In all groups together. */
  rows: number;
  margin: Margin;
}

/** The shape from which the sections vary one thing at a time. */
export const BASE: Shape = { variables: 50, groups: 2, rows: 1000, margin: "continuous" };
export const BASE_WORDS = `${BASE.variables} variables, ${BASE.groups} groups, ${count(BASE.rows)} rows in all`;

/** A CSV file whose first column is `group`. */
export function dataFile({ variables, groups, rows, margin }: Shape): string {
  const path = inWorkshop(`${margin}-${variables}-${groups}-${rows}.csv`);
  if (existsSync(path)) return path;
  const random = new Random(variables);
  const lines = [["group", ...Array.from({ length: variables }, (_, j) => `V${j + 1}`)].join()];
  for (let row = 0; row < rows; row++) {
    const group = row % groups;
    const cells = drawRow(variables, group, random).map((value) => CELLS[margin](value, random));
    lines.push(`G${group + 1},${cells}`);
  }
  writeFileSync(path, `${lines.join("\n")}\n`);
  return path;
}
