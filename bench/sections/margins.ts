import { MODEL_NAMES } from "../../src/models/registry.js";
import { BASE, BASE_WORDS, MARGINS } from "../data.js";
import { sample } from "../sample.js";
import { printTable } from "../table.js";

export function margins(long: boolean): void {
  const sweeps = { warmup: 100, draws: long ? 1250 : 250 };
  const rows = MODEL_NAMES.flatMap((model) => {
    const runs = MARGINS.map((margin) => sample({ ...BASE, margin }, { model, ...sweeps }));
    return runs.map((run, at) => ({
      Model: model,
      Margin: MARGINS[at],
      "ms a sweep": run.millisecondsASweep,
      "Times continuous": run.millisecondsASweep / runs[0].millisecondsASweep,
      "ESS/s": run.essPerSecond,
      "Peak MB": run.megabytes,
    }));
  });
  printTable(
    `Every model and margin: ${BASE_WORDS}. Ordinal has five levels; missing lacks a tenth of the cells.`,
    rows,
  );
}
