import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { diffnet, scratchFolder } from "../support/command.js";

it("goes from simulate through fit to score", async () => {
  const cwd = scratchFolder();
  const run = (line) => diffnet(line.split(" "), { cwd });
  await run("simulate --variables 8 --rows 1500,1000 --differences 2 --effect 0.4 --out data.csv");
  const truth = JSON.parse(readFileSync(join(cwd, "data.truth.json"), "utf8"));
  expect(truth.comparisons[0].differences).toHaveLength(2);
  await run("fit data.csv --group group --chains 1 --warmup 200 --draws 500 --out fit.zip");

  const scored = await run("score fit.zip --truth data.truth.json --plots plots");
  expect(scored.stdout).toMatch(/1 +2 +differ +2 +0 +0/);
  expect(readdirSync(join(cwd, "plots"))).toEqual(["precision-recall.svg", "recovery.svg", "roc.svg"]);
  expect(await run("score fit.zip --truth data.csv")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("not valid JSON"),
  });
});

it("replaces an earlier simulation, but no other data", async () => {
  const cwd = scratchFolder();
  const simulateTo = (file) => diffnet(["simulate", "--variables", 5, "--out", file], { cwd });
  expect((await simulateTo("data.csv")).code).toBe(0);
  expect((await simulateTo("data.csv")).code).toBe(0);
  expect(await simulateTo("wine.csv")).toMatchObject({ code: 2, stderr: expect.stringContaining("not overwritten") });
});
