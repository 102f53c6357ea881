import type { Command } from "commander";
import { checkFitOutput, filesBehind, loadFit, saveFit } from "../../node/fit-files.js";
import { summaryOptions } from "../../posterior/options.js";
import { summariseFit, withSummaryOptions } from "../../result.js";
import { mergeFits } from "../../store/merge.js";
import type { SavedFit } from "../../store/saved-fit.js";
import { readFlags } from "../flags.js";
import { addExamples } from "../help.js";
import { note, showNotes } from "../output.js";
import { addResultFlags, checkResultFlags, deliver } from "../results.js";

export function define(command: Command): void {
  command
    .description("Join chains that were sampled apart into the fit that one machine would have made.")
    .argument("<shards...>", "files saved by fit --only-chain N --out");
  addResultFlags(command);
  command.optionsGroup("Output:").option("--out <FILE>", "save the merged fit");
  addExamples(command, [
    "diffnet fit data.csv --group g --chains 2 --draws 5000 --only-chain 1 --out chain1.zip",
    "diffnet fit data.csv --group g --chains 2 --draws 5000 --only-chain 2 --out chain2.zip",
    "diffnet merge chain1.zip chain2.zip --out fit.zip",
  ]);
  command.action(run);
}

async function run(paths: string[], { out }: { out?: string }, command: Command): Promise<void> {
  const changes = readFlags(command, summaryOptions);
  const shards: SavedFit[] = [];
  for (const path of paths) shards.push(await loadFit(path));
  const inputs = paths.flatMap((path, index) => filesBehind(path, shards[index]));
  if (out !== undefined) await checkFitOutput(out, inputs);
  await checkResultFlags(command, inputs);

  const fit = withSummaryOptions(mergeFits(shards, paths), changes);
  const unfinished = paths.filter((_, index) => !shards[index].posterior.complete);
  if (unfinished.length > 0) showNotes([`Unfinished: ${unfinished.join(", ")}. Resume them, or the merged fit.`]);
  if (out !== undefined) {
    await saveFit(out, fit);
    note(`Saved the fit to ${out}.`);
  }
  await deliver(summariseFit(fit), command);
}
