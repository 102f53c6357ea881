import type { Command } from "commander";
import { checkFitOutput, filesBehind, loadFit } from "../../node/fit-files.js";
import { refuseChangedSources } from "../../node/sources.js";
import { summaryOptions } from "../../posterior/options.js";
import { withSummaryOptions } from "../../result.js";
import { resumeOptions, withNewEnd } from "../../resume.js";
import type { SavedFit } from "../../store/saved-fit.js";
import { addFlags, readFlags } from "../flags.js";
import { addExamples } from "../help.js";
import { Checkpoints, runToEnd } from "../long-run.js";
import { note } from "../output.js";
import { addResultFlags, checkResultFlags } from "../results.js";

interface Flags {
  out?: string;
  keepSavedData?: boolean;
}

export function define(command: Command): void {
  command
    .description(
      "Continue an interrupted or killed fit to the numbers of a run never stopped, or extend a finished one.",
    )
    .argument("<fit>", "a file saved by fit --out");
  addFlags(command, resumeOptions);
  command.option("--keep-saved-data", "go on with the data inside the fit although its source file has changed");
  addResultFlags(command);
  command.optionsGroup("Output:").option("--out <FILE>", "save to this file (default: update the fit in place)");
  addExamples(command, ["diffnet resume long.zip", "diffnet resume wine.zip --draws 20000 --out longer.zip"]);
  command.action(run);
}

async function run(path: string, { out = path, keepSavedData }: Flags, command: Command): Promise<void> {
  const { draws } = readFlags(command, resumeOptions);
  const fit = withSummaryOptions(withNewEnd(await loadFit(path), draws), readFlags(command, summaryOptions));
  if (!keepSavedData) await refuseChangedSources(fit.provenance.sources);
  await checkFitOutput(out);
  await checkResultFlags(command, [out, ...filesBehind(path, fit)]);

  const before = totalSweeps(fit);
  await runToEnd(fit, command, { out: new Checkpoints(out, out === path) });
  if (fit.posterior.complete && totalSweeps(fit) === before) {
    note("The fit was already finished. To extend it, ask for more draws in all with --draws.");
  }
}

function totalSweeps({ posterior }: SavedFit): number {
  return posterior.chains.reduce((sum, chain) => sum + chain.sweeps, 0);
}
