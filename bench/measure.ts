// Every case runs in a process of its own, so that none inherits another's memory or compiled code.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { inWorkshop } from "./workshop.js";

export interface Usage {
  /** Of all threads, user and system. */
  cpuSeconds: number;
  wallSeconds: number;
  /** The peak resident set. */
  megabytes: number;
}

const ONE_BLAS_THREAD = { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1" };

export function runProcess(command: string[], input = ""): Usage & { output: string } {
  const usageFile = inWorkshop("usage.txt");
  const { error, status, stdout, stderr } = spawnSync("time", ["-f", "%U %S %e %M", "-o", usageFile, ...command], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    env: { ...process.env, ...ONE_BLAS_THREAD },
  });
  if (error) throw new Error("Could not run a case under GNU time (Debian's package `time`).", { cause: error });
  if (status !== 0) throw new Error(`${command.join(" ")} failed:\n${stderr}`);
  const [user, system, wallSeconds, kilobytes] = readFileSync(usageFile, "utf8").split(" ").map(Number);
  return { cpuSeconds: user + system, wallSeconds, megabytes: kilobytes / 1024, output: stdout };
}

/** Runs a script that reads a job as JSON and answers in JSON. */
export function runScript<Answer>(command: string[], job: unknown): Answer & Usage {
  const { output, ...usage } = runProcess(command, JSON.stringify(job));
  return { ...JSON.parse(output), ...usage };
}

/** Runs a file of bench/cases. */
export function runCase<Answer>(name: string, job: unknown): Answer & Usage {
  return runScript([process.execPath, inWorkshop(`case-${name}.js`)], job);
}

export function succeeds(program: string, ...args: string[]): boolean {
  return spawnSync(program, args).status === 0;
}
