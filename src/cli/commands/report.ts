import { format as formatPath, join, parse as parsePath } from "node:path";
import type { Command } from "commander";
import * as z from "zod";
import { InputError } from "../../errors.js";
import { csvChunks } from "../../export/csv.js";
import { type FigureFile, figureOptions, listFigures } from "../../node/figures.js";
import { readBytes } from "../../node/files.js";
import { filesBehind } from "../../node/fit-files.js";
import { IMAGE_FORMATS } from "../../node/image-formats.js";
import { makeFolder } from "../../node/outputs.js";
import { summaryOptions } from "../../posterior/options.js";
import { counted } from "../../wording.js";
import { OPENINGS, writeFigureFile } from "../figure-files.js";
import { addFlags, readFlags } from "../flags.js";
import { addExamples } from "../help.js";
import { note } from "../output.js";
import { checkReport, writeReport } from "../results.js";
import { openFit } from "../saved.js";

const pageOptions = z.object({
  out: z.string().optional().meta({
    description: "the report (default: the fit's name with .html, unless --figures is given)",
    value: "FILE.html",
  }),
});

const fileOptions = z.object({
  figures: z
    .string()
    .optional()
    .meta({ description: "write every figure, and its numbers as CSV, here", value: "FOLDER" }),
  format: z.array(z.enum(IMAGE_FORMATS)).min(1).default(["svg"]).meta({
    description: "any of svg, png and pdf (default: svg)",
    value: "FORMAT,FORMAT",
  }),
  font: z.string().optional().meta({
    description: "a further font for PNG and PDF, for scripts that the shipped one lacks, such as Chinese",
    value: "FILE.ttf",
  }),
});

type FileSettings = z.output<typeof fileOptions>;

async function writeFigures(
  figures: FigureFile[],
  folder: string,
  settings: FileSettings,
  inputs: string[],
): Promise<void> {
  const font = settings.font === undefined ? undefined : await readBytes(settings.font);
  await makeFolder(folder);
  for (const figure of figures) {
    const stem = join(folder, figure.name);
    for (const format of settings.format) {
      await writeFigureFile(`${stem}.${format}`, OPENINGS[format], await figure.render(format, font), inputs);
    }
    const { columns, rows } = figure.table();
    await writeFigureFile(`${stem}.csv`, columns.slice(0, 2).join(), csvChunks([columns, ...rows]), inputs);
  }
  note(
    `Wrote ${counted(figures.length, "figure")} as ${settings.format.join(", ")}, each with its table, to ${folder}.`,
  );
}

export function define(command: Command): void {
  command
    .description("Write a saved fit as one HTML report that works offline, or as figures for a paper.")
    .argument("<fit>", "a file saved by fit --out");
  addFlags(command, pageOptions, "Report:");
  addFlags(command, fileOptions, "Figures:");
  addFlags(command, figureOptions, "Figures:");
  addFlags(command, summaryOptions, "Summary:");
  addExamples(command, [
    "diffnet report wine.zip",
    "diffnet report wine.zip --out strict.html --fdr 0.01 --show-groups 1,3",
    "diffnet report wine.zip --figures figures --format png,pdf",
    "diffnet report wine.zip --figures figures --only pair --pair Alcohol,Proline",
  ]);
  command.action(async (path: string) => {
    const given = { ...readFlags(command, fileOptions), ...readFlags(command, figureOptions) };
    const settings = fileOptions.parse(given);
    const [stray] = Object.keys(given);
    if (stray && settings.figures === undefined) throw new InputError(`--${stray} needs --figures FOLDER.`);
    const result = await openFit(path, command);
    const inputs = filesBehind(path, result);
    const { out } = readFlags(command, pageOptions);
    if (out !== undefined || settings.figures === undefined) {
      const page = out ?? formatPath({ ...parsePath(path), base: "", ext: ".html" });
      await checkReport(page, inputs);
      await writeReport(page, result);
    }
    if (settings.figures !== undefined) {
      await writeFigures(
        await listFigures(result, readFlags(command, figureOptions)),
        settings.figures,
        settings,
        inputs,
      );
    }
  });
}
