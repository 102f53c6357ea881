import { panelPlot } from "../../simulate/plots/panel-plot.js";
import { BIN_COUNT } from "../../simulate/scoring/probability-bins.js";
import { sum } from "../../stats/moments.js";
import { groupBy, type Output, type Setting } from "./output.js";
import { withErrorBar } from "./panels.js";

/** Pools all scenarios: no one size of difference can be calibrated by itself, since the prior must span them all. */
export function calibration(settings: Setting[]): Output {
  const rows = groupBy(settings, (setting) => setting.label).flatMap((ofModel) => {
    const results = ofModel.flatMap((setting) => setting.results);
    return Array.from({ length: BIN_COUNT }, (_, index) => {
      const bins = results.map((result) => result.bins[index]);
      const pairs = sum(bins.map((bin) => bin.pairs));
      const share = sum(bins.map((bin) => bin.differing)) / pairs;
      return {
        model: ofModel[0].label,
        from: index / BIN_COUNT,
        to: (index + 1) / BIN_COUNT,
        pairs,
        "mean probability": sum(bins.map((bin) => bin.probabilitySum)) / pairs,
        "share that differ": share,
        // Of a ratio of sums over data sets, as the pairs of one data set are not independent.
        se: Math.sqrt(sum(bins.map((bin) => (bin.differing - share * bin.pairs) ** 2))) / pairs,
      };
    }).filter((row) => row.pairs > 0);
  });
  const figure = () =>
    panelPlot({
      title: "Calibration of the probability of a difference",
      subtitle: "Pairs of all data sets, in ten bins. Bars are two standard errors.",
      points: rows.map((row) => ({
        panel: "",
        series: row.model,
        x: row["mean probability"],
        ...withErrorBar({ mean: row["share that differ"], se: row.se }),
      })),
      dots: true,
      guides: [{ from: [0, 0], to: [1, 1] }],
      x: { label: "Probability given", domain: [0, 1] },
      y: { label: "Share that truly differ", domain: [0, 1], clamp: true },
    });
  return {
    tables: [{ name: "calibration", title: "Pairs by their probability of a difference", rows }],
    figures: { calibration: figure },
    needs: "two groups and the model joint",
  };
}
