// Builds the package: node scripts/build.mjs [outdir]. Declarations are written for the default folder only.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildApp, buildReportView } from "./build-views.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const outdir = process.argv[2] ? resolve(process.argv[2]) : join(root, "dist");
const require = createRequire(import.meta.url);

function runNode(script, ...args) {
  execFileSync(process.execPath, [script, ...args], { cwd: root, stdio: "inherit" });
}

runNode("scripts/build-kernels.mjs");
await buildReportView();
if (!process.argv[2]) rmSync(outdir, { recursive: true, force: true });

/** Every fit loads these, and Node is quicker over one ES module than over many files or over CommonJS. */
const BUNDLED = ["zod", "@exodus/bytes", "@noble/hashes", "string-width", "fft.js", "papaparse", "workerpool"];
/** For those of them that are CommonJS. */
const REQUIRE =
  'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);';

const shared = { absWorkingDir: root, outdir, bundle: true, format: "esm", target: "es2022", logLevel: "warning" };
// workerpool names these Node modules in branches that a browser never takes.
const forBrowsers = {
  ...shared,
  platform: "browser",
  minify: true,
  external: ["worker_threads", "child_process", "os"],
};

await Promise.all([
  // Chunks lie flat beside the entries, so that `new URL("./worker.js", import.meta.url)` holds in each of them.
  build({
    ...shared,
    entryPoints: {
      index: "src/index.ts",
      cli: "src/cli/main.ts",
      worker: "src/run/worker.ts",
      "study-worker": "src/study/worker.ts",
    },
    platform: "node",
    external: Object.keys(require("../package.json").dependencies).filter((name) => !BUNDLED.includes(name)),
    banner: { js: REQUIRE },
    splitting: true,
  }),
  // Each browser file stands alone: a page can load it with no bundler, and a bundler can copy the worker as it is.
  build({ ...forBrowsers, entryPoints: { browser: "src/browser.ts" } }),
  build({ ...forBrowsers, entryPoints: { "browser-worker": "src/run/worker.ts" }, format: "iife" }),
]);
await buildApp(outdir);
chmodSync(join(outdir, "cli.js"), 0o755);

if (!process.argv[2]) {
  const flags = ["--declaration", "--emitDeclarationOnly", "--noCheck", "--outDir", join(outdir, "types")];
  runNode(require.resolve("typescript/bin/tsc"), ...flags);
}
