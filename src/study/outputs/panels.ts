import { mean } from "../../stats/moments.js";
import type { Scenario } from "../cells.js";
import type { Setting, Spread } from "./output.js";

type Axis = "variables" | "rows" | "effect";

const DESCRIBE: Record<Axis, (scenario: Scenario) => string> = {
  variables: ({ variables }) => `p = ${variables}`,
  rows: ({ rows }) => `n = ${rows.join(" and ")}`,
  effect: ({ effect }) => (effect === undefined ? "" : `effect ${effect}`),
};

/** The scenario's structure, and its place on those of `axes` along which the study varies. */
export function panelName(scenario: Scenario, settings: Setting[], axes: Axis[]): string {
  const varying = axes
    .map((axis) => DESCRIBE[axis])
    .filter((describe) => settings.some((setting) => describe(setting.scenario) !== describe(scenario)));
  return [scenario.structure, ...varying.map((describe) => describe(scenario))].filter(Boolean).join(", ");
}

/** A setting's place on an axis of rows: the mean over its groups. */
export function rowsOf({ scenario }: Setting): number {
  return mean(scenario.rows);
}

/** A mean, with a bar of two standard errors on each side. */
export function withErrorBar({ mean, se }: Pick<Spread, "mean" | "se">): {
  y: number | null;
  interval?: [number, number];
} {
  return { y: mean, interval: mean === null || se === null ? undefined : [mean - 2 * se, mean + 2 * se] };
}
