// How `fit`, `summary`, `resume` and `merge` hand over a result.
import type { Command } from "commander";
import * as z from "zod";
import { InputError } from "../errors.js";
import { IMAGE_FORMATS } from "../node/image-formats.js";
import { checkReplaceable, writeAtomically } from "../node/outputs.js";
import { summaryOptions } from "../posterior/options.js";
import { renderReport } from "../report/library.js";
import type { Result } from "../result.js";
import { addFlags, readFlags, readSettings } from "./flags.js";
import { note, print, printJson, showNotes } from "./output.js";

export const outputOptions = z.object({
  report: z.string().optional().meta({ description: "write a self-contained HTML report", value: "FILE.html" }),
  json: z.boolean().optional().describe("print the summary as JSON in place of tables"),
  top: z.int().min(0).default(15).describe("the most rows of each table; 0 for all"),
});

export function addResultFlags(command: Command): void {
  addFlags(command, summaryOptions, "Summary:");
  addFlags(command, outputOptions, "Output:");
}

/** Finds out before the work whether its result can be handed over. */
export async function checkResultFlags(command: Command, inputs: string[]): Promise<void> {
  const { report } = readFlags(command, outputOptions);
  if (report !== undefined) await checkReport(report, inputs);
}

export async function checkReport(path: string, inputs: string[]): Promise<void> {
  if (IMAGE_FORMATS.some((format) => path.toLowerCase().endsWith(`.${format}`))) {
    throw new InputError(
      `${path} would hold HTML. End its name in .html; diffnet report --figures writes SVG, PNG and PDF.`,
    );
  }
  await checkReplaceable(path, inputs, "an HTML report", async (file) =>
    /^\s*<(!doctype )?html/i.test(await file.slice(0, 64).text()),
  );
}

export async function writeReport(path: string, result: Result): Promise<void> {
  await writeAtomically(path, await renderReport(result));
  note(`Wrote the report to ${path}.`);
}

/** `told` are the notes that the user has already seen. */
export async function deliver(result: Result, command: Command, told: string[] = []): Promise<void> {
  const { report, json, top } = readSettings(command, outputOptions);
  if (json) await printJson(result);
  else await print((await import("./tables/summary.js")).summaryText(result, top));
  showNotes(result.notes.filter((text) => !told.includes(text)));
  if (report !== undefined) await writeReport(report, result);
}
