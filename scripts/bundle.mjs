// esbuild, with the licences of the packages that it copies. A report or the app travels alone, so each file has its own.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** The kernels hold parts of its standard library. */
const COMPILER = "node_modules/assemblyscript";

/** The folders of all packages bundled so far. */
const bundled = new Set();

function packageOf(input) {
  if (input === "src/kernels/binary.ts") return COMPILER;
  return /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
}

function read(folder, file) {
  return readFileSync(join(root, folder, file), "utf8")
    .replaceAll("\r", "")
    .trim();
}

/** Some packages ship with their dependencies inlined, which the metafile cannot show. */
function addDependencies(folders) {
  for (const folder of folders) {
    if (folder === COMPILER) continue;
    for (const name of Object.keys(JSON.parse(read(folder, "package.json")).dependencies ?? {})) {
      const places = [`${folder}/node_modules/${name}`, `node_modules/${name}`];
      folders.add(places.find((place) => existsSync(join(root, place))));
    }
  }
}

/** From the package's licence files, or else from its README. */
function licenceOf(folder) {
  const files = readdirSync(join(root, folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const text =
    files.map((file) => read(folder, file)).join("\n\n") || read(folder, "README.md").split(/^#+ licen[cs]e$/im)[1];
  if (!text) throw new Error(`${folder} is bundled, but has no licence text.`);
  return text.trim();
}

/** Packages with the same licence text share one copy of it. */
export function notices(folders = bundled) {
  const namesByText = new Map();
  for (const folder of [...folders].sort()) {
    const { name, version } = JSON.parse(read(folder, "package.json"));
    const text = licenceOf(folder);
    namesByText.set(text, (namesByText.get(text) ?? new Set()).add(`${name} ${version}`));
  }
  return Array.from(namesByText, ([text, names]) => `==== ${[...names].join(", ")}\n\n${text}\n`).join("\n");
}

/** The path and text of each output, which is not written. */
export async function bundle(options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    bundle: true,
    target: "es2022",
    logLevel: "warning",
    ...options,
    write: false,
    metafile: true,
  });
  const outputs = new Map(Object.entries(metafile.outputs).map(([path, { inputs }]) => [resolve(root, path), inputs]));
  return outputFiles.map(({ path, text }) => {
    const used = Object.entries(outputs.get(path)).filter(([, { bytesInOutput }]) => bytesInOutput > 0);
    const folders = new Set(used.flatMap(([input]) => packageOf(input) ?? []));
    addDependencies(folders);
    for (const folder of folders) bundled.add(folder);
    // No licence may end the comment, or a script element around it.
    const comment = `/*! Licences of the packages in this file, and of their dependencies:\n\n${notices(folders).replace(/(?<=[*<])\//g, " /")}*/\n`;
    return { path, text: folders.size > 0 ? text + comment : text };
  });
}
