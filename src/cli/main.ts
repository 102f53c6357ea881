#!/usr/bin/env node
import { Command } from "commander";
import { VERSION } from "../version.js";
import { COMMANDS } from "./command-list.js";
import { EXIT, reportFailure } from "./exit.js";

const program = new Command("diffnet")
  .description("Which direct connections between variables differ between groups, and how sure that is.")
  .version(VERSION)
  .exitOverride()
  .addHelpText(
    "after",
    `
Examples:
  diffnet example wine.csv
  diffnet fit wine.csv --group Class --report wine.html
  diffnet fit --help

Exit codes: ${EXIT.success} success, ${EXIT.input} bad usage or data, ${EXIT.interrupted} interrupted, ${EXIT.bug} a bug.`,
  );

try {
  const [first, second] = process.argv.slice(2);
  const wanted = first === "help" ? second : first;
  for (const [name, summary, load] of COMMANDS) {
    const command = program.command(name).summary(summary);
    if (name === wanted) (await load()).define(command);
  }
  await program.parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
}
