import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addFlags, readFlags } from "../../src/cli/flags.js";
import { barLine } from "../../src/cli/progress.js";
import { jsonPieces } from "../../src/export/json.js";
import { fit } from "../../src/fit.js";
import { loadFit } from "../../src/node/fit-files.js";
import { fitOptions } from "../../src/options.js";
import { commandLine } from "../../src/store/command-line.js";
import { CLI, diffnet, ROOT, scratchFolder, start, WINE } from "../support/command.js";
import { SMALL, SMALL_FLAGS, wine } from "../support/wine.js";

const WINE_TEXT = readFileSync(WINE, "utf8");

describe("fit", () => {
  test("on defaults leads with the answer, and keeps notes and progress off standard output", async () => {
    const { code, stdout, stderr } = await diffnet(["fit", WINE, "--group", "Class"]);
    expect(code).toBe(0);
    expect(stdout.split("\n")[0]).toMatch(/networks of "1" and "2"/);
    expect(stdout.match(/^Network of/gm)).toHaveLength(3);
    expect(stdout).toMatch(/^Converged/m);
    expect(stderr).toMatch(/^Read 13 variables in 3 groups/);
    expect(stderr).not.toContain("\r");
  });

  test("--json is the library's result, from a file and from standard input", async () => {
    const expected = JSON.parse(JSON.stringify(await fit(wine, SMALL)));
    expect(JSON.parse((await diffnet(["fit", WINE, ...SMALL_FLAGS, "--json"])).stdout)).toEqual(expected);
    const piped = await diffnet(["fit", "-", ...SMALL_FLAGS, "--json"], { input: WINE_TEXT });
    expect(JSON.parse(piped.stdout).comparisons).toEqual(expected.comparisons);
  });

  test("takes one file a group, also when their names are the same", async () => {
    const cwd = scratchFolder();
    const [header, ...rows] = WINE_TEXT.trim().split(/\r?\n/);
    for (const [folder, part] of Object.entries({ healthy: rows.slice(0, 59), ill: rows.slice(59, 130) })) {
      mkdirSync(join(cwd, folder));
      writeFileSync(join(cwd, folder, "data.csv"), [header, ...part].join("\n"));
    }
    const { stdout } = await diffnet(["fit", "healthy/data.csv", "ill/data.csv", ...SMALL_FLAGS.slice(2), "--json"], {
      cwd,
    });
    expect(JSON.parse(stdout).groups).toMatchObject([
      { name: expect.stringContaining("healthy"), rows: 59 },
      { name: expect.stringContaining("ill"), rows: 71 },
    ]);
  });

  test("a name cannot send control codes to the terminal", async () => {
    const input = WINE_TEXT.replace("Magnesium", "A\u001b[2Jb\u009b");
    for (const args of [
      ["fit", "-", ...SMALL_FLAGS],
      ["check", "-"],
      ["fit", "A\u001b[2Jb.csv"],
    ]) {
      const { stdout, stderr } = await diffnet(args, { input });
      expect(stdout + stderr).toContain("[2Jb");
      expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
    }
  });

  test("the command line kept with a fit repeats it in a shell", async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "it's $wine.csv"), WINE_TEXT.replace("Alcohol", '"a, `b`"'));
    const flags = ["--group", "Class", "--columns", '"a, `b`",Ash,Hue', "--draws", "150", "--header", "--fdr", "0.2"];
    const first = await diffnet(["fit", "it's $wine.csv", ...flags, "--json", "--out", "a.zip"], { cwd });
    const line = commandLine(await loadFit(join(cwd, "a.zip")));
    const again = await start("sh", ["-c", `diffnet() { node "$0" "$@"; }; ${line} --json`, CLI], { cwd }).done;
    expect(JSON.parse(first.stdout).variables).toContain("a, `b`");
    expect(again.stdout).toBe(first.stdout);
  });
});

test.each([
  [["fit", WINE, "--grop", "Class"], /unknown option '--grop'.*--group/s],
  [["fit", WINE, "--group", "Klass"], /Klass/],
  [["fit", WINE, "--group", "Class", "--prior", "wobble=2"], /wobble/],
  [["fit", WINE, "--prior", "wobble"], /--prior.*KEY=VALUE/],
  [["fit", WINE, "--model", "magic"], /--model.*joint/],
  [["fit", WINE, "--draws", "many"], /--draws.*number/],
  [["fit", WINE, "--fdr", "5"], /--fdr/],
  [["fit", WINE, "--report", "wine.pdf"], /would hold HTML.*--figures/],
  [["fit", "absent.csv"], /Cannot read absent\.csv: no such file/],
  [["summary", WINE], /not a saved fit/],
  [["fitt"], /unknown command 'fitt'/],
])("%j is named, with exit 2 and no stack trace", async (args, message) => {
  const { code, stdout, stderr } = await diffnet(args);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
});

test("summary prints a saved fit as fit did, and changes what is shown without a refit", async () => {
  const cwd = scratchFolder();
  const fitted = await diffnet(["fit", "wine.csv", ...SMALL_FLAGS, "--fdr", "0.3", "--out", "a.zip"], { cwd });
  expect((await diffnet(["summary", "a.zip"], { cwd })).stdout).toBe(fitted.stdout);
  const { stdout } = await diffnet(["summary", "a.zip", "--show-groups", "3,1", "--json"], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ comparisons: [{ from: "3", to: "1" }], settings: { fdr: 0.3 } });
});

test("check shows the data without sampling", async () => {
  const { stdout } = await diffnet(["check", WINE, "--group", "Class", "--ignore", "Ash"]);
  expect(stdout).toMatch(/12 variables in 3 groups.*Alcohol +continuous +0/s);
});

test("the version is the package's", async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect((await diffnet(["--version"])).stdout.trim()).toBe(version);
});

test("flags become the library's options", () => {
  const command = addFlags(new Command(), fitOptions);
  const words =
    '--columns a,"b,c" --columns d --prior x=1e-2 --prior y=3 --levels q=low,high --missing -99 --sizes 10,20';
  command.parse(words.split(" "), { from: "user" });
  expect(readFlags(command, fitOptions)).toEqual({
    columns: ["a", "b,c", "d"],
    prior: { x: 0.01, y: 3 },
    levels: { q: ["low", "high"] },
    missing: ["-99"],
    sizes: [10, 20],
  });
});

test("streamed JSON is JSON.stringify, in pieces no longer than a row", () => {
  const agrees = (value) => [...jsonPieces(value)].join("") === JSON.stringify(value);
  fc.assert(fc.property(fc.jsonValue(), agrees), { seed: 1 });
  const row = [0.5, null, 1];
  const lengths = [...jsonPieces({ a: [row, row, row], b: undefined })].map((piece) => piece.length);
  expect(Math.max(...lengths)).toBe(JSON.stringify(row).length);
});

test("the progress bar gives a share and the time left", () => {
  expect(barLine({ label: "sampling", fraction: 0.5, secondsLeft: 600 })).toMatch(/^█{12}░{12} +50% .*10 min left$/);
});
