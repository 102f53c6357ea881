import { readTable, type Table } from "../../browser.js";
import { type DataInput, inputOfTables } from "../../data/inputs.js";
import { checkBytes } from "../../data/limits.js";
import type { ReadOptions } from "../../data/options.js";
import { InputError } from "../../errors.js";
import type { FileRole, Job } from "../job.js";

export interface Tables {
  data: DataInput;
  measurements: Table[];
  samples?: Table;
  knownEdges?: Table;
}

async function read(file: File, options: ReadOptions): Promise<Table> {
  checkBytes(file.name, file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError(
      `Cannot read ${file.name}: it is a folder, or has changed since it was chosen. Choose it again.`,
    );
  });
  return readTable(bytes, { ...options, name: file.name });
}

async function readAll({ files, reading }: Job): Promise<Tables> {
  const readRole = (wanted: FileRole, options: ReadOptions) =>
    Promise.all(files.filter(({ role }) => role === wanted).map(({ file }) => read(file, options)));
  const measurements = await readRole("data", reading);
  const [samples, ...moreSamples] = await readRole("samples", { encoding: reading.encoding });
  const [knownEdges, ...moreKnown] = await readRole("knownEdges", { encoding: reading.encoding });
  if (measurements.length === 0) throw new InputError("Add a file of measurements.");
  if (moreSamples.length + moreKnown.length > 0)
    throw new InputError("Give at most one sample sheet and one table of known edges.");
  return { data: inputOfTables(measurements, samples), measurements, samples, knownEdges };
}

let last: { key: string; tables: Tables } | undefined;

/** Files are read again only when they, or the way to read them, have changed. */
export async function tablesOf(job: Job): Promise<Tables> {
  const key = JSON.stringify([
    job.files.map(({ file, role }) => [file.name, file.size, file.lastModified, role]),
    job.reading,
  ]);
  if (last?.key !== key) last = { key, tables: await readAll(job) };
  return last.tables;
}
