// Installs the working tree as users do, each time into an empty folder, and runs the main job there.
// It needs the npm registry, so it stands apart from `npm test`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "diffnet-install-"));
const INSTALL = ["install", "--prefer-offline", "--no-audit", "--no-fund"];

const LIBRARY_JOB = `
import { fit, readTable } from "diffnet";
const result = await fit(await readTable("wine.csv"), { group: "Class", threads: 2 });
console.log(JSON.stringify(result.comparisons));
`;

const TYPED_JOB = `
import { fit, readTable, type Result } from "diffnet";
const result: Result = await fit(await readTable("wine.csv"), { group: "Class" });
export const verdict: "differ" | "same" | "undecided" = result.comparisons[0].verdict;
// @ts-expect-error: an unknown option is a type error
await fit([], { grup: "Class" });
`;

function run(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

function emptyFolder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

/** A repository of its own, so that uncommitted work is checked too and this checkout's build is left alone. */
function copyRepository() {
  const repository = emptyFolder("repository");
  for (const path of run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0")) {
    if (path && existsSync(join(root, path))) cpSync(join(root, path), join(repository, path));
  }
  run(repository, "git", "init");
  run(repository, "git", "add", "--all");
  run(repository, "git", "-c", "user.name=diffnet", "-c", "user.email=diffnet@localhost", "commit", "-m", "Snapshot");
  return repository;
}

function checkCommand(folder, diffnet) {
  run(folder, diffnet, "example", "wine.csv");
  const summary = JSON.parse(
    run(folder, diffnet, "fit", "wine.csv", "--group", "Class", "--report", "w.html", "--json"),
  );
  assert.equal(summary.groups.length, 3);
  assert.equal(summary.diagnostics.converged, true);
  assert.match(readFileSync(join(folder, "w.html"), "utf8"), /Flavanoids/);
  return summary;
}

function checkProject(name, source) {
  const folder = emptyFolder(name);
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, "npm", ...INSTALL, source);
  const { comparisons } = checkCommand(folder, join(folder, "node_modules/.bin/diffnet"));
  writeFileSync(join(folder, "job.mjs"), LIBRARY_JOB);
  assert.deepEqual(JSON.parse(run(folder, process.execPath, "job.mjs")), comparisons);
  writeFileSync(join(folder, "typed.mts"), TYPED_JOB);
  run(folder, join(root, "node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "typed.mts");
  console.log(`ok: ${name}`);
}

function checkGlobal(name, source) {
  const folder = emptyFolder(name);
  run(folder, "npm", ...INSTALL, "--global", "--prefix", folder, source);
  checkCommand(folder, join(folder, "bin/diffnet"));
  console.log(`ok: ${name}`);
}

try {
  const repository = copyRepository();
  const gitUrl = `git+${pathToFileURL(repository)}`;
  cpSync(join(root, "node_modules"), join(repository, "node_modules"), { recursive: true, verbatimSymlinks: true });
  const tarball = join(repository, run(repository, "npm", "pack", "--silent").trim().split("\n").at(-1));
  checkProject("tarball", tarball);
  checkGlobal("tarball-global", tarball);
  checkProject("git", gitUrl);
  checkGlobal("git-global", gitUrl);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
