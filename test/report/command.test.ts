import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { diffnet, scratchFolder } from "../support/command.js";
import { SMALL_FLAGS } from "../support/wine.js";

async function savedFit() {
  const cwd = scratchFolder();
  await diffnet(["fit", "wine.csv", ...SMALL_FLAGS, "--out", "wine.zip", "--report", "direct.html"], { cwd });
  const read = (name) => readFileSync(join(cwd, name), "latin1");
  return { cwd, read, report: (...flags) => diffnet(["report", "wine.zip", ...flags], { cwd }) };
}

test("a saved fit gives the report that its run wrote, and figures in each format with their tables", async () => {
  const { cwd, read, report } = await savedFit();
  expect((await report()).code).toBe(0);
  expect(read("wine.html") === read("direct.html")).toBe(true);

  const flags = ["--figures", "out", "--format", "svg,png,pdf", "--only", "pair", "--pair", "Ash,Alcohol"];
  expect((await report(...flags)).code).toBe(0);
  expect(readdirSync(join(cwd, "out"))).toEqual(["csv", "pdf", "png", "svg"].map((end) => `pair.Alcohol.Ash.${end}`));
  expect((await report(...flags)).code).toBe(0);
  expect(read("out/pair.Alcohol.Ash.png")).toMatch(/^.PNG/);
  expect(read("out/pair.Alcohol.Ash.pdf")).toMatch(/^%PDF/);
});

test("mistakes are named, and no data file is overwritten", async () => {
  const { cwd, read, report } = await savedFit();
  writeFileSync(join(cwd, "traces.csv"), "mine");
  const mistakes = [
    [["--out", "wine.csv"], /overwrite the input/],
    [["--figures", ".", "--only", "traces"], /traces.csv exists/],
    [["--format", "png"], /--format needs --figures/],
    [["--figures", "out", "--only", "theta"], /no "theta" figure/],
    [["--figures", "out", "--pair", "Ash"], /two different variables/],
  ];
  for (const [flags, message] of mistakes) {
    expect(await report(...flags)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  }
  expect(read("traces.csv")).toBe("mine");
});
