import { join } from "node:path";
import { toCsv } from "../export/csv.js";
import type { ImageFormat } from "../node/image-formats.js";
import { writeAtomically } from "../node/outputs.js";
import { sum } from "../stats/moments.js";
import { collectCells } from "./collect.js";
import { type DesignOptions, parseDesign } from "./design.js";
import { type StudyTable, settingsOf, tidied } from "./outputs/output.js";
import { replicateTable } from "./outputs/replicates.js";

export interface StudyReport {
  tables: StudyTable[];
  /** The tables and plots that were written. */
  files: string[];
  notes: string[];
  cells: number;
  /** Summed over the cells, wherever and whenever they ran. */
  cpuSeconds: number;
}

export interface ReportOptions {
  /** Folders with further shards. */
  others?: string[];
  /** Of the plots. */
  format?: ImageFormat;
}

/** Writes the tables and plots of a finished study into its folder. */
export async function reportStudy(
  given: DesignOptions,
  folder: string,
  options: ReportOptions = {},
): Promise<StudyReport> {
  const { others = [], format = "svg" } = options;
  const design = parseDesign(given);
  const { cells, notes } = await collectCells(design, folder, others);
  const { OUTPUTS } = await import("./outputs/registry.js");
  const { convertSvg } = await import("../node/convert-svg.js");
  const settings = settingsOf(cells);
  const tables: StudyTable[] = [];
  const contents = new Map<string, string | Uint8Array>();
  for (const name of new Set(design.outputs)) {
    const output = OUTPUTS[name](settings);
    const filled = output.tables.filter((table) => table.rows.length > 0).map(tidied);
    if (filled.length === 0) notes.push(`The output "${name}" is empty: it needs ${output.needs}.`);
    for (const [figure, draw] of Object.entries((filled.length > 0 && output.figures) || {})) {
      contents.set(`${figure}.${format}`, await convertSvg(draw(), format));
    }
    tables.push(...filled);
  }
  for (const table of [...tables, tidied(replicateTable(settings))])
    contents.set(`${table.name}.csv`, toCsv(table.rows));
  for (const [name, content] of contents) await writeAtomically(join(folder, name), content);

  const unconverged = cells.filter(({ result }) => result.converged === false).length;
  if (unconverged > 0)
    notes.push(`${unconverged} of ${cells.length} fits did not converge; replicates.csv marks them.`);
  return {
    tables,
    files: [...contents.keys()].sort().map((name) => join(folder, name)),
    notes,
    cells: cells.length,
    cpuSeconds: sum(cells.map(({ result }) => result.seconds.whole.cpu)),
  };
}
