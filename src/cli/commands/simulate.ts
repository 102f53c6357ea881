import type { Command } from "commander";
import { csvChunks } from "../../export/csv.js";
import { jsonPieces } from "../../export/json.js";
import { statIfAny } from "../../node/files.js";
import { checkReplaceable, opensWith, writeAtomically } from "../../node/outputs.js";
import { shellQuote } from "../../shell.js";
import { simulationOptions } from "../../simulate/options.js";
import { type Simulation, simulate } from "../../simulate/simulate.js";
import { STRUCTURES } from "../../simulate/structures/registry.js";
import { describeTruth } from "../../simulate/truth.js";
import { addFlags, readFlags } from "../flags.js";
import { addChoices, addExamples } from "../help.js";
import { note } from "../output.js";

export function define(command: Command): void {
  command
    .description("Draw Gaussian data from known networks, and write the truth beside it.")
    .requiredOption("--out <FILE.csv>", "the data; the truth goes to FILE.truth.json");
  addFlags(command, simulationOptions);
  addChoices(command, "Structures", STRUCTURES);
  addExamples(command, [
    "diffnet simulate --variables 30 --rows 400,80 --differences 9 --effect 0.25 --out planted.csv",
    "diffnet simulate --structure hub --variables 15 --rows 100 --groups 3 --out hub.csv",
  ]);
  command.action(run);
}

async function run({ out }: { out: string }, command: Command): Promise<void> {
  const options = readFlags(command, simulationOptions);
  const truthPath = `${out.replace(/\.csv$/i, "")}.truth.json`;
  const hasTruth = (await statIfAny(truthPath)) !== undefined;
  await checkReplaceable(out, [], "simulated data", async (file) => hasTruth && opensWith("group,V1,V2,")(file));
  await checkReplaceable(truthPath, [], "a simulation's truth", opensWith('{"simulation":'));

  const { data, truth } = simulate(options);
  await writeAtomically(
    truthPath,
    jsonPieces({ simulation: simulationOptions.parse(options), ...describeTruth(truth) }),
  );
  await writeAtomically(out, csvChunks(tableRows(data)));
  note(`Wrote ${out} and ${truthPath}. Now try:`);
  note(`  diffnet fit ${shellQuote(out)} --group group --out fit.zip`);
  note(`  diffnet score fit.zip --truth ${shellQuote(truthPath)}`);
}

function* tableRows(data: Simulation["data"]): Generator<(string | number)[]> {
  yield ["group", ...data[0].variables];
  for (const { name, rows } of data) for (const row of rows) yield [name, ...row];
}
