import type { Command } from "commander";
import * as z from "zod";
import { InputError } from "../../errors.js";
import type { Design } from "../../study/design.js";
import { PRESETS } from "../../study/presets.js";
import { reportStudy } from "../../study/report-study.js";
import { runStudy } from "../../study/run-study.js";
import { parseShard } from "../../study/shards.js";
import { plotFormat } from "../figure-files.js";
import { addFlags, readFlags } from "../flags.js";
import { addChoices, addExamples } from "../help.js";
import { interruptSignal } from "../interrupt.js";
import { note, print, printJson, showNotes } from "../output.js";
import { progressBar } from "../progress.js";
import { designFlags, readDesign, studyFolder } from "../study-design.js";
import { recordsText } from "../tables/records.js";

const runFlags = z.object({
  out: z.string().optional().meta({ description: "where cells, tables and plots are kept", value: "FOLDER" }),
  threads: z.int().min(1).optional().describe("cells at a time; the numbers do not depend on it (default: all cores)"),
  shard: z.string().optional().meta({ description: "run only this part of the cells", value: "I/N" }),
  format: plotFormat,
  json: z.boolean().optional().describe("print the tables as JSON"),
  show: z.boolean().optional().describe("print the design as a file to edit, and run nothing"),
});

/** Longer tables are for a spreadsheet. */
const MOST_PRINTED_ROWS = 100;

export function define(command: Command): void {
  command
    .description(
      "Fit models to many simulated data sets and score them. A study that was stopped goes on where it was.",
    )
    .argument("<design>", "a preset from the list below, or a JSON file");
  addFlags(command, runFlags, "Running:");
  command.optionsGroup("Running:");
  command.option(
    "--merge [FOLDERS...]",
    "run nothing: gather the shards in --out and these folders, and write the tables",
  );
  addFlags(command, designFlags, "Changes to the design:");
  addChoices(command, "Presets", PRESETS);
  addExamples(command, [
    "diffnet study planning --variables 30 --rows 100,200,400 --effects 0.25 --out plan",
    "diffnet study paper --replicates 5 --variables 10 --out paper",
    "diffnet study planning --show > design.json",
  ]);
  command.action(run);
}

async function run(source: string, { merge }: { merge?: true | string[] }, command: Command): Promise<void> {
  const { shard, threads, format, json, show } = readFlags(command, runFlags);
  if (merge && shard) throw new InputError("--shard runs cells and --merge gathers them. Give one at a time.");
  const design = await readDesign(source, command);
  if (show) return print(`${JSON.stringify(design, null, 2)}\n`);

  const folder = studyFolder(command);
  if (!merge) await runWithBar(design, folder, threads, shard);
  if (shard)
    return note(`Shard ${shard} is finished. When all are, run the same command with --merge in place of --shard.`);

  const report = await reportStudy(design, folder, { others: Array.isArray(merge) ? merge : [], format });
  if (json) await printJson(report);
  else {
    const texts = report.tables.map(({ name, title, rows }) =>
      rows.length > MOST_PRINTED_ROWS ? `${title}: ${rows.length} rows, in ${name}.csv\n` : recordsText(title, rows),
    );
    await print(texts.join("\n"));
  }
  showNotes(report.notes);
  note(`${report.cells} cells took ${report.cpuSeconds.toFixed(1)} CPU seconds. Tables and plots are in ${folder}.`);
}

async function runWithBar(design: Design, folder: string, threads?: number, shard?: string): Promise<void> {
  const bar = progressBar();
  await runStudy(design, folder, {
    threads,
    shard: shard === undefined ? undefined : parseShard(shard),
    signal: interruptSignal(),
    onProgress: ({ done, total, secondsLeft }) =>
      bar.update({ label: `${done} of ${total} cells`, fraction: done / Math.max(1, total), secondsLeft }),
  }).finally(bar.stop);
}
