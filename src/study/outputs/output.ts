/** What every output of a study starts from and gives back. */
import { mean, sampleVariance } from "../../stats/moments.js";
import { median } from "../../stats/quantile.js";
import type { Scenario } from "../cells.js";
import type { FitSettings } from "../design.js";
import type { SavedCell } from "../folder.js";
import type { CellResult } from "../run-cell.js";

/** One model in one scenario, with all its replicates. */
export interface Setting {
  scenario: Scenario;
  label: string;
  fit: FitSettings;
  results: CellResult[];
  seeds: number[];
}

export type Row = Record<string, string | number | null | undefined>;

export interface StudyTable {
  /** Its file name, without the extension. */
  name: string;
  title: string;
  rows: Row[];
}

export interface Output {
  tables: StudyTable[];
  /** By file name, without the extension. Each draws its SVG, and is asked only if some table has rows. */
  figures?: Record<string, () => string>;
  /** What a study must have for the tables not to be empty. */
  needs?: string;
}

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return [...groups.values()];
}

export function settingsOf(cells: SavedCell[]): Setting[] {
  return groupBy(cells, ({ cell }) => [cell.scenario, cell.label]).map((replicates) => {
    const { scenario, label, fit } = replicates[0].cell;
    const results = replicates.map(({ result }) => result);
    return { scenario, label, fit, results, seeds: replicates.map(({ cell }) => cell.seed) };
  });
}

export function withComparisons(settings: Setting[]): Setting[] {
  return settings.filter(({ results }) => results[0].comparisons.length > 0);
}

/** The columns that say which setting a row is about. */
export function settingColumns({ scenario: { structure, variables, rows, effect }, label }: Setting): Row {
  return { structure, variables, rows: rows.length === 1 ? rows[0] : rows.join(" and "), effect, model: label };
}

/** Gives every row the same columns, and leaves out those that no row defines. */
export function tidied(table: StudyTable): StudyTable {
  const keys = [...new Set(table.rows.flatMap(Object.keys))];
  const columns = keys.filter((key) => table.rows.some((row) => row[key] !== undefined));
  const rows = table.rows.map((row) => Object.fromEntries(columns.map((column) => [column, row[column] ?? null])));
  return { ...table, rows };
}

export interface Spread {
  mean: number | null;
  median: number | null;
  sd: number | null;
  /** Of the mean. */
  se: number | null;
}

/** Over the replicates in which a measure is defined. */
export function spread(values: (number | null | undefined)[]): Spread {
  const defined = values.filter((value) => typeof value === "number");
  if (defined.length === 0) return { mean: null, median: null, sd: null, se: null };
  const sd = defined.length > 1 ? Math.sqrt(sampleVariance(defined)) : null;
  return { mean: mean(defined), median: median(defined), sd, se: sd === null ? null : sd / Math.sqrt(defined.length) };
}

/** A replicate counts once, with the mean of its comparisons, since those share their data. */
export function overComparisons(
  { results }: Setting,
  value: (comparison: CellResult["comparisons"][number]) => number | null | undefined,
): Spread {
  return spread(results.map(({ comparisons }) => spread(comparisons.map(value)).mean));
}
