import { join } from "node:path";
import type { Command } from "commander";
import * as z from "zod";
import { filesBehind } from "../../node/fit-files.js";
import { makeFolder } from "../../node/outputs.js";
import { summaryOptions } from "../../posterior/options.js";
import { scorePlots } from "../../simulate/plots/index.js";
import { scoreFit } from "../../simulate/scoring/score.js";
import { parseTruth } from "../../simulate/truth.js";
import { OPENINGS, plotFormat, writeFigureFile } from "../figure-files.js";
import { addFlags, readSettings } from "../flags.js";
import { addExamples } from "../help.js";
import { readJson } from "../json-file.js";
import { note, print, printJson } from "../output.js";
import { openFit } from "../saved.js";
import { scoreText } from "../tables/score.js";

const outputFlags = z.object({
  plots: z.string().optional().meta({ description: "draw the recovery plot and the curves here", value: "FOLDER" }),
  format: plotFormat,
  json: z.boolean().optional().describe("print every measure, and the curves, as JSON"),
});

export function define(command: Command): void {
  command
    .description("Score a saved fit against the networks that its data were drawn from.")
    .argument("<fit>", "a file saved by fit --out")
    .requiredOption("--truth <FILE>", "the truth that simulate wrote");
  addFlags(command, summaryOptions.pick({ fdr: true, edgeRule: true, threshold: true, eta: true }));
  addFlags(command, outputFlags);
  addExamples(command, [
    "diffnet score fit.zip --truth hub.truth.json --plots plots",
    "diffnet score fit.zip --truth hub.truth.json --threshold 0.3 --json",
  ]);
  command.action(run);
}

async function run(path: string, paths: { truth: string }, command: Command): Promise<void> {
  const { plots, format, json } = readSettings(command, outputFlags);
  const truth = parseTruth(await readJson(paths.truth), paths.truth);
  const result = await openFit(path, command);
  const score = scoreFit(result, truth);
  await (json ? printJson(score) : print(scoreText(score)));
  if (plots === undefined) return;

  const { convertSvg } = await import("../../node/convert-svg.js");
  await makeFolder(plots);
  const inputs = [paths.truth, ...filesBehind(path, result)];
  for (const [name, svg] of Object.entries(await scorePlots(result, truth))) {
    const file = join(plots, `${name}.${format}`);
    await writeFigureFile(file, OPENINGS[format], await convertSvg(svg, format), inputs);
    note(`Wrote ${file}.`);
  }
}
