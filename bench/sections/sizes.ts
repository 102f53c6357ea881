import { MODEL_NAMES, type ModelName } from "../../src/models/registry.js";
import type { Stages } from "../cases/stages.js";
import { BASE, BASE_WORDS, dataFile, type Shape } from "../data.js";
import { runCase, type Usage } from "../measure.js";
import { sweepsFor } from "../sweeps.js";
import { type Cell, count, printTable } from "../table.js";

type Run = Stages & Usage & { draws: number };

function runStages(change: Partial<Shape>, model: ModelName, long: boolean): Run {
  const shape = { ...BASE, ...change };
  const sweeps = sweepsFor(shape, long);
  return { ...runCase<Stages>("stages", { file: dataFile(shape), options: { model, ...sweeps } }), ...sweeps };
}

function stageCells({ draws, millisecondsASweep, essPerSecond, seconds, megabytes }: Run): Record<string, Cell> {
  return {
    Draws: count(draws),
    "ms a sweep": millisecondsASweep,
    "ESS/s": essPerSecond,
    Read: seconds.read.toFixed(2),
    Prepare: seconds.prepare.toFixed(2),
    Summarise: seconds.summarise.toFixed(2),
    Save: seconds.save.toFixed(2),
    Load: seconds.load.toFixed(2),
    Report: seconds.report.toFixed(2),
    "Peak MB": megabytes,
  };
}

function caption(varied: string): string {
  return `From ${BASE_WORDS}, the number of ${varied} is varied. Stages are in CPU seconds.`;
}

export function variables(long: boolean): void {
  const rows = (long ? MODEL_NAMES : (["joint"] as const)).flatMap((model) =>
    [10, 100, 300, 1000, 2000].map((variables) => ({
      Model: model,
      Variables: count(variables),
      ...stageCells(runStages({ variables }, model, long)),
    })),
  );
  printTable(caption("variables"), rows);
}

export function groups(long: boolean): void {
  const rows = (["joint", "ssvs"] as const).flatMap((model) =>
    [2, 4, 9].map((groups) => ({ Model: model, Groups: groups, ...stageCells(runStages({ groups }, model, long)) })),
  );
  printTable(caption("groups"), rows);
}

export function rows(long: boolean): void {
  const measure = (margin: Shape["margin"], sizes: number[]) =>
    sizes.map((rows) => ({ margin, rows, ...runStages({ margin, rows }, "joint", long) }));
  const ordinal = measure("ordinal", [50, 1000, 10_000, 30_000, 100_000]);
  const runs = [...measure("continuous", [50, 1000, 100_000]), ...measure("missing", [1000, 100_000]), ...ordinal];
  printTable(
    `${caption("rows")} The model is joint.`,
    runs.map((run) => ({ Margin: run.margin, Rows: count(run.rows), ...stageCells(run) })),
  );

  const steps = ordinal.slice(2).map((to, at) => {
    const from = ordinal[at + 1];
    const perCell = (cost: (run: Run) => number) => (cost(to) - cost(from)) / (to.rows - from.rows) / BASE.variables;
    return {
      Rows: `${count(from.rows)} to ${count(to.rows)}`,
      "Read and prepare, ns": 1e9 * perCell(({ seconds }) => seconds.read + seconds.prepare),
      "A sweep, ns": 1e6 * perCell((run) => run.millisecondsASweep),
      "Peak memory, bytes": 2 ** 20 * perCell((run) => run.megabytes),
    };
  });
  printTable("What each further ordinal cell costs. Where growth is linear, a column does not rise.", steps);
}
