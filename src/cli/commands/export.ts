import { extname, join } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../errors.js";
import { EXPORT_PARTS, type ExportFile, type ExportPart, exportFiles } from "../../export/files.js";
import { statIfAny } from "../../node/files.js";
import { filesBehind } from "../../node/fit-files.js";
import { checkReplaceable, makeFolder, opensWith, writeAtomically } from "../../node/outputs.js";
import { summaryOptions } from "../../posterior/options.js";
import { counted } from "../../wording.js";
import { addFlags } from "../flags.js";
import { addExamples } from "../help.js";
import { note, print, showNotes } from "../output.js";
import { openFit } from "../saved.js";

export function define(command: Command): void {
  command
    .description("Write a saved fit as tidy tables, matrices, GraphML, or draws for R's posterior package.")
    .argument("<fit>", "a file saved by fit --out")
    .argument("[parts...]", `any of ${EXPORT_PARTS.join(", ")} (default: all but draws and traces)`)
    .option("--out <PATH>", "a folder; or, for one table, a .csv file (default: standard output)");
  addFlags(command, summaryOptions, "Summary:");
  addExamples(command, [
    "diffnet export wine.zip --out wine-tables",
    "diffnet export wine.zip differences --fdr 0.1 > differences.csv",
    "diffnet export wine.zip draws --show-variables Alcohol,Ash,Hue --out draws.csv",
  ]);
  command.action(async (path: string, parts: ExportPart[], { out }: { out?: string }) => {
    const result = await openFit(path, command);
    const files = exportFiles(result, parts.length > 0 ? parts : undefined);
    const toFolder = out !== undefined && (await namesFolder(out));
    if (!toFolder) checkSingleFile(files, out);
    showNotes(result.notes);
    if (out === undefined) return print(files[0].text);
    if (toFolder) await makeFolder(out);
    const targets = new Map(files.map((file) => [toFolder ? join(out, file.name) : out, file]));
    await writeAll(targets, filesBehind(path, result));
    note(`Wrote ${counted(files.length, "file")} to ${out}.`);
  });
}

async function namesFolder(path: string): Promise<boolean> {
  return extname(path) === "" || /[/\\]$/.test(path) || ((await statIfAny(path))?.isDirectory() ?? false);
}

function checkSingleFile(files: ExportFile[], path: string | undefined): void {
  if (files.length > 1) {
    throw new InputError(
      `This export has ${files.length} files. Give a folder, as in --out tables/, or name one table.`,
    );
  }
  const extension = extname(files[0].name);
  if (path !== undefined && extname(path).toLowerCase() !== extension) {
    throw new InputError(`This export is a ${extension} file, which ${path} is not. Name one, or end a folder with /.`);
  }
}

/** Nothing is written unless everything may be. */
async function writeAll(targets: Map<string, ExportFile>, inputs: string[]): Promise<void> {
  for (const [path, { opening }] of targets) {
    await checkReplaceable(path, inputs, "an earlier export of this kind", opensWith(opening));
  }
  for (const [path, { text }] of targets) await writeAtomically(path, text);
}
