import { readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { Command } from "commander";
import * as z from "zod";
import { fitScripts, type Scripts, type Site, studyScripts } from "../../cluster/slurm-scripts.js";
import { InputError } from "../../errors.js";
import { startFit } from "../../fit.js";
import { statIfAny } from "../../node/files.js";
import { checkFitOutput } from "../../node/fit-files.js";
import { makeFolder, writeAtomically } from "../../node/outputs.js";
import { fitOptions } from "../../options.js";
import { shellQuote } from "../../shell.js";
import { cellsOf } from "../../study/cells.js";
import { openFolder } from "../../study/folder.js";
import { addFlags, readFlags } from "../flags.js";
import { addExamples } from "../help.js";
import { readInputs } from "../inputs.js";
import { note } from "../output.js";
import { checkResultFlags } from "../results.js";
import { readDesign, studyFolder } from "../study-design.js";
import { define as defineFit } from "./fit.js";
import { define as defineStudy } from "./study.js";

const DEFAULT_TASKS = 20;

const slurmOptions = z.object({
  tasks: z.int().min(1).optional().describe(`array tasks that share a study's cells (default: ${DEFAULT_TASKS})`),
});

export function define(command: Command): void {
  command
    .description("Write the Slurm scripts that run a study's cells, or a fit's chains, as a job array and merge them.")
    .argument("<folder>", "a new folder for the scripts, logs and shards")
    .argument("<command...>", "after --, a study or fit command as you would run it on one machine");
  addFlags(command, slurmOptions);
  addExamples(command, [
    "diffnet slurm jobs --tasks 50 -- study paper --out results",
    "diffnet slurm jobs -- fit genes.csv --group subtype --chains 8 --draws 20000 --out fit.zip",
    "sh jobs/submit.sh --partition=short --time=2:00:00",
  ]);
  command.action(run);
}

async function run(folder: string, [name, ...words]: string[], _options: unknown, command: Command): Promise<void> {
  if (name !== "study" && name !== "fit") throw new InputError(`After -- comes study or fit, not "${name}".`);
  const { tasks } = readFlags(command, slurmOptions);
  const site = {
    program: [process.execPath, process.argv[1]],
    workingFolder: process.cwd(),
    jobFolder: resolve(folder),
  };
  await checkJobFolder(folder);
  const scripts = await (name === "study" ? planStudy : planFit)(site, words, tasks);
  await makeFolder(folder);
  for (const [file, text] of Object.entries(scripts)) await writeAtomically(join(folder, file), text);
  note(`Wrote the scripts. Submit them with: sh ${shellQuote(join(folder, "submit.sh"))} [options for sbatch]`);
}

/** An earlier job's shards would be taken for this one's. */
async function checkJobFolder(folder: string): Promise<void> {
  const existing = await statIfAny(folder);
  if (existing && (!existing.isDirectory() || (await readdir(folder)).length > 0)) {
    throw new InputError(`${folder} is not an empty folder. Choose a new one, or run its submit.sh again to go on.`);
  }
}

/** Reads the words as that command would, so that a mistake shows now and not after a wait in the queue. */
function parseAs(name: string, defineCommand: (command: Command) => void, words: string[], own: string[]): Command {
  const command = new Command(`diffnet ${name}`).exitOverride();
  defineCommand(command);
  command.action(() => {}).parse(words, { from: "user" });
  const clash = command.options.find(
    (option) => own.includes(option.name()) && option.attributeName() in command.opts(),
  );
  if (clash) throw new InputError(`Leave out ${clash.long}: it has no place in a job array's command.`);
  if (words.includes("-")) throw new InputError("A job cannot read standard input. Give a file.");
  return command;
}

async function planStudy(site: Site, words: string[], tasks = DEFAULT_TASKS): Promise<Scripts> {
  const command = parseAs("study", defineStudy, words, ["shard", "merge", "show"]);
  const cells = cellsOf(await readDesign(command.args[0], command));
  await openFolder(studyFolder(command));
  return studyScripts(site, words, Math.min(tasks, cells.length));
}

async function planFit(site: Site, words: string[], tasks?: number): Promise<Scripts> {
  if (tasks !== undefined)
    throw new InputError("A fit has one task for each chain. Give --chains in place of --tasks.");
  const command = parseAs("fit", defineFit, words, ["only-chain"]);
  const { out, report, draws, json } = command.opts();
  if (out === undefined) throw new InputError("A fit on a cluster needs --out, for the merged fit.");
  if (draws === undefined) {
    throw new InputError("A fit on a cluster needs --draws: one chain cannot tell when all of them have converged.");
  }
  const { data, knownEdges, provenance } = await readInputs(command.args, command);
  const inputs = provenance.sources.map((source) => source.path);
  await checkFitOutput(out, inputs);
  await checkResultFlags(command, inputs);
  const { chains } = startFit(data, { ...readFlags(command, fitOptions), knownEdges }).posterior.problem;

  const isOutput = (word: string, index: number) =>
    /^--(out|report)(=|$)/.test(word) || ["--out", "--report"].includes(words[index - 1]);
  const outputs = [
    `--out=${out}`,
    ...(report === undefined ? [] : [`--report=${report}`]),
    ...(json ? ["--json"] : []),
  ];
  return fitScripts(
    site,
    words.filter((word, index) => !isOutput(word, index)),
    outputs,
    chains,
  );
}
