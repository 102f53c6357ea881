/** The paper's Tables 4 to 6, for any study with two groups or more. */
import { CLASSIFICATION_NAMES } from "../../simulate/scoring/classification.js";
import { LOSS_NAMES } from "../../simulate/scoring/losses.js";
import { type Output, overComparisons, type Setting, settingColumns, withComparisons } from "./output.js";

export function losses(settings: Setting[]): Output {
  const rows = withComparisons(settings).map((setting) => {
    const columns = LOSS_NAMES.flatMap(([key, name]) => {
      const { median, sd } = overComparisons(setting, ({ network }) => network.losses[key]);
      return [
        [name, median],
        [`${name} sd`, sd],
      ];
    });
    return { ...settingColumns(setting), ...Object.fromEntries(columns) };
  });
  const title = "Losses of the differential network: medians and standard deviations over the replicates";
  return { tables: [{ name: "losses", title, rows }], needs: "two groups" };
}

export function classification(settings: Setting[]): Output {
  const rows = withComparisons(settings).map((setting) => {
    const columns = CLASSIFICATION_NAMES.map(([key, name]) => [
      name,
      overComparisons(setting, ({ network }) => network.classification[key]).median,
    ]);
    return { ...settingColumns(setting), ...Object.fromEntries(columns) };
  });
  const title = "The union of the two graphs against the entries that differ: medians over the replicates";
  return { tables: [{ name: "classification", title, rows }], needs: "two groups" };
}
