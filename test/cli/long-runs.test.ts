import {
  appendFileSync,
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  watch,
} from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { loadFit } from "../../src/node/fit-files.js";
import { Random } from "../../src/random/random.js";
import { CLI, diffnet, scratchFolder, start, startDiffnet, WINE } from "../support/command.js";
import { SMALL, SMALL_FLAGS } from "../support/wine.js";

const QUICK = ["fit", "wine.csv", ...SMALL_FLAGS];
/** It ends only when it is stopped, so a refusal of it came before sampling. */
const ENDLESS = [...QUICK, "--draws", "1000000000"];

/** Resolves when another file takes the place of what is at `path` now. */
function replaced(path) {
  const identity = () => statSync(path, { throwIfNoEntry: false })?.ctimeMs;
  const before = identity();
  return vi.waitUntil(() => identity() !== before, { timeout: 60_000, interval: 20 });
}

function inShell(script, args, cwd) {
  return start("bash", ["-c", script, "bash", process.execPath, CLI, ...args], { cwd }).done;
}

/** Finishes a.zip soon after where it stands, and compares it with a run of that length that never stopped. */
async function expectResumesExactly(cwd) {
  const { posterior } = await loadFit(join(cwd, "a.zip"));
  expect(posterior.complete).toBe(false);
  const draws = Math.max(...posterior.chains.map((chain) => chain.sweeps)) - SMALL.warmup + 100;
  const resumed = await diffnet(["resume", "a.zip", "--draws", draws, "--json"], { cwd });
  const unbroken = await diffnet([...QUICK, "--draws", draws, "--json"], { cwd });
  expect(resumed.code).toBe(0);
  expect(JSON.parse(resumed.stdout)).toEqual(JSON.parse(unbroken.stdout));
}

describe("a stopped run", () => {
  test("killed at random moments and in mid-write, it resumes to the numbers of one never stopped", async () => {
    const cwd = scratchFolder();
    const random = new Random(1);
    const afterCheckpoint = () => replaced(join(cwd, "a.zip")).then(() => setTimeout(500 * random.uniform()));
    const inMidWrite = () =>
      new Promise((resolve) => {
        const watcher = watch(cwd, (_, name) => {
          const size = statSync(join(cwd, name), { throwIfNoEntry: false })?.size;
          if (name.endsWith(".partial") && size > 1000) resolve(watcher.close());
        });
      });
    const resume = ["resume", "a.zip", "--threads", "1"];
    for (const [args, moment] of [
      [[...ENDLESS, "--out", "a.zip"], afterCheckpoint],
      [resume, inMidWrite],
      [resume, afterCheckpoint],
    ]) {
      const { child, done } = startDiffnet(args, { cwd });
      await moment();
      child.kill("SIGKILL");
      await done;
    }
    await expectResumesExactly(cwd);
    expect(readdirSync(cwd).sort()).toEqual(["a.zip", "wine.csv"]);
  });

  test("Ctrl-C gives the draws so far, marked incomplete, and keeps the finished fit that --out held", async () => {
    const cwd = scratchFolder();
    await diffnet([...QUICK, "--out", "a.zip"], { cwd });
    const finished = readFileSync(join(cwd, "a.zip"));
    const { child, done } = startDiffnet([...ENDLESS, "--out", "a.zip", "--json"], { cwd });
    do await replaced(join(cwd, "a.zip"));
    while ((await loadFit(join(cwd, "a.zip"))).posterior.chains.every((chain) => chain.tally.count === 0));
    child.kill("SIGINT");
    const { code, stdout, stderr } = await done;
    expect(code).toBe(130);
    expect(JSON.parse(stdout).diagnostics.complete).toBe(false);
    expect(stderr).toContain("diffnet resume a.zip");
    expect(readFileSync(join(cwd, "a.zip.previous")).equals(finished)).toBe(true);
    await expectResumesExactly(cwd);
  });

  test("ended by a scheduler during warm-up, it is saved and says that it has no draws", async () => {
    const cwd = scratchFolder();
    const { child, done } = startDiffnet([...QUICK, "--warmup", "1000000000", "--out", "a.zip"], { cwd });
    await replaced(join(cwd, "a.zip"));
    child.kill("SIGTERM");
    expect(await done).toMatchObject({ code: 130, stdout: "", stderr: expect.stringContaining("during warm-up") });
    expect(await diffnet(["summary", "a.zip"], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/resume/),
    });
  });
});

