/** The outputs of the paper that describe the draws: its Figure 1, and its inefficiency factor. */
import { panelPlot } from "../../simulate/plots/panel-plot.js";
import type { DrawMeasures } from "../draw-measures.js";
import { type Output, type Setting, type Spread, settingColumns, spread } from "./output.js";
import { panelName, withErrorBar } from "./panels.js";

const ELEMENTS = [
  ["diagonal", "diagonal"],
  ["offDiagonal", "off-diagonal"],
  ["partial", "partial correlation"],
] as const;

function overReplicates({ results }: Setting, key: keyof DrawMeasures): Spread {
  return spread(results.map((result) => result.draws?.[key]));
}

export function elements(settings: Setting[]): Output {
  const rows = settings.map((setting) => {
    const columns = ELEMENTS.flatMap(([key, name]) => [
      [name, overReplicates(setting, key).mean],
      [`${name} se`, overReplicates(setting, key).se],
    ]);
    return { ...settingColumns(setting), ...Object.fromEntries(columns) };
  });
  const figure = () =>
    panelPlot({
      title: "Single entries of the precision matrix",
      subtitle:
        "Posterior medians of the first variables' entries: means over the replicates, with two standard errors.",
      points: ELEMENTS.flatMap(([key, name]) =>
        settings.map((setting) => ({
          panel: name,
          series: `${setting.label}, ${panelName(setting.scenario, settings, ["rows", "effect"])}`,
          x: setting.scenario.variables,
          ...withErrorBar(overReplicates(setting, key)),
        })),
      ).sort((a, b) => a.x - b.x),
      dots: true,
      x: { label: "Variables", zero: true },
      y: { label: "Posterior median" },
    });
  const title = "Posterior medians of one diagonal entry, one off-diagonal entry and its partial correlation";
  return { tables: [{ name: "elements", title, rows }], figures: { elements: figure } };
}

export function inefficiency(settings: Setting[]): Output {
  const rows = settings.map((setting) => {
    const { median, sd } = overReplicates(setting, "inefficiency");
    return { ...settingColumns(setting), inefficiency: median, sd };
  });
  const title = "The inefficiency factor: the median over the replicates of the median over the entries";
  return { tables: [{ name: "inefficiency", title, rows }] };
}
