import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { ROOT } from "./support/command.js";

const NODE_LAYERS = ["cli", "study", "node"];

/** The folder of a file in src/, or the stem of one at the top. */
const layerOf = (path) => path.split(/[/.]/)[0];

const [, table] = /^\| In `src\/`.*\n((?:\|.*\n)+)/m.exec(readFileSync(join(ROOT, "docs/architecture.md"), "utf8"));
const LAYERS = table.split("\n").flatMap((row) => row.split("|")[1]?.match(/(?<=`)[\w-]+(?=\/|\.ts)/g) ?? []);

const FILES = readdirSync(join(ROOT, "src"), { recursive: true })
  .map((path) => path.replaceAll(sep, "/"))
  .filter((path) => /\.tsx?$/.test(path));

const IMPORTS = FILES.flatMap((file) =>
  ts.preProcessFile(readFileSync(join(ROOT, "src", file), "utf8")).importedFiles.map(({ fileName }) => ({
    file,
    imported: fileName,
    layer: fileName.startsWith(".") ? layerOf(posix.join(posix.dirname(file), fileName)) : undefined,
  })),
);

test("the table in docs/architecture.md names all of src/", () => {
  expect(LAYERS.toSorted()).toEqual([...new Set(FILES.map(layerOf))].sort());
});

test("imports run down that table", () => {
  const upward = IMPORTS.filter(({ file, layer }) => layer && LAYERS.indexOf(layer) < LAYERS.indexOf(layerOf(file)));
  expect(upward).toEqual([]);
});

test("the core imports nothing that needs Node", () => {
  const core = IMPORTS.filter(({ file }) => ![...NODE_LAYERS, "index"].includes(layerOf(file)));
  expect(core.filter(({ imported, layer }) => imported.startsWith("node:") || NODE_LAYERS.includes(layer))).toEqual([]);
});