test("resume refuses changed data, also after the folder has moved, and needs no source file", async () => {
  const scratch = scratchFolder();
  const [before, cwd] = [join(scratch, "before"), join(scratch, "after")];
  mkdirSync(before);
  copyFileSync(WINE, join(before, "wine.csv"));
  await diffnet([...QUICK, "--out", "a.zip"], { cwd: before });
  renameSync(before, cwd);
  appendFileSync(join(cwd, "wine.csv"), readFileSync(WINE, "utf8").split("\n")[1]);

  const saved = readFileSync(join(cwd, "a.zip"));
  const refused = await diffnet(["resume", "a.zip", "--draws", "300"], { cwd });
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringMatching(/wine\.csv has changed/) });
  expect(readFileSync(join(cwd, "a.zip")).equals(saved)).toBe(true);
  expect((await diffnet(["resume", "a.zip", "--draws", "300", "--keep-saved-data"], { cwd })).code).toBe(0);
  rmSync(join(cwd, "wine.csv"));
  expect((await diffnet(["resume", "a.zip", "--draws", "400"], { cwd })).stdout).toContain("400 draws");
});

test("shards made by the command merge to a local run", async () => {
  const cwd = scratchFolder();
  for (const chain of [1, 2]) await diffnet([...QUICK, "--only-chain", chain, "--out", `${chain}.zip`], { cwd });
  const merged = await diffnet(["merge", "2.zip", "1.zip", "--out", "all.zip", "--json"], { cwd });
  expect(merged.stdout).toBe((await diffnet([...QUICK, "--json"], { cwd })).stdout);
  expect((await loadFit(join(cwd, "all.zip"))).posterior.chains).toHaveLength(2);
});

describe("outputs", () => {
  test.each([
    [["--out", "absent/a.zip"], /folder does not exist/],
    [["--report", "wine.csv/a.html"], /not a directory/],
    [["--out", "."], /names a folder/],
    [["--out", "./wine.csv"], /overwrite the input/],
    [["--report", "soft.html"], /overwrite the input/],
    [["--out", "hard.zip"], /overwrite the input/],
    [["--out", "other.csv"], /not a readable saved fit/],
    [["--report", "other.csv"], /not an HTML report/],
    [["--out", "a", "--report", "./a"], /its own file/],
  ])("%j is refused before sampling", async (flags, message) => {
    const cwd = scratchFolder();
    symlinkSync("wine.csv", join(cwd, "soft.html"));
    linkSync(join(cwd, "wine.csv"), join(cwd, "hard.zip"));
    copyFileSync(WINE, join(cwd, "other.csv"));
    expect(await diffnet([...ENDLESS, ...flags], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
    for (const name of readdirSync(cwd)) expect(readFileSync(join(cwd, name), "utf8")).toBe(readFileSync(WINE, "utf8"));
  });

  // A limit on file size fails a write part-way, as a full disk does, and needs no privilege.
  test("a full disk stops a run at its checkpoint, and leaves the saved fit whole", async () => {
    const cwd = scratchFolder();
    await diffnet([...QUICK, "--out", "a.zip"], { cwd });
    const saved = readFileSync(join(cwd, "a.zip"));
    const outcome = await inShell('ulimit -f 16; exec "$@"', ["resume", "a.zip", "--draws", "1000000000"], cwd);
    expect(outcome).toMatchObject({ code: 2, stderr: expect.stringMatching(/Cannot write a\.zip: file too large/) });
    expect(readFileSync(join(cwd, "a.zip")).equals(saved)).toBe(true);
    expect(readdirSync(cwd).sort()).toEqual(["a.zip", "wine.csv"]);
  });

  test("a fit that cannot be saved is still printed", async () => {
    const cwd = scratchFolder();
    const { code, stdout } = await inShell(
      'ulimit -f 16; exec "$@"',
      [...QUICK, "--warmup", "0", "--out", "a.zip"],
      cwd,
    );
    expect({ code, files: readdirSync(cwd) }).toEqual({ code: 2, files: ["wine.csv"] });
    expect(stdout).toContain("Network of");
  });

  test("standard output that fills up is an error", async () => {
    const outcome = await inShell('ulimit -f 1; exec "$@" > a.json', [...QUICK, "--json"], scratchFolder());
    expect(outcome).toMatchObject({ code: 2, stderr: expect.stringMatching(/Cannot write standard output/) });
  });

  test("a closed pipe is none, and the files are still written", async () => {
    const cwd = scratchFolder();
    const args = [...QUICK, "--json", "--out", "a.zip", "--report", "a.html"];
    expect((await inShell('set -o pipefail; "$@" 2>&1 | true', args, cwd)).code).toBe(0);
    expect((await loadFit(join(cwd, "a.zip"))).posterior.complete).toBe(true);
    expect(existsSync(join(cwd, "a.html"))).toBe(true);
  });
});
