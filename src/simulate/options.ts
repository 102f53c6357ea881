import * as z from "zod";
import { STRUCTURE_NAMES } from "./structures/registry.js";

/** What decides the true networks, besides their size and the seed. */
export const structureOptions = z.object({
  structure: z
    .enum(STRUCTURE_NAMES)
    .default("planted")
    .meta({ description: "the true networks, from the list below", value: "NAME" }),
  differences: z
    .int()
    .min(0)
    .optional()
    .describe("planted: pairs on which each further group differs from the first (default: 3 for every 10 variables)"),
  effect: z
    .number()
    .positive()
    .max(0.9)
    .optional()
    .describe("planted: the size of each difference in partial correlation (default: 0.3)"),
  degree: z.number().min(0).optional().describe("planted: shared edges a variable, as far as they fit (default: 2)"),
});

export const sizeOptions = z.object({
  variables: z.int().min(4).max(3000).default(20).describe("the number of variables"),
  rows: z
    .union([
      z
        .int()
        .min(1)
        .transform((rows) => [rows]),
      z.array(z.int().min(1)).min(1),
    ])
    .default([200])
    .describe("rows in every group, or a list with one number a group"),
  groups: z
    .int()
    .min(1)
    .max(50)
    .optional()
    .describe("the number of groups (default: one for each of several rows, or 2)"),
});

export const simulationOptions = z.object({
  ...structureOptions.shape,
  ...sizeOptions.shape,
  seed: z.int().min(0).default(1).describe("the same seed gives the same networks and rows"),
});

export type SimulationOptions = z.input<typeof simulationOptions>;
export type SimulationSettings = z.output<typeof simulationOptions>;
