import { MODELS } from "../../models/registry.js";
import { type Guide, panelPlot } from "../../simulate/plots/panel-plot.js";
import { calibrateThreshold, THRESHOLDS, type ThresholdCalibration } from "../../simulate/scoring/threshold.js";
import { groupBy, type Output, type Setting, settingColumns, withComparisons } from "./output.js";
import { panelName } from "./panels.js";

/** Eq. (15) for each shrinkage model, with every scenario as a topology. Figure 2 shows the first model. */
export function threshold(all: Setting[]): Output {
  const shrinkage = withComparisons(all).filter(({ fit }) => MODELS[fit.model].family === "shrinkage");
  const models = groupBy(shrinkage, (setting) => setting.label).map((settings) => ({
    settings,
    ...calibrateThreshold(settings.map(({ results }) => results.flatMap((result) => result.thresholds ?? []))),
  }));
  const byTopology = models.flatMap(({ settings, topologies }) =>
    topologies.map(({ f1, l1, f1Threshold, l1Threshold }, index) => ({
      ...settingColumns(settings[index]),
      "F1 threshold": f1Threshold,
      "best F1": Math.max(...f1),
      "L1 threshold": l1Threshold,
      "least L1": Math.min(...l1),
    })),
  );
  const calibrated = models.map(({ settings, f1Threshold, l1Threshold, threshold }) => ({
    model: settings[0].label,
    "median F1 threshold": f1Threshold,
    "median L1 threshold": l1Threshold,
    threshold,
  }));
  return {
    tables: [
      { name: "threshold-by-topology", title: "The best thresholds of each topology", rows: byTopology },
      { name: "threshold", title: "The calibrated threshold, eq. (15)", rows: calibrated },
    ],
    figures: { threshold: () => f1Plot(models[0].settings, models[0]) },
    needs: "two groups and a shrinkage model",
  };
}

function f1Plot(settings: Setting[], { topologies, threshold }: ThresholdCalibration): string {
  const panelOf = ({ scenario }: Setting) => panelName(scenario, settings, ["variables", "rows", "effect"]);
  const upright = (x: number, dashes: string): Guide => ({ from: [x, 0], to: [x, 1], dashes });
  return panelPlot({
    title: `F1 score by threshold, for ${settings[0].label}`,
    subtitle: `Medians over the replicates. Dot-dash: the least L1 loss. Dotted: the calibrated ${threshold.toFixed(3)}.`,
    points: settings.flatMap((setting, index) =>
      THRESHOLDS.map((x, step) => ({ panel: panelOf(setting), series: "F1", x, y: topologies[index].f1[step] })),
    ),
    guides: [
      upright(threshold, "1 3"),
      ...settings.map((setting, index) => ({
        ...upright(topologies[index].l1Threshold, "7 3 1 3"),
        panel: panelOf(setting),
      })),
    ],
    x: { label: "Threshold on the partial correlation" },
    y: { label: "F1 score", domain: [0, 1] },
  });
}
