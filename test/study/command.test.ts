import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { diffnet, scratchFolder, startDiffnet } from "../support/command.js";

const DESIGN = {
  variables: [12],
  rows: [80],
  models: ["lasso", "ridge"],
  fit: { chains: 1, warmup: 100, draws: 1500 },
  replicates: 10,
  outputs: ["power", "losses", "threshold"],
};

it("gives the same files after Ctrl-C, a kill and a restart on two threads as in one run on one", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "design.json"), JSON.stringify(DESIGN));
  const study = (folder, threads) => ["study", "design.json", "--out", folder, "--threads", threads];
  const cells = join(cwd, "broken/study-cells");
  const saved = () => (existsSync(cells) ? readdirSync(cells).filter((name) => /-r\d+-.*json$/.test(name)).length : 0);

  async function stopWith(signal) {
    const before = saved();
    const { child, done } = startDiffnet(study("broken", 2), { cwd });
    await vi.waitUntil(() => saved() > before, { timeout: 60_000, interval: 2 });
    child.kill(signal);
    return done;
  }
  expect(await stopWith("SIGINT")).toMatchObject({ code: 130, stderr: expect.stringContaining("of 20 cells saved") });
  await stopWith("SIGKILL");
  expect(saved()).toBeLessThan(20);

  const restarted = await diffnet(study("broken", 2), { cwd });
  const unbroken = await diffnet(study("unbroken", 1), { cwd });
  expect(restarted).toMatchObject({ code: 0, stdout: unbroken.stdout });
  for (const file of ["power.csv", "losses.csv", "replicates.csv", "threshold.svg"]) {
    expect(readFileSync(join(cwd, "broken", file), "utf8")).toBe(readFileSync(join(cwd, "unbroken", file), "utf8"));
  }
});

it("changes a preset by flags, and shows it as a file that reads back", async () => {
  const cwd = scratchFolder();
  const { stdout } = await diffnet("study paper --variables 10,20 --models BAE,ssvs --show".split(" "), { cwd });
  expect(JSON.parse(stdout)).toMatchObject({
    variables: [10, 20],
    replicates: 50,
    models: [{ label: "BAE", model: "adaptive-elastic-net" }, { model: "ssvs" }],
  });
  writeFileSync(join(cwd, "design.json"), stdout);
  expect((await diffnet(["study", "design.json", "--show"], { cwd })).stdout).toBe(stdout);
});

it.each([
  ["study papers --out x", "neither a file nor a preset"],
  ["study planning", "needs --out"],
  ["study planning --models best --out x", 'Unknown model "best"'],
])("refuses %s", async (line, message) => {
  const outcome = await diffnet(line.split(" "), { cwd: scratchFolder() });
  expect(outcome).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
