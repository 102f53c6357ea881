import type { Command } from "commander";
import { dataOptions } from "../../data/options.js";
import { prepareData } from "../../data/prepare.js";
import { readFlags } from "../flags.js";
import { addExamples } from "../help.js";
import { addInputFlags, readInputs } from "../inputs.js";
import { print, printJson } from "../output.js";
import { checkText } from "../tables/check.js";

export function define(command: Command): void {
  command.description(
    "Show what fit would read: the groups, each column's type and gaps, and what is left out and why.",
  );
  addInputFlags(command);
  command.optionsGroup("Output:").option("--json", "print the data check as JSON in place of tables");
  addExamples(command, ["diffnet check wine.csv --group Class", "diffnet check survey.xlsx --missing 999 --json"]);
  command.action(async (files: string[], { json }: { json?: boolean }) => {
    const options = readFlags(command, dataOptions);
    const dataset = prepareData((await readInputs(files, command)).data, options);
    await (json ? printJson(dataset.check) : print(checkText(dataset)));
  });
}
