import { join } from "node:path";
import { allPairs } from "../../src/linalg/packed.js";
import { MODEL_NAMES } from "../../src/models/registry.js";
import { isLink } from "../chain-graph.js";
import { BASE, dataFile, type Shape } from "../data.js";
import { essPerSecond } from "../effective-size.js";
import { runScript, succeeds, type Usage } from "../measure.js";
import type { Pace } from "../pace.js";
import { sample } from "../sample.js";
import { count, printTable, ratio } from "../table.js";
import { ROOT } from "../workshop.js";

/** Sweeps of diffnet, and column updates of the textbook sampler. Each of its columns costs the same. */
const SIZES = [
  { variables: 30, draws: 3000, columns: 30_000 },
  { variables: 100, draws: 400, columns: 25_000 },
  { variables: 300, draws: 24, columns: 1200 },
  { variables: 1000, draws: 2, columns: 100 },
];

function runTextbook(shape: Shape, columns: number): Pace & Usage & { algebra: string } {
  const sweeps = columns / shape.variables;
  const links = allPairs(shape.variables).filter((pair) => isLink(pair, 0));
  const { seconds, traces, ...rest } = runScript<{ seconds: number; traces: number[][]; algebra: string }>(
    ["python3", join(ROOT, "bench/peers/textbook.py")],
    {
      file: dataFile({ ...shape, groups: 1, rows: shape.rows / shape.groups }),
      warmup: Math.floor(sweeps / 10),
      columns,
      links,
    },
  );
  return { ...rest, millisecondsASweep: (1000 * seconds) / sweeps, essPerSecond: essPerSecond(traces, seconds) };
}

/** Two groups cost the textbook sampler twice the time, while diffnet's sweep covers both. */
function perGroup<Run extends Pace>(run: Run, groups: number): Run {
  return {
    ...run,
    millisecondsASweep: run.millisecondsASweep / groups,
    essPerSecond: run.essPerSecond && run.essPerSecond * groups,
  };
}

export function textbook(long: boolean): void {
  if (!succeeds("python3", "-c", "import scipy; scipy.show_config(mode='dicts')")) {
    console.log("Skipped: the textbook sampler needs python3 with SciPy 1.11 or later.\n");
    return;
  }
  const length = long ? 5 : 1;
  for (const { variables, draws, columns } of SIZES) {
    const shape = { ...BASE, variables };
    const baseline = runTextbook(shape, length * columns);
    const row = (name: string, run: Pace & Usage) => ({
      Sampler: name,
      "ms a sweep": run.millisecondsASweep,
      "Times faster": baseline.millisecondsASweep / run.millisecondsASweep,
      "ESS/s": run.essPerSecond,
      "Times the ESS/s": ratio(run.essPerSecond, baseline.essPerSecond),
      "Peak MB": run.megabytes,
    });
    const sweeps = { warmup: Math.min(500, Math.ceil((length * draws) / 2)), draws: length * draws };
    printTable(`${count(variables)} variables, for one group of ${shape.rows / shape.groups} rows.`, [
      row(`textbook (${baseline.algebra})`, baseline),
      ...MODEL_NAMES.map((model) => row(model, perGroup(sample(shape, { model, ...sweeps }), shape.groups))),
    ]);
  }
}
