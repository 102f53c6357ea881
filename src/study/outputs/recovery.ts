import { type NamedCurve, precisionRecallPlot, rocPlot } from "../../simulate/plots/curve-plots.js";
import { mean } from "../../stats/moments.js";
import { RECALLS } from "../measures.js";
import { type Output, type Setting, settingColumns, spread } from "./output.js";
import { panelName } from "./panels.js";

export function recovery(settings: Setting[]): Output {
  const rows = settings.flatMap((setting) =>
    setting.results[0].groups.map(({ name }, index) => {
      const groups = setting.results.map((result) => result.groups[index]);
      const truePositiveRate = spread(groups.map(({ edges }) => edges.sensitivity));
      const falsePositiveRate = spread(groups.map(({ edges }) => edges.falsePositiveRate));
      return {
        ...settingColumns(setting),
        group: name,
        TPR: truePositiveRate.mean,
        "TPR sd": truePositiveRate.sd,
        FPR: falsePositiveRate.mean,
        "FPR sd": falsePositiveRate.sd,
        F1: spread(groups.map(({ edges }) => edges.f1)).mean,
        "ROC area": spread(groups.map(({ curves }) => curves?.rocArea)).mean,
        "average precision": spread(groups.map(({ curves }) => curves?.averagePrecision)).mean,
      };
    }),
  );
  const curves = settings.flatMap((setting) => meanCurve(setting, settings));
  const subtitle = "Of each group's edges: the mean, over groups and replicates, at each true positive rate.";
  const figures = {
    roc: () => rocPlot(curves, subtitle),
    "precision-recall": () => precisionRecallPlot(curves, subtitle),
  };
  return {
    tables: [{ name: "recovery", title: "Each group's edges: means over the replicates", rows }],
    figures: curves.length > 0 ? figures : {},
  };
}

/** None when every pair is an edge, or no pair is. */
function meanCurve(setting: Setting, settings: Setting[]): NamedCurve[] {
  const curves = setting.results.flatMap((result) => result.groups.flatMap((group) => group.curves ?? []));
  if (curves.length === 0) return [];
  const points = RECALLS.map((truePositiveRate, step) => ({
    truePositiveRate,
    falsePositiveRate: mean(curves.map((curve) => curve.points[step].falsePositiveRate)),
    precision: mean(curves.map((curve) => curve.points[step].precision)),
  }));
  const panel = panelName(setting.scenario, settings, ["variables", "rows", "effect"]);
  return [{ panel, series: setting.label, points }];
}
