import type { Command } from "commander";
import { loadFit } from "../node/fit-files.js";
import { summaryOptions } from "../posterior/options.js";
import { type Result, summariseFit } from "../result.js";
import { readFlags } from "./flags.js";

/** Loads a saved fit and summarises it with its own options, but for the summary flags that the user gave. */
export async function openFit(path: string, command: Command): Promise<Result> {
  const changes = readFlags(command, summaryOptions);
  return summariseFit(await loadFit(path), changes);
}
