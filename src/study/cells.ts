import { createHash } from "node:crypto";
import { InputError } from "../errors.js";
import type { SimulationSettings } from "../simulate/options.js";
import { VERSION } from "../version.js";
import { type Design, type FitSettings, labelOf } from "./design.js";

/** A structure at one size. */
export type Scenario = Omit<SimulationSettings, "seed">;

/** One model on one simulated data set: the unit that is run, saved and shared out. */
export interface Cell {
  /** Changes with everything that decides the cell's numbers, and with nothing else. */
  id: string;
  scenario: Scenario;
  /** From 1. */
  replicate: number;
  /** Of the data and of the chains. All models see the same data. */
  seed: number;
  label: string;
  fit: FitSettings;
  /** Whether an output needs the draws themselves. */
  readsDraws: boolean;
}

const MOST_CELLS = 200_000;

/** By scenario, then by model, then by replicate. */
export function cellsOf(design: Design): Cell[] {
  const scenarios = scenariosOf(design);
  const count = scenarios.length * design.models.length * design.replicates;
  if (count > MOST_CELLS) {
    throw new InputError(`This study has ${count} cells, and the limit is ${MOST_CELLS}. Split it into several.`);
  }
  const readsDraws = design.outputs.includes("elements") || design.outputs.includes("inefficiency");
  return scenarios.flatMap((scenario) =>
    design.models.flatMap((method) => {
      const { label: _, ...own } = method;
      const fit = { ...design.fit, ...own };
      return Array.from({ length: design.replicates }, (_, index) => {
        const replicate = index + 1;
        const seed = Number.parseInt(digest([design.seed, scenario, replicate]).slice(0, 7), 16);
        const name = `${scenario.structure}-p${scenario.variables}-r${replicate}-${fit.model}`;
        const id = `${name}-${digest([VERSION, scenario, seed, fit, readsDraws])}`;
        return { id, scenario, replicate, seed, label: labelOf(method), fit, readsDraws };
      });
    }),
  );
}

function scenariosOf(design: Design): Scenario[] {
  const { groups, differences, degree } = design;
  return design.structures.flatMap((structure) => {
    const plantings =
      structure === "planted"
        ? (design.effects ?? [undefined]).map((effect) => ({ effect, differences, degree }))
        : [{}];
    return design.variables.flatMap((variables) =>
      plantings.flatMap((planting) =>
        (design.rows ?? [design.rowsPerVariable * variables]).map((rows) => ({
          structure,
          variables,
          rows: [rows].flat(),
          groups,
          ...planting,
        })),
      ),
    );
  });
}

/** The order of an object's keys does not matter. */
function digest(value: unknown): string {
  const text = JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}
