import { InputError } from "../errors.js";
import { counted } from "../wording.js";
import { checkTableSize } from "./limits.js";
import { columnOf } from "./tables/column-builder.js";
import { nameColumns } from "./tables/names.js";
import { rowRange, type Table } from "./tables/table.js";

export type RowObjects = readonly object[];
type NumberRows = readonly ArrayLike<number | null>[];

/** One row a sample. NaN and null are gaps. */
interface MatrixInput {
  name?: string;
  variables?: readonly string[];
  rows: NumberRows;
}

/** A covariance or correlation matrix, and the number of samples behind it. */
interface CovarianceInput {
  name?: string;
  variables?: readonly string[];
  covariance: NumberRows;
  size: number;
}

/** Measurements, with variables in rows or in columns, and a sheet that describes each sample. */
interface AnnotatedInput {
  measurements: DataSource;
  samples: DataSource;
}

type DataSource = Table | RowObjects | NumberRows | MatrixInput | CovarianceInput;

/** One source, or one a group: in an array, or under the groups' names. */
export type DataInput = DataSource | readonly DataSource[] | Record<string, DataSource> | AnnotatedInput;

export interface Inputs {
  tables: Table[];
  /** What each table is called when it stands for a group. */
  labels: string[];
  samples?: Table;
  sizes?: number[];
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function has<Key extends string>(value: unknown, key: Key): value is Record<Key, unknown> {
  return typeof value === "object" && value !== null && key in value;
}

function isTable(value: unknown): value is Table {
  return has(value, "columns") && has(value, "lines") && isList(value.columns);
}

function matrixOf(value: unknown): ArrayLike<unknown> | undefined {
  if (has(value, "covariance") && isList(value.covariance) && isList(value.covariance[0])) return value.covariance;
  return has(value, "rows") && isList(value.rows) && isList(value.rows[0]) ? value.rows : undefined;
}

function isSource(value: unknown): value is DataSource {
  if (!Array.isArray(value)) return isTable(value) || matrixOf(value) !== undefined;
  return typeof value[0] === "object" && value[0] !== null && !isSource(value[0]);
}

function tableFromRows(rows: readonly unknown[], name: string, variables?: readonly string[]): Table {
  const [first] = rows;
  const keys = new Set<string | number>();
  const width = variables?.length ?? (isList(first) ? first.length : 0);
  for (const [at, row] of rows.entries()) {
    if (isList(first) ? !isList(row) || row.length !== width : typeof row !== "object" || row === null) {
      const expected = isList(first) ? counted(width, "value") : "an object";
      throw new InputError(`${name}, row ${at + 1}: expected ${expected}. Write a gap as null.`);
    }
    if (!isList(first)) for (const key in row as object) keys.add(key);
  }
  for (let at = 0; at < width; at++) keys.add(at);
  if (keys.size === 0) throw new InputError(`${name} has no columns.`);
  checkTableSize(name, rows.length, keys.size);
  const columns = [...keys].map((key) =>
    columnOf(
      typeof key === "string" ? key : (variables?.[key] ?? ""),
      rows.map((row) => (row as Record<string, unknown>)[key]),
    ),
  );
  const notes: string[] = [];
  return {
    name,
    rows: rows.length,
    columns: nameColumns(columns, name, notes),
    lines: rowRange(rows.length, 1),
    notes,
  };
}

export function tableFrom(source: unknown, name: string): Table {
  if (!isSource(source)) {
    throw new InputError(
      `Expected ${name} to be a table from readTable, an array of rows, or one of these for each group.`,
    );
  }
  if (isTable(source)) return source;
  if (Array.isArray(source)) return tableFromRows(source, name);
  const input = source as MatrixInput | CovarianceInput;
  return tableFromRows(Array.from(matrixOf(input) ?? []), input.name ?? name, input.variables);
}

/** Files of measurements, and the sample sheet if there is one, as one input. */
export function inputOfTables(tables: Table[], samples?: Table): DataInput {
  if (!samples) return tables.length === 1 ? tables[0] : tables;
  if (tables.length > 1) {
    throw new InputError(`A sample sheet describes one table of measurements, but ${tables.length} were given.`);
  }
  return { measurements: tables[0], samples };
}

/** Files are called by their names without extensions or, where those are equal, by their positions. */
function fileLabels(names: string[]): string[] {
  const stems = names.map((name) => name.replace(/(\.(csv|tsv|txt|tab|data?|arff|xlsx|parquet))?(\.gz)?$/i, ""));
  const distinct = [stems, names].find((labels) => new Set(labels).size === labels.length);
  return distinct ?? stems.map((stem, at) => `${stem} (${at + 1})`);
}

/** Every accepted shape of input, as tables. */
export function gatherInputs(data: DataInput): Inputs {
  if (isSource(data) || typeof data !== "object" || data === null || Object.keys(data).length === 0) {
    return inputsOf([data], [tableFrom(data, "the data")]);
  }
  if (has(data, "measurements") && has(data, "samples")) {
    const samples = tableFrom(data.samples, "the sample sheet");
    return { ...inputsOf([data.measurements], [tableFrom(data.measurements, "the data")]), samples };
  }
  const sources = Object.values(data);
  const keys = Array.isArray(data) ? sources.map((_, at) => String(at + 1)) : Object.keys(data);
  const tables = sources.map((source, at) => tableFrom(source, `group ${keys[at]}`));
  const ownNames = sources.map((source, at) => (has(source, "name") && source.name ? tables[at].name : keys[at]));
  return { ...inputsOf(sources, tables), labels: Array.isArray(data) ? fileLabels(ownNames) : keys };
}

function inputsOf(sources: unknown[], tables: Table[]): Inputs {
  const sizes = sources.flatMap((source) => (has(source, "covariance") ? [(source as CovarianceInput).size] : []));
  const labels = tables.map(({ name }) => (name === "the data" ? "all" : name));
  return { tables, labels: fileLabels(labels), sizes: sizes.length > 0 ? sizes : undefined };
}
