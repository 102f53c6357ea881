import { LOSS_NAMES } from "../../simulate/scoring/losses.js";
import { type Setting, type StudyTable, settingColumns, spread } from "./output.js";

/** One row a cell, for tables of the user's own. Figures are means over its groups, or over its comparisons. */
export function replicateTable(settings: Setting[]): StudyTable {
  const rows = settings.flatMap((setting) =>
    setting.results.map(({ groups, comparisons, sweeps, converged }, index) => {
      const losses = LOSS_NAMES.map(([key, name]) => [
        name,
        spread(comparisons.map(({ network }) => network.losses[key])).mean,
      ]);
      return {
        ...settingColumns(setting),
        replicate: index + 1,
        seed: setting.seeds[index],
        sweeps,
        converged: converged === null ? undefined : String(converged),
        TPR: spread(groups.map(({ edges }) => edges.sensitivity)).mean,
        FPR: spread(groups.map(({ edges }) => edges.falsePositiveRate)).mean,
        power: spread(comparisons.map(({ differences }) => differences.sensitivity)).mean,
        "false share": spread(comparisons.map(({ differences }) => differences.falseDiscoveryShare)).mean,
        ...Object.fromEntries(losses),
      };
    }),
  );
  return { name: "replicates", title: "Every cell", rows };
}
