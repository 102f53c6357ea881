// The job scripts, run by a plain shell. `npm run test:slurm` runs them under a real Slurm.
import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { diffnet, scratchFolder, start } from "../support/command.js";

const AWKWARD = "it's $(touch run) `touch run`;\n#SBATCH --mem=1";

function runScript(folder, name, task) {
  return start("sh", [join(folder, name)], { env: { ...process.env, SLURM_ARRAY_TASK_ID: task } }).done;
}

it("runs a fit's chains as tasks that merge to the local numbers, with names kept as text", async () => {
  const cwd = scratchFolder();
  const jobs = join(cwd, AWKWARD);
  copyFileSync(join(cwd, "wine.csv"), `${jobs}.csv`);
  const fit = ["fit", `${AWKWARD}.csv`, ..."--group Class --chains 2 --warmup 50 --draws 100 --json".split(" ")];
  expect((await diffnet(["slurm", AWKWARD, "--", ...fit, "--out", "fit.zip"], { cwd })).code).toBe(0);
  expect(readFileSync(join(jobs, "array.sh"), "utf8")).toContain("#SBATCH --array=1-2\n");

  await runScript(jobs, "array.sh", 2);
  expect((await runScript(jobs, "merge.sh")).stderr).toContain("Chain 1 is missing");
  await runScript(jobs, "array.sh", 1);
  expect(await runScript(jobs, "merge.sh")).toMatchObject({ code: 0, stdout: (await diffnet(fit, { cwd })).stdout });
  expect(existsSync(join(cwd, "fit.zip"))).toBe(true);
  expect(readdirSync(cwd)).not.toContain("run");
});

it("runs a study's cells as tasks, no more of them than cells", async () => {
  const cwd = scratchFolder();
  const jobs = join(cwd, "jobs");
  const study = "study paper-timing --structures ar2 --variables 6 --replicates 2 --outputs recovery".split(" ");
  await diffnet(["slurm", "jobs", "--", ...study, "--out", AWKWARD], { cwd });

  await runScript(jobs, "array.sh", 1);
  expect((await runScript(jobs, "merge.sh")).stderr).toContain("from shard 2/2");
  await runScript(jobs, "array.sh", 2);
  const local = await diffnet([...study, "--out", "local", "--threads", 1], { cwd });
  expect(await runScript(jobs, "merge.sh")).toMatchObject({ code: 0, stdout: local.stdout });
  expect(readdirSync(cwd)).not.toContain("run");
});

it.each([
  ["jobs -- fit wine.csv --group Class --out fit.zip", "needs --draws"],
  ["jobs -- fit wine.csv --group Klass --draws 9 --out fit.zip", "Klass"],
  ["jobs -- study planning --out x --shard 1/2", "Leave out --shard"],
  [". -- study planning --out x", "not an empty folder"],
])("refuses slurm %s before anything is queued", async (line, message) => {
  const cwd = scratchFolder();
  const outcome = await diffnet(["slurm", ...line.split(" ")], { cwd });
  expect(outcome).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(readdirSync(cwd)).toEqual(["wine.csv"]);
});
