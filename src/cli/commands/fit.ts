import { resolve } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../errors.js";
import { startFit } from "../../fit.js";
import { MODELS } from "../../models/registry.js";
import { checkFitOutput } from "../../node/fit-files.js";
import { fitOptions } from "../../options.js";
import { runOptions } from "../../run/options.js";
import { samplingOptions } from "../../sampling/options.js";
import type { SavedFit } from "../../store/saved-fit.js";
import { addFlags, readFlags } from "../flags.js";
import { addChoices, addExamples } from "../help.js";
import { addInputFlags, readInputs } from "../inputs.js";
import { Checkpoints, runToEnd } from "../long-run.js";
import { note, showNotes } from "../output.js";
import { addResultFlags, checkResultFlags } from "../results.js";
import { dataLine } from "../tables/check.js";

interface Paths {
  out?: string;
  report?: string;
  samples?: string;
  knownEdges?: string;
}

export function define(command: Command): void {
  command.description("Estimate each group's network of partial correlations, and the differences between groups.");
  addInputFlags(command);
  addFlags(command, samplingOptions, "Model and sampling:");
  addFlags(command, runOptions, "Model and sampling:");
  command.optionsGroup("Model and sampling:");
  command.option("--known-edges <FILE>", "prior knowledge: a table of two variables and their edge's probability");
  addResultFlags(command);
  command.optionsGroup("Output:").option("--out <FILE>", "save the fit, with checkpoints while it runs");
  addChoices(command, "Models", MODELS, ({ keys }) => `--prior keys: ${Object.keys(keys).join(", ")}`);
  addExamples(command, [
    "diffnet fit wine.csv --group Class --report wine.html",
    "diffnet fit healthy.csv ill.csv --out fit.zip",
    "diffnet fit survey.xlsx --group gender --covariates age --missing 999",
    "diffnet fit genes.csv --samples sheet.csv --group subtype",
    "diffnet fit data.csv --model ssvs --draws 5000 --json",
  ]);
  command.action(run);
}

async function run(files: string[], paths: Paths, command: Command): Promise<void> {
  const { onlyChain } = readFlags(command, fitOptions);
  const inputs = [...files, paths.samples, paths.knownEdges].filter((path) => path !== undefined);
  if (onlyChain !== undefined && paths.out === undefined) {
    throw new InputError("--only-chain needs --out, to save the shard for merge.");
  }
  if (paths.out && paths.report && resolve(paths.out) === resolve(paths.report)) {
    throw new InputError(`--out and --report both name ${paths.out}. Give each its own file.`);
  }
  if (paths.out !== undefined) await checkFitOutput(paths.out, inputs);
  await checkResultFlags(command, inputs);

  const fit = await start(files, command);
  const { problem } = fit.posterior;
  const told = problem.dataset.check.notes;
  note(dataLine(problem.dataset));
  showNotes(told);

  await runToEnd(fit, command, { out: paths.out === undefined ? undefined : new Checkpoints(paths.out), told });
}

/** Apart from `run`, so that the tables can be collected while the chains run. */
async function start(files: string[], command: Command): Promise<SavedFit> {
  const { data, knownEdges, provenance } = await readInputs(files, command);
  const fit = startFit(data, { ...readFlags(command, fitOptions), knownEdges });
  return { ...fit, provenance: { ...provenance, options: { ...fit.provenance.options, ...provenance.options } } };
}
