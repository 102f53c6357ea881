// The data files of `fit` and `check`.
import type { Command } from "commander";
import { type DataInput, inputOfTables } from "../data/inputs.js";
import { dataOptions, type ReadOptions, readOptions } from "../data/options.js";
import { readTable } from "../data/read/read-table.js";
import type { Table } from "../data/tables/table.js";
import { InputError } from "../errors.js";
import { describeSource } from "../node/sources.js";
import { nameOfFile, readDataFile } from "../node/table-files.js";
import type { Provenance } from "../store/saved-fit.js";
import { addFlags, readFlags } from "./flags.js";

export interface Inputs {
  data: DataInput;
  knownEdges?: Table;
  /** The files, and the options that they were read with. */
  provenance: Provenance;
}

export function addInputFlags(command: Command): void {
  command.argument("<data...>", "one table with a group column, or one table a group; - is standard input");
  addFlags(command, dataOptions, "Data:");
  command.optionsGroup("Data:");
  command.option("--samples <FILE>", "a sample sheet with the groups and covariates, matched to the data by sample id");
  addFlags(command, readOptions, "Reading (CSV, TSV, Excel, Parquet or ARFF, gzipped or not):");
}

export async function readInputs(paths: string[], command: Command): Promise<Inputs> {
  const reading = readFlags(command, readOptions);
  const { samples, knownEdges } = command.opts<{ samples?: string; knownEdges?: string }>();
  if ([...paths, samples, knownEdges].filter((path) => path === "-").length > 1) {
    throw new InputError("Standard input (-) can be read only once. Give the other inputs as files.");
  }

  const names = { samples: samples && nameOfFile(samples), knownEdges: knownEdges && nameOfFile(knownEdges) };
  const provenance: Provenance = { options: { ...reading, ...names }, sources: [] };
  const read = async (path: string, options: ReadOptions, name = nameOfFile(path)): Promise<Table> => {
    const bytes = await readDataFile(path);
    provenance.sources.push(...(await describeSource(path, bytes)));
    return readTable(bytes, { ...options, name });
  };

  // Files of one name in several folders, such as healthy/data.csv and ill/data.csv, are told apart by their paths.
  const namesClash = new Set(paths.map(nameOfFile)).size < paths.length;
  const tables: Table[] = [];
  for (const path of paths) tables.push(await read(path, reading, namesClash ? path : undefined));
  const side = { encoding: reading.encoding };
  return {
    data: inputOfTables(tables, samples ? await read(samples, side) : undefined),
    knownEdges: knownEdges ? await read(knownEdges, side) : undefined,
    provenance,
  };
}
