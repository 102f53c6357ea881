import type { Command } from "commander";

type Load = () => Promise<{ define(command: Command): void }>;

/** Only the command that is asked for is loaded, which keeps `diffnet --help` quick. */
export const COMMANDS: [name: string, summary: string, load: Load][] = [
  ["fit", "estimate each group's network and the differences between them", () => import("./commands/fit.js")],
  ["check", "show how the data would be read, without sampling", () => import("./commands/check.js")],
  ["example", "write the wine example data", () => import("./commands/example.js")],
  ["resume", "continue an interrupted fit, or extend a finished one", () => import("./commands/resume.js")],
  ["merge", "join chains that were sampled apart", () => import("./commands/merge.js")],
  ["summary", "print a saved fit, at any false discovery rate", () => import("./commands/summary.js")],
  ["report", "write a saved fit as an HTML report or as figures", () => import("./commands/report.js")],
  ["app", "do it all in a browser, without code", () => import("./commands/app.js")],
  ["export", "write a saved fit as tables, matrices, GraphML or draws", () => import("./commands/export.js")],
  ["compare", "set two saved fits of the same data side by side", () => import("./commands/compare.js")],
  ["simulate", "draw data from known networks", () => import("./commands/simulate.js")],
  ["score", "score a saved fit against known networks", () => import("./commands/score.js")],
  ["study", "run a simulation study, or plan a sample size", () => import("./commands/study.js")],
  ["slurm", "run a study or a fit as a Slurm job array", () => import("./commands/slurm.js")],
];
