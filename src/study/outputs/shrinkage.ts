import { panelPlot } from "../../simulate/plots/panel-plot.js";
import type { Shrinkage } from "../../simulate/scoring/shrinkage.js";
import { type Output, type Setting, type Spread, settingColumns, spread } from "./output.js";
import { panelName, rowsOf, withErrorBar } from "./panels.js";

function overGroups({ results }: Setting, key: keyof Shrinkage): Spread {
  return spread(results.map((result) => spread(result.shrinkage.map((group) => group[key])).mean));
}

export function shrinkage(all: Setting[]): Output {
  const settings = all.filter((setting) => overGroups(setting, "precisionBias").mean !== null);
  const rows = settings.map((setting) => ({
    ...settingColumns(setting),
    "precision bias": overGroups(setting, "precisionBias").mean,
    "precision bias se": overGroups(setting, "precisionBias").se,
    "partial bias": overGroups(setting, "partialBias").mean,
    "partial bias se": overGroups(setting, "partialBias").se,
    noise: overGroups(setting, "noise").mean,
  }));
  const figure = () =>
    panelPlot({
      title: "Bias of strong edges",
      subtitle: "Entries of the precision whose partial correlation is 0.3 or more. Bars are two standard errors.",
      points: settings
        .map((setting) => ({
          panel: panelName(setting.scenario, settings, ["variables", "effect"]),
          series: setting.label,
          x: rowsOf(setting),
          ...withErrorBar(overGroups(setting, "precisionBias")),
        }))
        .sort((a, b) => a.x - b.x),
      dots: true,
      x: { label: "Rows a group", type: "symlog", ticks: [...new Set(settings.map(rowsOf))], tickFormat: "d" },
      y: { label: "Estimate / truth − 1", zero: true },
    });
  const title = "Relative bias of strong edges, and the noise in absent ones: means over the replicates";
  return {
    tables: [{ name: "shrinkage", title, rows }],
    figures: { shrinkage: figure },
    needs: "a true partial correlation of 0.3 or more",
  };
}
