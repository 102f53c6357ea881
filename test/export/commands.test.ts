import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { diffnet, scratchFolder } from "../support/command.js";

function wineFolder() {
  const cwd = scratchFolder();
  const run = (line) => diffnet(line.split(" "), { cwd });
  const save = (model) =>
    run(`fit wine.csv --group Class --chains 2 --warmup 100 --draws 200 --model ${model} --out ${model}.zip`);
  return { run, save, at: (name) => join(cwd, name) };
}

test("export writes a folder, a file or standard output, and over nothing but its own work", async () => {
  const { run, save, at } = wineFolder();
  await save("joint");
  expect((await run("export joint.zip --out tables")).code).toBe(0);
  expect(readdirSync(at("tables"))).toEqual(expect.arrayContaining(["edges.csv", "differences.2-minus-1.graphml"]));
  expect((await run("export joint.zip --out tables --fdr 0.2")).code).toBe(0);
  const printed = await run("export joint.zip differences --fdr 0.2");
  expect(printed.stdout).toBe(readFileSync(at("tables/differences.csv"), "utf8"));

  writeFileSync(at("tables/nodes.csv"), "my,own\n1,2\n");
  const refusals = {
    "export joint.zip --out tables": /nodes.csv exists/,
    "export joint.zip edges --out wine.csv": /overwrite the input/,
    "export joint.zip edges --out edges.xlsx": /is a .csv file/,
    "export joint.zip matrices": /folder/,
    "export joint.zip edge": /no export "edge"/,
  };
  for (const [line, message] of Object.entries(refusals)) {
    expect(await run(line)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  }
  expect(readFileSync(at("tables/nodes.csv"), "utf8")).toBe("my,own\n1,2\n");
}, 60_000);

test("compare sets two priors side by side", async () => {
  const { run, save } = wineFolder();
  await save("ssvs");
  await save("joint");
  const { models, groups } = JSON.parse((await run("compare ssvs.zip joint.zip --json")).stdout);
  expect(models).toEqual(["ssvs", "joint"]);
  expect((await run("compare ssvs.zip joint.zip")).stdout).toContain(groups[0].probabilityCorrelation.toFixed(3));
}, 60_000);
