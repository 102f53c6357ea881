import { spawn } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const ROOT = resolve(import.meta.dirname, "../..");
export const BUILD = resolve(ROOT, process.env.DIFFNET_BUILD ?? "dist");
export const CLI = join(BUILD, "cli.js");
export const WINE = join(ROOT, "examples/wine.csv");

/** A folder that holds only wine.csv, removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "diffnet-"));
  copyFileSync(WINE, join(folder, "wine.csv"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a program; `done` resolves to its exit code and output. It does not outlive the test. */
export function start(program, args, { input = "", ...options } = {}) {
  const child = spawn(program, args, options);
  onTestFinished(() => void child.kill("SIGKILL"));
  child.stdin.on("error", () => {}).end(input);
  const exit = new Promise((resolve, reject) => child.on("error", reject).on("close", resolve));
  const done = Promise.all([exit, text(child.stdout), text(child.stderr)]);
  return { child, done: done.then(([code, stdout, stderr]) => ({ code, stdout, stderr })) };
}

export function startDiffnet(args, options) {
  return start(process.execPath, [CLI, ...args.map(String)], options);
}

/** Runs the built command. */
export function diffnet(args, options) {
  return startDiffnet(args, options).done;
}
