import { panelPlot } from "../../simulate/plots/panel-plot.js";
import { type Output, overComparisons, type Setting, settingColumns, withComparisons } from "./output.js";
import { panelName, rowsOf, withErrorBar } from "./panels.js";

const powerOf = (setting: Setting) => overComparisons(setting, ({ differences }) => differences.sensitivity);

export function power(all: Setting[]): Output {
  const settings = withComparisons(all);
  const rows = settings.map((setting) => {
    const falseShare = overComparisons(setting, ({ differences }) => differences.falseDiscoveryShare);
    return {
      ...settingColumns(setting),
      differing: overComparisons(setting, ({ differences }) => differences.truePositives + differences.falseNegatives)
        .mean,
      power: powerOf(setting).mean,
      "power se": powerOf(setting).se,
      FDR: falseShare.mean,
      "FDR se": falseShare.se,
      "false pairs": overComparisons(setting, ({ differences }) => differences.falsePositives).mean,
      "verdict differ": overComparisons(setting, ({ verdict }) => Number(verdict === "differ")).mean,
    };
  });
  const points = settings
    .map((setting) => ({
      panel: panelName(setting.scenario, settings, ["variables", "effect"]),
      series: setting.label,
      x: rowsOf(setting),
      ...withErrorBar(powerOf(setting)),
    }))
    .filter((point) => point.y !== null)
    .sort((a, b) => a.x - b.x);
  const figure = () =>
    panelPlot({
      title: "Power to find a difference",
      subtitle: "The share of the truly differing pairs that are listed. Bars are two standard errors.",
      points,
      dots: true,
      x: { label: "Rows a group", zero: true },
      y: { label: "Power", domain: [0, 1], clamp: true },
    });
  return {
    tables: [{ name: "power", title: "Listed differences: means over the replicates", rows }],
    figures: points.length > 0 ? { power: figure } : {},
    needs: "two groups",
  };
}
