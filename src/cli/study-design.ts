// The design that a `study` command line stands for: a preset or a file, with the flags' changes.
import type { Command } from "commander";
import * as z from "zod";
import { InputError } from "../errors.js";
import { MODEL_NAMES } from "../models/registry.js";
import { statIfAny } from "../node/files.js";
import { type Design, designOptions, labelOf, parseDesign, withoutDefaults } from "../study/design.js";
import { PRESETS, type PresetName } from "../study/presets.js";
import { readFlags } from "./flags.js";
import { readJson } from "./json-file.js";

export const designFlags = z.object({
  ...withoutDefaults(designOptions.omit({ models: true, fit: true }).shape),
  models: z.array(z.string()).optional().describe("some of the design's labels, or any models"),
});

export async function readDesign(source: string, command: Command): Promise<Design> {
  const base = parseDesign(await namedDesign(source));
  const { models, ...changes } = readFlags(command, designFlags);
  const chosen = models?.map((name) => {
    const method = base.models.find((candidate) => labelOf(candidate) === name);
    if (method || (MODEL_NAMES as readonly string[]).includes(name)) return method ?? name;
    const known = new Set([...base.models.map(labelOf), ...MODEL_NAMES]);
    throw new InputError(`Unknown model "${name}". Choose from: ${[...known].join(", ")}.`);
  });
  const rows = changes.rowsPerVariable === undefined ? base.rows : undefined;
  return parseDesign({ ...base, rows, ...changes, models: chosen ?? base.models });
}

async function namedDesign(source: string): Promise<unknown> {
  if (Object.hasOwn(PRESETS, source)) return PRESETS[source as PresetName].design;
  if (source === "-" || (await statIfAny(source))) return readJson(source);
  throw new InputError(
    `"${source}" is neither a file nor a preset. The presets are: ${Object.keys(PRESETS).join(", ")}.`,
  );
}

export function studyFolder(command: Command): string {
  const { out } = command.opts<{ out?: string }>();
  if (!out) throw new InputError("A study needs --out FOLDER, to keep its cells, tables and plots in.");
  return out;
}
