import { panelPlot } from "../../simulate/plots/panel-plot.js";
import { sum } from "../../stats/moments.js";
import { median } from "../../stats/quantile.js";
import { type Output, type Setting, settingColumns } from "./output.js";
import { panelName } from "./panels.js";

const cpuSeconds = ({ results }: Setting) => median(results.map((result) => result.seconds.sampling.cpu));

export function timing(settings: Setting[]): Output {
  const rows = settings.map((setting) => ({
    ...settingColumns(setting),
    sweeps: median(setting.results.map((result) => result.sweeps)),
    "CPU seconds": cpuSeconds(setting),
    "wall seconds": median(setting.results.map((result) => result.seconds.sampling.wall)),
    "total CPU seconds": sum(setting.results.map((result) => result.seconds.whole.cpu)),
  }));
  // With rows in proportion to variables, the rows do not set panels apart.
  const sizes = new Set(settings.map(({ scenario }) => `${scenario.variables} ${scenario.rows}`));
  const rowsVaryAlone = sizes.size > new Set(settings.map(({ scenario }) => scenario.variables)).size;
  const figure = () =>
    panelPlot({
      title: "Time to sample",
      subtitle: "Medians over the replicates, for all groups and chains of a fit.",
      points: settings
        .map((setting) => ({
          panel: panelName(setting.scenario, settings, rowsVaryAlone ? ["rows", "effect"] : ["effect"]),
          series: setting.label,
          x: setting.scenario.variables,
          y: cpuSeconds(setting),
        }))
        .sort((a, b) => a.x - b.x),
      dots: true,
      x: { label: "Variables", zero: true },
      y: { label: "CPU seconds", zero: true },
    });
  const title = "Time to sample: medians over the replicates, and the total with simulating and scoring";
  return { tables: [{ name: "timing", title, rows }], figures: { timing: figure } };
}
