// The sections at the end of a command's help.
import type { Command } from "commander";

function addSection(command: Command, title: string, lines: string[]): void {
  command.addHelpText("after", `\n${title}:\n${lines.map((line) => `  ${line}`).join("\n")}`);
}

export function addExamples(command: Command, lines: string[]): void {
  addSection(command, "Examples", lines);
}

/** Each name beside its description, and above its `detail` if there is one. */
export function addChoices<Item extends { description: string }>(
  command: Command,
  title: string,
  items: Record<string, Item>,
  detail?: (item: Item) => string,
): void {
  const width = Math.max(...Object.keys(items).map((name) => name.length)) + 2;
  const lines = Object.entries(items).flatMap(([name, item]) => [
    name.padEnd(width) + item.description,
    ...(detail ? [" ".repeat(width) + detail(item)] : []),
  ]);
  addSection(command, title, lines);
}
