// Builds the package: node scripts/build.mjs [outdir]. Declarations are written for the default folder only.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { buildApp, buildReportView } from "./build-views.mjs";
import { bundle, notices, root } from "./bundle.mjs";

const outdir = process.argv[2] ? resolve(process.argv[2]) : join(root, "dist");
const require = createRequire(import.meta.url);

function runNode(script, ...args) {
  execFileSync(process.execPath, [script, ...args], { cwd: root, stdio: "inherit" });
}

runNode("scripts/build-kernels.mjs");
await buildReportView();
if (!process.argv[2]) rmSync(outdir, { recursive: true, force: true });

mkdirSync(outdir, { recursive: true });

/**
 * What every fit loads is bundled, since Node is quicker over one ES module than over many files or over CommonJS.
 * Of those packages only zod is also a dependency, for its types.
 */
const EXTERNAL = Object.keys(require("../package.json").dependencies).filter((name) => name !== "zod");
/** For bundled packages that are CommonJS. */
const REQUIRE =
  'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);';

async function build(options) {
  for (const { path, text } of await bundle({ outdir, format: "esm", ...options })) writeFileSync(path, text);
}

// workerpool names these Node modules in branches that a browser never takes.
const forBrowsers = {
  platform: "browser",
  minify: true,
  external: ["worker_threads", "child_process", "os"],
};

await Promise.all([
  // Chunks lie flat beside the entries, so that `new URL("./worker.js", import.meta.url)` holds in each of them.
  build({
    entryPoints: {
      index: "src/index.ts",
      cli: "src/cli/main.ts",
      worker: "src/run/worker.ts",
      "study-worker": "src/study/worker.ts",
    },
    platform: "node",
    external: EXTERNAL,
    banner: { js: REQUIRE },
    splitting: true,
  }),
  // Each browser file stands alone: a page can load it with no bundler, and a bundler can copy the worker as it is.
  build({ ...forBrowsers, entryPoints: { browser: "src/browser.ts" } }),
  build({ ...forBrowsers, entryPoints: { "browser-worker": "src/run/worker.ts" }, format: "iife" }),
]);
await buildApp(outdir);
writeFileSync(join(outdir, "THIRD-PARTY-NOTICES.txt"), notices());
chmodSync(join(outdir, "cli.js"), 0o755);

if (!process.argv[2]) {
  const flags = ["--declaration", "--emitDeclarationOnly", "--noCheck", "--outDir", join(outdir, "types")];
  runNode(require.resolve("typescript/bin/tsc"), ...flags);
}
