import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { readText } from "../../node/files.js";
import { checkReplaceable, writeAtomically } from "../../node/outputs.js";
import { shellQuote } from "../../shell.js";
import { addExamples } from "../help.js";
import { note, print } from "../output.js";

const WINE = fileURLToPath(new URL("../examples/wine.csv", import.meta.url));

export function define(command: Command): void {
  command
    .description(
      "Write the example data: 13 chemical measurements of 178 wines from three cultivars " +
        "(Aeberhard and Forina, UCI Machine Learning Repository, CC BY 4.0).",
    )
    .argument("[file]", "where to write it (default: standard output)");
  addExamples(command, ["diffnet example wine.csv", "diffnet example | diffnet fit - --group Class"]);
  command.action(async (path?: string) => {
    const text = await readText(WINE);
    if (path === undefined) return print(text);
    await checkReplaceable(path, [], "the example", async (file) => (await file.text()) === text);
    await writeAtomically(path, text);
    note(`Wrote ${path}. Now try: diffnet fit ${shellQuote(path)} --group Class --report wine.html`);
  });
}
