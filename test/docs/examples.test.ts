import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { CLI, ROOT, scratchFolder, start } from "../support/command.js";

const INTERPRETERS = {
  sh: ["bash", "-euo", "pipefail", "example.sh"],
  js: [process.execPath, "example.mjs"],
  python: ["/usr/bin/python3", "example.py"],
  r: ["Rscript", "example.R"],
};

/** The fenced blocks in a language above, but for those that follow the line `<!-- not run -->`. */
function examplesOf(page) {
  const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/(<!-- not run -->\s*)?^```(\w*)\n(.*?)^```$/gms);
  return [...blocks].filter(([, skipped, language]) => !skipped && language in INTERPRETERS);
}

/** An empty folder in which diffnet is a command and an import. */
function newcomersFolder() {
  const cwd = scratchFolder();
  rmSync(join(cwd, "wine.csv"));
  const bin = join(cwd, "node_modules/.bin");
  mkdirSync(bin, { recursive: true });
  symlinkSync(ROOT, join(cwd, "node_modules/diffnet"));
  symlinkSync(CLI, join(bin, "diffnet"));
  return { cwd, env: { ...process.env, PATH: bin + delimiter + process.env.PATH } };
}

const PAGES = [
  "README.md",
  "docs/tutorial.md",
  "docs/library.md",
  "docs/saved-fits.md",
  "docs/report.md",
  "docs/r-and-python.md",
];

test.each(PAGES)("the examples of %s run, in order", async (page) => {
  const place = newcomersFolder();
  const examples = examplesOf(page);
  expect(examples.length).toBeGreaterThan(0);
  for (const [, , language, source] of examples) {
    const [program, ...args] = INTERPRETERS[language];
    writeFileSync(join(place.cwd, args.at(-1)), source);
    const { code, stderr } = await start(program, args, place).done;
    expect(code, `${source}\n${stderr}`).toBe(0);
  }
});
