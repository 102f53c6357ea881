// The folder that holds a fresh build, the compiled cases and their data. No case pays for a TypeScript loader.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
const WORKSHOP = join(ROOT, "node_modules/.cache/diffnet-bench");

export function inWorkshop(name: string): string {
  return join(WORKSHOP, name);
}

export async function buildWorkshop(): Promise<void> {
  rmSync(WORKSHOP, { recursive: true, force: true });
  execFileSync(process.execPath, ["scripts/build.mjs", WORKSHOP], { cwd: ROOT, stdio: "inherit" });
  await build({
    absWorkingDir: ROOT,
    entryPoints: ["bench/cases/*.ts"],
    entryNames: "case-[name]",
    outdir: WORKSHOP,
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    platform: "node",
    packages: "external",
  });
}
