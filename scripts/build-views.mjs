// Bundles what runs in a page: the script of a report file, and the app. scripts/build.mjs calls both.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, root } from "./bundle.mjs";

/** One minified text. `constants` become the string values of global names. */
async function pageText(entry, constants = {}) {
  const [{ text }] = await bundle({
    entryPoints: [entry],
    outdir: "dist",
    minify: true,
    format: "iife",
    // workerpool names these, and loads them only in Node.
    external: ["worker_threads", "os", "child_process"],
    // The app always names its sampler's address, so the default beside a module is never used.
    logOverride: { "empty-import-meta": "silent" },
    define: Object.fromEntries(Object.entries(constants).map(([name, text]) => [name, JSON.stringify(text)])),
  });
  return text;
}

/** A script to put inside a page, and the hash by which the page's content security policy allows it. */
async function inlineScript(entry, constants) {
  // esbuild escapes "</script" itself, but "<!--" too can make a parser miss the end of the element.
  const script = (await pageText(entry, constants)).replaceAll("<!--", "\\x3c!--");
  return { script, scriptHash: `sha256-${createHash("sha256").update(script).digest("base64")}` };
}

/** As a module, so that a report can be written where there are no files to read. */
export async function buildReportView() {
  const [script, style] = await Promise.all([
    inlineScript("src/report/view/main.tsx"),
    pageText("src/report/view/report.css"),
  ]);
  const source = `// Written by scripts/build-views.mjs.\nexport const VIEW = ${JSON.stringify({ ...script, style })};\n`;
  writeFileSync(join(root, "src/report/view-bundle.ts"), source);
}

/** One file that holds its workers and its example, so that it asks for nothing once it has loaded. */
export async function buildApp(outdir) {
  const engine = await pageText("src/app/engine/worker.ts", {
    SAMPLER_SOURCE: readFileSync(join(outdir, "browser-worker.js"), "utf8"),
  });
  const example = readFileSync(join(root, "examples/wine.csv"), "utf8");
  const parts = {
    ...(await inlineScript("src/app/main.tsx", { ENGINE_SOURCE: engine, EXAMPLE_CSV: example })),
    style: await pageText("src/app/app.css"),
  };
  const template = readFileSync(join(root, "src/app/index.html"), "utf8");
  mkdirSync(join(outdir, "app"), { recursive: true });
  writeFileSync(
    join(outdir, "app/index.html"),
    template.replace(/\/\* (\w+) \*\//g, (_, part) => parts[part]),
  );
}
