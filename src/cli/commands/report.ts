import { mkdir } from "node:fs/promises";
import { format as formatPath, join, parse as parsePath } from "node:path";
import type { Command } from "commander";
import { z } from "zod";
import { InputError } from "../../errors.js";
import { csvChunks } from "../../export/csv.js";
import { type FigureFile, figureOptions, listFigures } from "../../node/figures.js";
import { checkReplaceable, fileError, readBytes, writeAtomically } from "../../node/files.js";
import { filesBehind } from "../../node/fit-files.js";
import { summaryOptions } from "../../posterior/options.js";
import { counted } from "../../wording.js";
import { addExamples, addFlags, readFlags } from "../flags.js";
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
  format: z
    .array(z.enum(["svg", "png", "pdf"]))
    .min(1)
    .default(["svg"])
    .meta({
      description: "any of svg, png and pdf (default: svg)",
      value: "FORMAT,FORMAT",
    }),
  font: z.string().optional().meta({
    description: "a further font for PNG and PDF, for scripts that the shipped one lacks, such as Chinese",
    value: "FILE.ttf",
  }),
});

type FileSettings = z.output<typeof fileOptions>;

/** How each kind of file begins. */
const OPENINGS = { svg: "<svg", png: "\ufffdPNG", pdf: "%PDF" };

async function writeFigures(
  figures: FigureFile[],
  folder: string,
  settings: FileSettings,
  inputs: string[],
): Promise<void> {
  const font = settings.font === undefined ? undefined : await readBytes(settings.font);
  await mkdir(folder, { recursive: true }).catch((error) => Promise.reject(fileError("write", folder, error)));
  async function write(name: string, opening: string, content: Uint8Array | Iterable<string>): Promise<void> {
    const path = join(folder, name);
    await checkReplaceable(path, inputs, "an earlier figure", async (file) =>
      (await file.slice(0, 64).text()).startsWith(opening),
    );
    await writeAtomically(path, content);
  }
  for (const figure of figures) {
    for (const format of settings.format)
      await write(`${figure.name}.${format}`, OPENINGS[format], await figure.render(format, font));
    const { columns, rows } = figure.table();
    await write(`${figure.name}.csv`, columns.slice(0, 2).join(), csvChunks([columns, ...rows]));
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
