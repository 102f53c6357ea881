import type { Command } from "commander";
import { compareFits } from "../../posterior/compare-fits.js";
import { summaryOptions } from "../../posterior/options.js";
import { addFlags, readSettings } from "../flags.js";
import { addExamples } from "../help.js";
import { print, printJson, showNotes } from "../output.js";
import { outputOptions } from "../results.js";
import { openFit } from "../saved.js";
import { fitComparisonText } from "../tables/fit-comparison.js";

const textOptions = outputOptions.omit({ report: true });

export function define(command: Command): void {
  command
    .description("Set two saved fits of the same data side by side: how well they agree, and where they do not.")
    .argument("<first>", "a file saved by fit --out")
    .argument("<second>", "another, such as one with a different model or prior");
  addFlags(command, summaryOptions, "Summary, for both fits:");
  addFlags(command, textOptions, "Output:");
  addExamples(command, ["diffnet compare ssvs.zip gwishart.zip", "diffnet compare ssvs.zip joint.zip --json"]);
  command.action(async (first: string, second: string) => {
    const { json, top } = readSettings(command, textOptions);
    const comparison = compareFits(await openFit(first, command), await openFit(second, command));
    if (json) await printJson(comparison);
    else await print(fitComparisonText(comparison, [first, second], top));
    showNotes(comparison.notes);
  });
}
