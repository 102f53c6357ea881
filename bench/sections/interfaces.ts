import { statSync } from "node:fs";
import { join } from "node:path";
import { findChromium } from "../../test/support/chromium.js";
import { openReport, runApp } from "../app.js";
import { BASE, dataFile } from "../data.js";
import { runCase, runProcess, type Usage } from "../measure.js";
import type { Sweeps } from "../sweeps.js";
import { count, printTable } from "../table.js";
import { inWorkshop, ROOT } from "../workshop.js";

function diffnet(...args: string[]): Usage {
  return runProcess([process.execPath, inWorkshop("cli.js"), ...args]);
}

function printUsages(caption: string, usages: Record<string, Usage>): void {
  const [first] = Object.values(usages);
  const rows = Object.entries(usages).map(([name, { cpuSeconds, wallSeconds, megabytes }]) => ({
    Through: name,
    "CPU s": cpuSeconds,
    "Times the first": cpuSeconds / first.cpuSeconds,
    "Wall s": wallSeconds,
    "Peak MB": megabytes,
  }));
  printTable(caption, rows);
}

/** Without `sweeps`, each run goes on until it has converged. */
async function compare(caption: string, file: string, group: string, sweeps?: Sweeps): Promise<void> {
  const options = { group, ...sweeps };
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const outputs = ["--out", inWorkshop("fit.zip"), "--report", inWorkshop("report.html")];
  printUsages(caption, {
    command: diffnet("fit", file, ...flags),
    "command, one thread": diffnet("fit", file, ...flags, "--threads", "1"),
    "command, saved and reported": diffnet("fit", file, ...flags, ...outputs),
    library: runCase("library", { file, options }),
    ...(findChromium() && { "app, report drawn": await runApp(file, group, sweeps) }),
  });
}

export async function interfaces(long: boolean): Promise<void> {
  if (!findChromium()) console.log("The app is skipped: it needs chromium on PATH.\n");
  printUsages("Starting up.", {
    "Node alone": runProcess([process.execPath, "-e", ""]),
    "`diffnet --help`": diffnet("--help"),
  });
  await compare("Wine on defaults, until it has converged.", join(ROOT, "examples/wine.csv"), "Class");
  const sweeps = { warmup: 100, draws: long ? 2500 : 500 };
  await compare(
    `100 variables, ${BASE.groups} groups, ${count(BASE.rows)} rows; four chains of ${sweeps.warmup} + ${count(sweeps.draws)} sweeps.`,
    dataFile({ ...BASE, variables: 100 }),
    "group",
    sweeps,
  );
  if (findChromium()) await reports();
}

async function reports(): Promise<void> {
  const report = inWorkshop("report.html");
  const rows = [];
  for (const variables of [13, 500]) {
    const flags = "--group group --chains 2 --warmup 30 --draws 100 --report".split(" ");
    diffnet("fit", dataFile({ ...BASE, variables }), ...flags, report);
    rows.push({ Variables: variables, MB: statSync(report).size / 1e6, "Opens in, wall s": await openReport(report) });
  }
  printTable("The report, in Chromium.", rows);
}
