// The reference in docs/command.md is the commands' own help. `npm run docs` rewrites it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { expect, test } from "vitest";
import { COMMANDS } from "../../src/cli/command-list.js";
import { ROOT } from "../support/command.js";

const PAGE = join(ROOT, "docs/command.md");
const MARK = "<!-- The rest of this page is written by `npm run docs`. -->";

function table(headings, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [headings, headings.map(() => "---"), ...rows].map(line).join("\n");
}

/** What the help prints after the options: lists and examples. */
function closingText(command) {
  let help = "";
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  return help.slice(command.helpInformation().length).trim();
}

/** `described` maps each table of options to the command that first showed it. */
function section(command, described) {
  const parts = [`## ${command.name()}`, `\`diffnet ${command.name()} ${command.usage()}\``, command.description()];
  const argumentRows = command.registeredArguments.map((argument) => [`\`${argument.name()}\``, argument.description]);
  if (argumentRows.length > 0) parts.push(table(["Argument", "Meaning"], argumentRows));
  const options = command.options.filter((option) => !option.hidden);
  const headingOf = (option) => (option.helpGroupHeading ?? "Options").replace(/:$/, "");
  for (const heading of new Set(options.map(headingOf))) {
    const members = options.filter((option) => headingOf(option) === heading);
    const rows = members.map((option) => [`\`${option.flags}\``, option.description]);
    const first = described.get(String(rows));
    described.set(String(rows), first ?? command.name());
    const flags = members.map((option) => `\`${option.long}\``).join(", ");
    parts.push(first ? `As for [${first}](#${first}): ${flags}.` : table([heading, "Meaning"], rows));
  }
  return [...parts, `\`\`\`text\n${closingText(command)}\n\`\`\``].join("\n\n");
}

test("the reference describes every command as it is (if not, run `npm run docs`)", async () => {
  const described = new Map();
  const contents = COMMANDS.map(([name, summary]) => [`[\`${name}\`](#${name})`, summary]);
  const parts = [readFileSync(PAGE, "utf8").split(MARK)[0] + MARK, "## Commands", table(["Command", "Job"], contents)];
  for (const [name, , load] of COMMANDS) {
    const command = new Command(name);
    (await load()).define(command);
    parts.push(section(command, described));
  }
  await expect(`${parts.join("\n\n")}\n`).toMatchFileSnapshot(PAGE);
});
