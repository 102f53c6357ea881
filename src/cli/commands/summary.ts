import type { Command } from "commander";
import { filesBehind } from "../../node/fit-files.js";
import { addExamples } from "../help.js";
import { addResultFlags, checkResultFlags, deliver } from "../results.js";
import { openFit } from "../saved.js";

export function define(command: Command): void {
  command
    .description("Print a saved fit. The false discovery rate, edge rule, groups and variables shown need no refit.")
    .argument("<fit>", "a file saved by fit --out");
  addResultFlags(command);
  addExamples(command, [
    "diffnet summary wine.zip --fdr 0.1",
    "diffnet summary wine.zip --show-groups 1,3 --top 0",
    "diffnet summary wine.zip --json",
  ]);
  command.action(async (path: string) => {
    const result = await openFit(path, command);
    await checkResultFlags(command, filesBehind(path, result));
    await deliver(result, command);
  });
}
